import { join } from 'node:path';
import type { Operators } from '@yeow/engine';
import { parseJson } from '@yeow/fs-assets';
import { Ajv } from 'ajv';
import writeFileAtomic from 'write-file-atomic';
import { StartError } from './start-error.ts';
import { diskError, readOrCreate } from './text-file.ts';

interface Entry {
  uuid: string;
  [field: string]: unknown;
}

const file = 'ops.json';

const isEntryList = new Ajv().compile<Entry[]>({
  type: 'array',
  items: {
    type: 'object',
    required: ['uuid'],
    properties: { uuid: { type: 'string', pattern: '^\\s*[0-9a-fA-F]{8}(-?[0-9a-fA-F]{4}){4}[0-9a-fA-F]{8}\\s*$' } },
  },
});

/**
 * Reads `ops.json`, which has vanilla's format. A change whose write fails lasts until the server stops. Disposing
 * waits for the writes under way.
 */
export async function loadOperators(dir: string): Promise<Operators & AsyncDisposable> {
  const ids = new Set((await readEntries(dir)).map(({ uuid }) => idOf(uuid)));
  let lastWrite: Promise<unknown> = Promise.resolve();

  // Each change starts from the file as it is now, so that an edit by hand survives it.
  const rewrite = (change: (entries: Entry[]) => Entry[]): Promise<void> => {
    const write = lastWrite.then(async () => writeEntries(dir, change(await readEntries(dir))));
    lastWrite = write.catch(() => {});
    return write;
  };

  return {
    has: (uuid) => ids.has(idOf(uuid)),
    add: ({ uuid, name }) => {
      ids.add(idOf(uuid));
      const added = { uuid, name, level: 4, bypassesPlayerLimit: false };
      return rewrite((entries) => (entries.some((entry) => isFor(entry, uuid)) ? entries : [...entries, added]));
    },
    remove: (uuid) => {
      ids.delete(idOf(uuid));
      return rewrite((entries) => entries.filter((entry) => !isFor(entry, uuid)));
    },
    [Symbol.asyncDispose]: async () => void (await lastWrite),
  };
}

/** Websites show UUIDs in either case, with or without dashes. */
const idOf = (uuid: string): string => uuid.trim().toLowerCase().replaceAll('-', '');

const isFor = (entry: Entry, uuid: string): boolean => idOf(entry.uuid) === idOf(uuid);

async function readEntries(dir: string): Promise<Entry[]> {
  const text = await readOrCreate(dir, file, '[]\n');
  let json: unknown;
  try {
    json = text.trim() === '' ? [] : parseJson(text);
  } catch (error) {
    throw new StartError(`${file}: not valid JSON: ${(error as Error).message}. Correct the file, or remove it.`);
  }
  if (isEntryList(json)) return json;
  const index = isEntryList.errors?.[0]?.instancePath.split('/')[1];
  throw new StartError(
    index === undefined
      ? `${file}: the file must hold a list, such as []. Correct it, or remove it.`
      : `${file}: entry ${Number(index) + 1} has no valid "uuid". Remove the entry and use the console's "op" command.`,
  );
}

async function writeEntries(dir: string, entries: Entry[]): Promise<void> {
  await writeFileAtomic(join(dir, file), `${JSON.stringify(entries, null, 2)}\n`).catch((error: unknown) => {
    throw diskError(file, 'write', error);
  });
}
