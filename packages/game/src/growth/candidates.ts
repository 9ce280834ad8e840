import type { BlockType } from '../materials/block-type.ts';
import { AIR, type Materials } from '../materials/materials.ts';
import { oncePerMaterials } from '../materials/once-per.ts';
import type { Chunk } from '../world/chunk.ts';
import { SECTION_COUNT, SECTION_VOLUME } from '../world/dimensions.ts';
import { type Cover, coverOf, GROUND_RULES, TURF } from './ground.ts';
import { PLANT_RULES } from './plants.ts';
import type { Rule } from './rule.ts';

const LAYER = 256;
const CHUNK_VOLUME = SECTION_COUNT * SECTION_VOLUME;
const NONE = new Uint32Array(0);
const RULES = [...PLANT_RULES, ...GROUND_RULES];

/** The arrays are by state. `covers` is filled as it is asked. */
const tablesOf = oncePerMaterials(({ blocks, airStates: { length } }) => {
  const rules = new Map<BlockType, Rule>();
  const weights = new Uint8Array(length);
  const ticksOnlyUnder = new Array<Cover | undefined>(length).fill(undefined);
  for (const type of blocks) {
    const rule = RULES.find(({ names }) => names.test(type.name));
    if (!rule) continue;
    rules.set(type, rule);
    for (let state = type.firstState; state <= type.lastState; state++) {
      weights[state] = rule.weight?.({ properties: type.describe(state) }) ?? 1;
      if (type.name === 'dirt') ticksOnlyUnder[state] = 'clear';
      if (TURF.test(type.name)) ticksOnlyUnder[state] = 'smothering';
    }
  }
  return { rules, weights, ticksOnlyUnder, covers: new Array<Cover | undefined>(length).fill(undefined) };
});

/** Finds the blocks of a chunk that a random tick could change. Open grass and buried dirt are not among them. */
export class Candidates {
  /** Counts the sections that have been gone through, block by block. */
  sectionsRead = 0;
  readonly #materials: Materials;
  readonly #tables: ReturnType<typeof tablesOf>;
  readonly #known = new WeakMap<Chunk, { readonly revision: number; readonly keys: Uint32Array }>();

  constructor(materials: Materials) {
    this.#materials = materials;
    this.#tables = tablesOf(materials);
  }

  /** Undefined if a block in this state takes no random ticks. */
  ruleFor(state: number): Rule | undefined {
    const { weights, rules } = this.#tables;
    return weights[state] ? rules.get(this.#materials.typeOf(state)) : undefined;
  }

  /** The `blockKey` of each, as many times as its weight. They are sought again once the chunk has changed. */
  in(chunk: Chunk): Uint32Array {
    const known = this.#known.get(chunk);
    if (known?.revision === chunk.revision) return known.keys;
    const found: number[] = [];
    for (let index = 0; index < SECTION_COUNT; index++) this.#search(chunk, index, found);
    const keys = found.length > 0 ? Uint32Array.from(found) : NONE;
    this.#known.set(chunk, { revision: chunk.revision, keys });
    return keys;
  }

  #search(chunk: Chunk, index: number, found: number[]): void {
    const { weights, ticksOnlyUnder } = this.#tables;
    const data = chunk.sections[index]?.data ?? AIR;
    if (typeof data === 'number' && weights[data] === 0) return;
    this.sectionsRead++;
    for (let cell = 0; cell < SECTION_VOLUME; cell++) {
      const state = typeof data === 'number' ? data : (data[cell] as number);
      const weight = weights[state] as number;
      if (weight === 0) continue;
      const key = index * SECTION_VOLUME + cell;
      const cover = ticksOnlyUnder[state];
      if (cover && cover !== this.#coverOf(key + LAYER < CHUNK_VOLUME ? chunk.at(key + LAYER) : AIR)) continue;
      for (let times = 0; times < weight; times++) found.push(key);
    }
  }

  #coverOf(state: number): Cover {
    const { covers } = this.#tables;
    covers[state] ??= coverOf(this.#materials.typeOf(state), state);
    return covers[state];
  }
}
