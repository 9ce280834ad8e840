import { Turns } from '@yeow/catalogue';
import type { StoredList } from '@yeow/engine';
import { parseJson } from '@yeow/fs-assets';
import { readOrCreate, replaceText, StartError } from '../folder/index.ts';

/** Room for some 70,000 bans. */
const MAX_FILE_MIB = 16;

/** An entry as the file has it. */
export type Fields = Readonly<Record<string, unknown>>;

/** Says what is wrong with an entry. It completes "entry 3 ...". */
export class EntryError extends Error {}

export interface ListFormat<Entry> {
  readonly file: string;
  keyOf(entry: Entry): string;
  /** Throws `EntryError`. */
  read(fields: Fields): Entry;
  /** `present` is what the file already has under that key. */
  write(entry: Entry, present: Fields | undefined): Fields;
}

/** By key. Of entries with one key the last counts, as in vanilla, but all are kept. */
type Rows<Entry> = Map<string, { readonly fields: Fields; readonly entry: Entry }[]>;
type Change<Entry> = (rows: Rows<Entry>) => void;

/**
 * One of vanilla's JSON lists. Each write starts from the file as it is then, so that an edit by hand survives it and
 * takes effect. A change whose write fails stays in force, and goes out with the next write.
 */
export class ListFile<Entry> implements StoredList<Entry>, AsyncDisposable {
  readonly #dir: string;
  readonly #format: ListFormat<Entry>;
  #rows: Rows<Entry> = new Map();
  #unsaved: Change<Entry>[] = [];
  /** The write that has not begun, which all changes until then share. */
  #nextWrite: Promise<void> | undefined;
  readonly #turns = new Turns();

  private constructor(dir: string, format: ListFormat<Entry>) {
    this.#dir = dir;
    this.#format = format;
  }

  static async open<Entry>(dir: string, format: ListFormat<Entry>): Promise<ListFile<Entry>> {
    const list = new ListFile(dir, format);
    await list.reload();
    return list;
  }

  get(key: string): Entry | undefined {
    return this.#rows.get(key)?.at(-1)?.entry;
  }

  all(): Entry[] {
    return [...this.#rows.keys()].flatMap((key) => this.get(key) ?? []);
  }

  put(entry: Entry): Promise<void> {
    const format = this.#format;
    const key = format.keyOf(entry);
    return this.#change((rows) => {
      const present = rows.get(key) ?? [];
      const fields = format.write(entry, present.at(-1)?.fields);
      rows.set(key, [...present.slice(0, -1), { fields, entry: format.read(fields) }]);
    });
  }

  remove(key: string): Promise<void> {
    return this.#change((rows) => rows.delete(key));
  }

  reload(): Promise<void> {
    return this.#turns.take(async () => this.#adopt(await this.#read()));
  }

  /** Waits for the writes under way, and tries again what has failed. */
  flush(): Promise<void> {
    return this.#turns.take(() => this.#write());
  }

  /** A failure here has been reported before. */
  async [Symbol.asyncDispose](): Promise<void> {
    await this.flush().catch(() => {});
  }

  #change(change: Change<Entry>): Promise<void> {
    change(this.#rows);
    this.#unsaved.push(change);
    this.#nextWrite ??= this.#turns.take(() => {
      this.#nextWrite = undefined;
      return this.#write();
    });
    return this.#nextWrite;
  }

  #adopt(rows: Rows<Entry>): void {
    for (const change of this.#unsaved) change(rows);
    this.#rows = rows;
  }

  async #write(): Promise<void> {
    if (this.#unsaved.length === 0) return;
    this.#adopt(await this.#read());
    const written = this.#unsaved.length;
    const entries = [...this.#rows.values()].flat().map(({ fields }) => fields);
    await replaceText(this.#dir, this.#format.file, `${JSON.stringify(entries, null, 2)}\n`, MAX_FILE_MIB);
    this.#unsaved = this.#unsaved.slice(written);
  }

  async #read(): Promise<Rows<Entry>> {
    const { file, read, keyOf } = this.#format;
    const rows: Rows<Entry> = new Map();
    for (const [index, fields] of parseList(
      file,
      await readOrCreate(this.#dir, file, '[]\n', MAX_FILE_MIB),
    ).entries()) {
      try {
        if (typeof fields !== 'object' || fields === null) throw new EntryError('is not an object in braces');
        const row = { fields: fields as Fields, entry: read(fields as Fields) };
        const key = keyOf(row.entry);
        if (!rows.get(key)?.push(row)) rows.set(key, [row]);
      } catch (error) {
        if (!(error instanceof EntryError)) throw error;
        throw new StartError(`${file}: entry ${index + 1} ${error.message}. Correct the entry, or remove it.`);
      }
    }
    return rows;
  }
}

function parseList(file: string, text: string): unknown[] {
  let json: unknown;
  try {
    json = text.trim() === '' ? [] : parseJson(text);
  } catch (error) {
    throw new StartError(`${file}: not valid JSON: ${(error as Error).message}. Correct the file, or remove it.`);
  }
  if (Array.isArray(json)) return json;
  throw new StartError(`${file}: the file must hold a list, such as []. Correct it, or remove it.`);
}
