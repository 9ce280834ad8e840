import { isUtf8 } from 'node:buffer';
import { readFile, stat } from 'node:fs/promises';
import { messageOf, ScriptFault } from './fault.ts';

const MAX_SCRIPT_MB = 8;

/** Reads the files of one script, which share its limit. */
export class SourceReader {
  #bytesLeft = MAX_SCRIPT_MB * 1024 * 1024;

  /** The text, without its BOM. `name` is the file's name in messages. */
  async read(path: string, name: string): Promise<string> {
    const bytes = await this.readBytes(path, name);
    // UTF-16 without a BOM can pass for UTF-8.
    if (!isUtf8(bytes) || bytes.subarray(0, 2).includes(0)) {
      throw new ScriptFault(`${name}: the file is not UTF-8, but perhaps UTF-16 or ANSI. Save it as UTF-8.`);
    }
    return new TextDecoder().decode(bytes);
  }

  async readBytes(path: string, name: string): Promise<Buffer> {
    const unreadable = (error: unknown): never => {
      throw new ScriptFault(`${name}: cannot be read (${messageOf(error)}).`);
    };
    const stats = await stat(path).catch(unreadable);
    if (!stats.isFile()) unreadable('it is not a file');
    this.#bytesLeft -= stats.size;
    if (this.#bytesLeft < 0) {
      throw new ScriptFault(
        `${name}: a script with all its imports may have ${MAX_SCRIPT_MB} MB at most. Split it up.`,
      );
    }
    return readFile(path).catch(unreadable);
  }
}
