import { createReadStream, createWriteStream } from 'node:fs';
import { readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { beginsWithLogLine } from '../console-log.ts';

/** Vanilla and Paper name theirs the same way, but for the `.yeow`. Only those with it are ever deleted. */
const ARCHIVE = /^(\d{4}-\d\d-\d\d)-(\d{1,15})(\.yeow)?\.log\.gz$/i;
const OWN_SUFFIX = '.yeow.log.gz';

/** The local date, as archives are named by it. */
export function dayOf(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Moves a log into a dated gzip file beside it. The log goes only once that file is whole and on the disk. */
export async function archiveLog(path: string, day: string): Promise<void> {
  const dir = dirname(path);
  const isOurs = beginsWithLogLine(await text(createReadStream(path, { end: 31 })));
  const numbers = (await readdir(dir)).map((name) => ARCHIVE.exec(name)).filter((match) => match?.[1] === day);
  const number = numbers.reduce((highest, match) => Math.max(highest, Number(match?.[2])), 0) + 1;

  const partial = join(dir, `.partial${OWN_SUFFIX}`);
  try {
    await pipeline(createReadStream(path), createGzip(), createWriteStream(partial, { flush: true }));
    await rename(partial, join(dir, `${day}-${number}${isOurs ? OWN_SUFFIX : '.log.gz'}`));
  } finally {
    await rm(partial, { force: true });
  }
  await rm(path);
}

/** Deletes all but the newest `kept` of Yeow's own archives. */
export async function pruneArchives(dir: string, kept: number): Promise<void> {
  const newestFirst = (await readdir(dir, { withFileTypes: true }))
    .filter((entry) => entry.isFile() && entry.name.endsWith(OWN_SUFFIX) && ARCHIVE.test(entry.name))
    .map(({ name }) => name)
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  for (const name of newestFirst.slice(kept)) await rm(join(dir, name));
}
