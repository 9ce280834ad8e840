import { SECTION_VOLUME } from './dimensions.ts';

/** One state that fills the section, or a state for each cell. */
export type SectionData = number | Uint16Array;

/**
 * A cube of 16 blocks a side. Most are all air, and take no storage until written. The others keep plain state ids,
 * so a write is one store whatever the section holds; palettes are for whoever sends or saves it.
 */
export class Section {
  #data: SectionData;
  /** False while the array may be someone else's too: a write then copies it first. */
  #isOwn = false;

  constructor(data: SectionData) {
    this.#data = data;
  }

  /** For reading only. */
  get data(): SectionData {
    return this.#data;
  }

  /** The states as they are now, which later writes do not reach. It costs no copy until there is one. */
  freeze(): SectionData {
    this.#isOwn = false;
    return this.#data;
  }

  get(cell: number): number {
    const data = this.#data;
    return typeof data === 'number' ? data : (data[cell] as number);
  }

  /** False if the cell already held that state. */
  set(cell: number, state: number): boolean {
    if (this.get(cell) === state) return false;
    if (!this.#isOwn) {
      const data = this.#data;
      this.#data = typeof data === 'number' ? new Uint16Array(SECTION_VOLUME).fill(data) : data.slice();
      this.#isOwn = true;
    }
    (this.#data as Uint16Array)[cell] = state;
    return true;
  }
}
