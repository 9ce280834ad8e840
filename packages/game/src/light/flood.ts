import { AIR } from '../materials/materials.ts';
import type { Chunk } from '../world/chunk.ts';
import type { Section, SectionData } from '../world/section.ts';
import { DIRECTIONS } from './faces.ts';
import { BRIGHT, LIGHT_SECTIONS, levelIn, MAX_LEVEL, type Nibbles, setLevel } from './nibbles.ts';
import { passes } from './optics.ts';
import { CENTRE, distanceOf, SLOT_COUNT, slotOf, step } from './places.ts';

/**
 * Spreads one kind of light through the chunks laid out in it, for the sake of the centre one: light too weak to get
 * there is dropped. The arrays that it is given are copied when first written, so the rest stay shared.
 */
export class Flood {
  readonly #obstacles: Int32Array;
  readonly #blocks = new Array<SectionData>(SLOT_COUNT).fill(AIR);
  /** A slot with no chunk is bright, which keeps light out of it. */
  readonly #light = new Array<Nibbles>(SLOT_COUNT).fill(BRIGHT);
  readonly #isCopied = new Uint8Array(SLOT_COUNT);
  /** By level: the places that have yet to pass it on. */
  readonly #waiting = Array.from({ length: MAX_LEVEL + 1 }, () => new Int32Array(1024));
  readonly #waitingCounts = new Int32Array(MAX_LEVEL + 1);

  constructor(obstacles: Int32Array) {
    this.#obstacles = obstacles;
  }

  lay(position: number, { sections }: Chunk, light: readonly Nibbles[]): void {
    for (let section = 0; section < LIGHT_SECTIONS; section++) {
      const slot = slotOf(position, section);
      const isInWorld = section > 0 && section <= sections.length;
      this.#blocks[slot] = isInWorld ? (sections[section - 1] as Section).data : AIR;
      this.#light[slot] = light[section] as Nibbles;
    }
  }

  /** Gives a place a level that is higher than the one it has. */
  raise(place: number, level: number): void {
    const slot = place >> 12;
    if (!this.#isCopied[slot]) {
      this.#light[slot] = (this.#light[slot] as Nibbles).slice();
      this.#isCopied[slot] = 1;
    }
    setLevel(this.#light[slot] as Nibbles, place & 0xfff, level);
    if (level > 1) this.spreadFrom(place, level);
  }

  /** Notes a place that already has this level. */
  spreadFrom(place: number, level: number): void {
    const count = this.#waitingCounts[level] as number;
    let places = this.#waiting[level] as Int32Array<ArrayBuffer>;
    if (count === places.length) {
      places = new Int32Array(places.buffer.transferToFixedLength(2 * places.byteLength));
      this.#waiting[level] = places;
    }
    places[count] = place;
    this.#waitingCounts[level] = count + 1;
  }

  /** Lets a place light the next one in a direction, up to `level`. */
  shine(from: number, direction: number, level: number): void {
    const to = step(from, direction);
    if (this.#levelAt(to) >= level || distanceOf(to) >= level) return;
    if (passes(this.#obstacleAt(from), this.#obstacleAt(to), direction)) this.raise(to, level);
  }

  /** Spreads all that waits, returns the light of the centre chunk, and lets go of every chunk. */
  finish(): Nibbles[] {
    // Brightest first, so that spreading raises no place twice.
    for (let level = MAX_LEVEL; level > 1; level--) this.#spread(level);
    const light: Nibbles[] = [];
    for (let section = 0; section < LIGHT_SECTIONS; section++)
      light.push(this.#light[slotOf(CENTRE, section)] as Nibbles);
    this.#blocks.fill(AIR);
    this.#light.fill(BRIGHT);
    this.#isCopied.fill(0);
    this.#waitingCounts.fill(0);
    return light;
  }

  #spread(level: number): void {
    const places = this.#waiting[level] as Int32Array;
    const count = this.#waitingCounts[level] as number;
    for (let index = 0; index < count; index++) {
      const place = places[index] as number;
      for (let direction = 0; direction < DIRECTIONS; direction++) this.shine(place, direction, level - 1);
    }
  }

  #levelAt(place: number): number {
    return levelIn(this.#light[place >> 12] as Nibbles, place & 0xfff);
  }

  #obstacleAt(place: number): number {
    const data = this.#blocks[place >> 12] as SectionData;
    return this.#obstacles[typeof data === 'number' ? data : (data[place & 0xfff] as number)] as number;
  }
}
