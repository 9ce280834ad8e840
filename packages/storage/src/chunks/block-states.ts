import { type BlockKind, DATA_VERSION } from './stored-chunk.ts';

export type Properties = Readonly<Record<string, string | undefined>>;

export interface NamedState {
  readonly name: string;
  readonly properties: Properties;
}

/** Each with the first data version of its new name. Those before 1.21 are met in schematics. */
const RENAMES = [
  { from: 'minecraft:grass_path', to: 'minecraft:dirt_path', since: 2680 },
  { from: 'minecraft:grass', to: 'minecraft:short_grass', since: 3692 },
  { from: 'minecraft:chain', to: 'minecraft:iron_chain', since: 4541 },
];

const HEART = 'minecraft:creaking_heart';
/** Before it, a heart had `active`, and in 1.21.2's experiment `creaking`. */
const HEART_STATE_VERSION = 4294;
const HEART_STATES = new Map([
  ['true', 'awake'],
  ['active', 'awake'],
  ['dormant', 'dormant'],
]);

export const namespaced = (name: string) => (name.includes(':') ? name : `minecraft:${name}`);

/** Today's key for a block, or for its item. */
export function currentName(name: string, dataVersion: number): string {
  const key = namespaced(name);
  return RENAMES.find(({ from, since }) => from === key && dataVersion < since)?.to ?? key;
}

/** The key that a block, or its item, had in that version. */
export function olderName(key: string, dataVersion: number): string {
  return RENAMES.find(({ to, since }) => to === key && dataVersion < since)?.from ?? key;
}

/** Translates between state ids and the names and properties that files hold. */
export class BlockStates {
  readonly air: number;
  /** One more than the highest state. */
  readonly count: number;
  readonly #byKey = new Map<string, BlockKind>();
  readonly #byState: BlockKind[] = [];

  constructor(blocks: readonly BlockKind[]) {
    for (const kind of blocks) {
      this.#byKey.set(kind.key, kind);
      const states = kind.properties.reduce((product, [, values]) => product * values.length, 1);
      for (let i = 0; i < states; i++) this.#byState[kind.firstState + i] = kind;
    }
    this.count = this.#byState.length;
    this.air = this.#byKey.get('minecraft:air')?.defaultState ?? 0;
  }

  kindOf(state: number): BlockKind {
    const kind = this.#byState[state];
    if (!kind) throw new RangeError(`${state} is not a block state`);
    return kind;
  }

  /** Undefined for an unknown block. As in vanilla, a property that is missing or has no such value takes its default. */
  resolve(name: string, properties: Properties, dataVersion: number): number | undefined {
    const kind = this.#byKey.get(currentName(name, dataVersion));
    if (!kind) return undefined;
    let given = properties;
    if (kind.key === HEART && dataVersion < HEART_STATE_VERSION) {
      const old = properties.active ?? properties.creaking;
      if (old) given = { ...properties, creaking_heart_state: HEART_STATES.get(old) ?? 'uprooted' };
    }
    let state = kind.defaultState;
    let stride = 1;
    for (const [property, values] of kind.properties.toReversed()) {
      const index = values.indexOf(given[property] as string);
      if (index >= 0)
        state += (index - (Math.floor((kind.defaultState - kind.firstState) / stride) % values.length)) * stride;
      stride *= values.length;
    }
    return state;
  }

  /**
   * Spells a state as that version did, so that it and every later one read it. What that version lacked keeps
   * today's spelling, which vanilla's upgrade leaves alone.
   */
  describe(state: number, dataVersion = DATA_VERSION): NamedState {
    const kind = this.kindOf(state);
    const properties: Record<string, string | undefined> = {};
    let digits = state - kind.firstState;
    for (const [property, values] of kind.properties.toReversed()) {
      properties[property] = values[digits % values.length];
      digits = Math.floor(digits / values.length);
    }
    if (kind.key === HEART && dataVersion < HEART_STATE_VERSION && properties.creaking_heart_state !== 'dormant') {
      properties.active = String(properties.creaking_heart_state === 'awake');
      delete properties.creaking_heart_state;
    }
    return { name: olderName(kind.key, dataVersion), properties };
  }
}
