import { type BlockState, TaskError } from '@yeow/catalogue';
import type { BlockKind } from '@yeow/storage';
import type { IndexedBlock } from 'minecraft-data';
import { blockEntityOf } from './block-entities.ts';
import type { Box, CollisionShapes } from './shapes.ts';

type Value = BlockState[string];

interface Property {
  readonly values: readonly Value[];
  /** Finds a value both typed and as text. */
  readonly indexOf: ReadonlyMap<Value, number>;
  /** How far apart two states are that differ by one step of this property. */
  readonly stride: number;
  readonly defaultIndex: number;
}

const AIRS = new Set(['air', 'cave_air', 'void_air']);
const FLUIDS = new Set(['water', 'lava', 'bubble_column']);
const UNDERWATER_PLANTS = new Set(['kelp', 'kelp_plant', 'seagrass', 'tall_seagrass']);
const GROWTH = new Set(
  `short_grass tall_grass short_dry_grass tall_dry_grass fern large_fern bush dead_bush seagrass tall_seagrass vine
  glow_lichen resin_clump hanging_roots crimson_roots warped_roots nether_sprouts leaf_litter snow fire soul_fire light
  structure_void`.split(/\s+/),
);

/** A kind of block. Its states are consecutive ids, which count through its properties like digits. */
export class BlockType {
  readonly name: string;
  readonly key: string;
  readonly firstState: number;
  readonly lastState: number;
  readonly defaultState: number;
  readonly isAir: boolean;
  readonly isFluid: boolean;
  readonly isSolid: boolean;
  /** Whether a placed block takes its place, rather than going beside it. */
  readonly isReplaceable: boolean;
  /** 0 breaks at a touch, and below 0 breaks only in creative mode. */
  readonly hardness: number;
  /** The levels of sky light that it takes away. */
  readonly opacity: number;
  /** The key of its block entity type, if it has one. */
  readonly entity: string | undefined;
  readonly #properties = new Map<string, Property>();
  readonly #shapes: CollisionShapes;
  readonly #descriptions: BlockState[] = [];

  constructor(data: IndexedBlock, shapes: CollisionShapes) {
    this.#shapes = shapes;
    this.name = data.name;
    this.key = `minecraft:${data.name}`;
    this.firstState = data.minStateId;
    this.lastState = data.maxStateId;
    this.defaultState = data.defaultState;
    this.isAir = AIRS.has(data.name);
    this.isFluid = FLUIDS.has(data.name);
    this.isSolid = data.boundingBox === 'block';
    this.isReplaceable = this.isAir || this.isFluid || GROWTH.has(data.name);
    this.hardness = data.hardness ?? -1;
    this.opacity = data.filterLight;
    this.entity = blockEntityOf(data.name);

    let stride = this.lastState - this.firstState + 1;
    for (const { name, type, values: texts = [] } of data.states ?? []) {
      const values: Value[] = type === 'bool' ? [true, false] : texts.map<Value>(type === 'int' ? Number : String);
      const indexOf = new Map<Value, number>();
      for (const [index, value] of values.entries()) indexOf.set(value, index).set(String(value), index);
      stride /= values.length;
      const defaultIndex = Math.floor((this.defaultState - this.firstState) / stride) % values.length;
      this.#properties.set(name, { values, indexOf, stride, defaultIndex });
    }
  }

  /** What storage has to know of it. */
  get kind(): BlockKind {
    const { key, firstState, defaultState, entity } = this;
    const properties = [...this.#properties].map(([name, { values }]) => [name, values.map(String)] as const);
    return { key, firstState, defaultState, properties, entity };
  }

  /** The values that each property can take. */
  get choices(): Record<string, Value[]> {
    return Object.fromEntries(this.#properties.entries().map(([name, { values }]) => [name, [...values]]));
  }

  allows(property: string, value: Value): boolean {
    return this.#properties.get(property)?.indexOf.has(value) ?? false;
  }

  /** The state with these properties, and the defaults for the rest. */
  stateWith(properties: BlockState): number {
    let state = this.defaultState;
    for (const name in properties) {
      const property = this.#properties.get(name);
      if (!property) {
        const known = [...this.#properties.keys()].join(', ') || 'none';
        throw new TaskError(`${this.key} has no property "${name}". It has: ${known}`);
      }
      const value = properties[name] as Value;
      const index = property.indexOf.get(value) ?? property.indexOf.get(String(value).toLowerCase());
      if (index === undefined) {
        throw new TaskError(`"${name}" of ${this.key} must be one of ${property.values.join(', ')}, not ${value}`);
      }
      state += (index - property.defaultIndex) * property.stride;
    }
    return state;
  }

  /** Every property of a state. The result is shared, and so frozen. */
  describe(state: number): BlockState {
    const offset = state - this.firstState;
    this.#descriptions[offset] ??= Object.freeze(
      Object.fromEntries(
        this.#properties.entries().map(([name, property]) => [name, valueAt(property, offset)] as const),
      ),
    );
    return this.#descriptions[offset];
  }

  /** What a body collides with. */
  boxes(state: number): readonly Box[] {
    const ids = this.#shapes.blocks[this.name] as number | readonly number[];
    return this.#shapes.shapes[typeof ids === 'number' ? ids : (ids[state - this.firstState] as number)] as Box[];
  }

  /** Whether the state counts for the height of its column. */
  stopsMotionOrHoldsFluid(state: number): boolean {
    return this.isSolid || this.isFluid || this.holdsWater(state);
  }

  /** Whether the state shares its place with water. */
  holdsWater(state: number): boolean {
    if (UNDERWATER_PLANTS.has(this.name)) return true;
    const waterlogged = this.#properties.get('waterlogged');
    return waterlogged !== undefined && valueAt(waterlogged, state - this.firstState) === true;
  }
}

function valueAt({ values, stride }: Property, offset: number): Value {
  return values[Math.floor(offset / stride) % values.length] as Value;
}
