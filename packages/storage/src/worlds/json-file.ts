import { readFile, stat } from 'node:fs/promises';
import type { Json } from '../chunks/block-entities/json.ts';

/** These files are parsed on the main thread. */
const MAX_MEBIBYTES = 2;

/** Throws an error whose message is the cause, without the file's name. */
export async function readJson(file: string): Promise<Json> {
  const found = await stat(file);
  if (!found.isFile()) throw new Error('it is not a file');
  requireSmall(found.size);
  return parseJson(await readFile(file));
}

export function requireSmall(bytes: number): void {
  if (bytes > MAX_MEBIBYTES * 2 ** 20) throw new Error(`it holds more than ${MAX_MEBIBYTES} MiB`);
}

export function parseJson(bytes: Uint8Array): Json {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw new Error('it is not UTF-8. Save it in that encoding');
    throw new Error(`it is not JSON (${error.message.replace(/\s+/g, ' ')})`);
  }
}
