export type Place = readonly [x: number, y: number, z: number];

export interface Sighting {
  count: number;
  /** The nearest first. */
  places: Place[];
}

const MAX_PLACES = 3;
/** Names come from files, so there may be any number. */
const MAX_NAMES = 256;
const FURTHER_NAMES = 'others';

/** Counts things by name, and keeps the places of the few nearest to an origin. Its size does not grow with the counts. */
export class Tally {
  readonly byName = new Map<string, Sighting>();
  readonly #origin: Place;

  constructor(origin: Place) {
    this.#origin = origin;
  }

  /** Of all names together. */
  get total(): Sighting {
    const total: Sighting = { count: 0, places: [] };
    for (const sighting of this.byName.values()) this.#addTo(total, sighting);
    return total;
  }

  note(name: string, place: Place): void {
    this.add(name, { count: 1, places: [place] });
  }

  add(name: string, more: Sighting): void {
    const key = this.byName.has(name) || this.byName.size < MAX_NAMES ? name : FURTHER_NAMES;
    const sighting = this.byName.get(key) ?? { count: 0, places: [] };
    this.byName.set(key, sighting);
    this.#addTo(sighting, more);
  }

  #addTo(sighting: Sighting, more: Sighting): void {
    const { places } = sighting;
    sighting.count += more.count;
    for (const place of more.places) {
      const rank = places.findLastIndex((kept) => this.#compare(kept, place) <= 0) + 1;
      if (rank < MAX_PLACES) places.splice(rank, 0, place);
      places.length = Math.min(places.length, MAX_PLACES);
    }
  }

  /** Ties go by coordinates, so that the order of counting does not matter. */
  #compare(a: Place, b: Place): number {
    const [x, y, z] = this.#origin;
    const far = (to: Place): number => (to[0] - x) ** 2 + (to[1] - y) ** 2 + (to[2] - z) ** 2;
    return far(a) - far(b) || a[0] - b[0] || a[1] - b[1] || a[2] - b[2];
  }
}

/** A tally for each of a few kinds. */
export class Tallies {
  readonly byKind = new Map<string, Tally>();
  readonly #origin: Place;

  constructor(origin: Place) {
    this.#origin = origin;
  }

  of(kind: string): Tally {
    const tally = this.byKind.get(kind) ?? new Tally(this.#origin);
    this.byKind.set(kind, tally);
    return tally;
  }
}
