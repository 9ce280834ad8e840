import { hash } from 'node:crypto';
import { basename, join } from 'node:path';
import { type Disk, type File, makeDir, openToRead, readAt, replaceFile, syncDir, writeAt } from './disk.ts';
import { Gate } from './gate.ts';
import { HEADER_BYTES, Header } from './header.ts';

const PIECE_BYTES = 2 ** 20;

const digest = (bytes: Uint8Array) => hash('sha256', bytes).slice(0, 12);

export async function readHeader(file: File): Promise<Header> {
  return new Header(await readAt(file, 0, HEADER_BYTES), (await file.stat()).size);
}

/** Durable copies of what is damaged. The same damage, met again, gives the same copy. */
export class Aside {
  readonly #disk: Disk;
  readonly #dir: string;
  readonly #oneAtATime = new Gate(1);

  constructor(disk: Disk, dir: string) {
    this.#disk = disk;
    this.#dir = dir;
  }

  /** Gives the path of the copy. */
  keepChunk(x: number, z: number, bytes: Uint8Array): Promise<string> {
    const name = `c.${x}.${z}.${digest(bytes)}.bin`;
    const findEarlier = async () => {
      await using copy = await openToRead(this.#disk, join(this.#dir, name));
      return copy && name;
    };
    return this.#keep(name, findEarlier, (copy) => writeAt(copy, 0, bytes));
  }

  /** Copies the whole file, since a wrong header does not say where the chunks are. Gives the path of the copy. */
  keepRegion(path: string, file: File, header: Header): Promise<string> {
    const prefix = basename(path, 'mca');
    const doubtful = header.doubtfulSlots();
    // The region changes with each save, so an earlier copy is known by the entries that are still wrong.
    const findEarlier = async () => {
      for (const name of await this.#disk.readdir(this.#dir)) {
        if (!name.startsWith(prefix) || !name.endsWith('.mca')) continue;
        await using copy = await this.#disk.open(join(this.#dir, name), 'r');
        const earlier = await readHeader(copy);
        const isSameDamage = earlier.bytes.equals(header.bytes)
          ? earlier.fileBytes === header.fileBytes
          : doubtful.every((slot) => header.hasSameEntry(earlier, slot));
        if (isSameDamage) return name;
      }
    };
    return this.#keep(`${prefix}${digest(header.bytes)}-${header.fileBytes}.mca`, findEarlier, async (copy) => {
      for (let at = 0; at < header.fileBytes; at += PIECE_BYTES)
        await writeAt(copy, at, await readAt(file, at, PIECE_BYTES));
    });
  }

  #keep(name: string, findEarlier: () => Promise<string | undefined>, fill: (copy: File) => Promise<void>) {
    return this.#oneAtATime.run(async () => {
      try {
        await makeDir(this.#disk, this.#dir);
        const earlier = await findEarlier();
        if (earlier) await syncDir(this.#disk, this.#dir);
        else await replaceFile(this.#disk, join(this.#dir, name), fill);
        return join(this.#dir, earlier ?? name);
      } catch (cause) {
        throw new Error(`it is damaged, and no copy could be put in ${this.#dir}: ${(cause as Error).message}`, {
          cause,
        });
      }
    });
  }
}
