import minecraftData from 'minecraft-data';
import { Surroundings } from '../entities/index.ts';
import type { BlockType } from '../materials/block-type.ts';
import { type Materials, MINECRAFT_VERSION } from '../materials/materials.ts';
import type { Box } from '../materials/shapes.ts';
import { chunkOf, type Point } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';

/** What a block does to a body that meets it, as bits. */
export const CONTACT = {
  water: 1,
  lava: 2,
  fire: 4,
  campfire: 8,
  /** With fire or a campfire, which then hurts twice as much. */
  soul: 16,
  cactus: 32,
  magma: 64,
  /** It ends a fall. */
  holding: 128,
  /** It suffocates. */
  wall: 256,
  /** It is water that gives air. */
  bubbles: 512,
} as const;

const KNOWN = 1 << 15;
const FLUID = CONTACT.water | CONTACT.lava;
/** Boxes that overlap by less than this only touch. */
const TOUCH = 1e-3;
const HOLDING =
  /^(ladder|scaffolding|vine|(cave|twisting|weeping)_vines(_plant)?|cobweb|powder_snow|sweet_berry_bush)$/;
/** In a colder biome it snows. */
const MIN_RAIN_TEMPERATURE = 0.15;

function contactOf(type: BlockType, state: number): number {
  const { name } = type;
  const [box] = type.boxes(state);
  const isFull = box !== undefined && (box[3] - box[0]) * (box[4] - box[1]) * (box[5] - box[2]) === 1;
  const traits: Record<keyof typeof CONTACT, boolean> = {
    water: (type.isFluid && name !== 'lava') || type.holdsWater(state),
    lava: name === 'lava',
    fire: name === 'fire' || name === 'soul_fire',
    campfire: name.endsWith('campfire') && type.describe(state).lit === true,
    soul: name === 'soul_fire' || name === 'soul_campfire',
    cactus: name === 'cactus',
    magma: name === 'magma_block',
    holding: HOLDING.test(name),
    wall: isFull && type.opacity === 15 && !name.endsWith('glass'),
    bubbles: name === 'bubble_column',
  };
  return Object.entries(CONTACT).reduce(
    (all, [trait, bit]) => all | (traits[trait as keyof typeof CONTACT] ? bit : 0),
    0,
  );
}

/** Tells what bodies are in and on. Looking keeps no chunk loaded. */
export class Contacts {
  readonly #materials: Materials;
  readonly #surroundings: Surroundings;
  /** By state, as they are met. */
  readonly #contacts: Uint16Array;

  constructor(materials: Materials) {
    this.#materials = materials;
    this.#surroundings = new Surroundings(materials);
    this.#contacts = new Uint16Array(materials.airStates.length);
  }

  typeAt(world: World, x: number, y: number, z: number): BlockType {
    return this.#materials.typeOf(this.#surroundings.stateAt(world, x, y, z));
  }

  /** A fluid counts only below its surface. */
  at(world: World, x: number, y: number, z: number): number {
    const contact = this.#of(this.#surroundings.stateAt(world, x, y, z));
    return contact & FLUID && this.#surroundings.depthAt(world, { x, y, z }) <= 0 ? contact & ~FLUID : contact;
  }

  /** Of all the blocks whose cells a box reaches into. */
  within(world: World, box: Box): number {
    const bottom = box[1] + TOUCH;
    const fromY = Math.max(Math.floor(bottom), world.minY) | 0;
    const top = Math.min(box[4] - TOUCH, world.maxY + 1);
    let all = 0;
    for (let x = Math.floor(box[0] + TOUCH) | 0; x < box[3] - TOUCH; x++) {
      for (let z = Math.floor(box[2] + TOUCH) | 0; z < box[5] - TOUCH; z++) {
        const chunk = world.chunks.peek(x >> 4, z >> 4);
        for (let y = fromY; chunk && y < top; y++) {
          const contact = this.#of(chunk.get(x, y, z));
          all |= contact & FLUID ? this.at(world, x, Math.max(y, bottom), z) : contact;
        }
      }
    }
    return all;
  }

  isInRain(world: World, { x, y, z }: Point): boolean {
    const chunk = world.hasSky && world.level.sky.weather.isRaining && world.chunks.peek(chunkOf(x), chunkOf(z));
    if (!chunk) return false;
    const [column, row] = [Math.floor(x), Math.floor(z)];
    if (chunk.highest(column, row, this.#materials.surfaceStates) > y) return false;
    const key = chunk.biomeAt(column, Math.max(world.minY, Math.min(Math.floor(y), world.maxY)), row);
    const biome = minecraftData(MINECRAFT_VERSION).biomesByName[key.replace('minecraft:', '')];
    return !biome || (biome.has_precipitation !== false && biome.temperature >= MIN_RAIN_TEMPERATURE);
  }

  #of(state: number): number {
    this.#contacts[state] ||= KNOWN | contactOf(this.#materials.typeOf(state), state);
    return this.#contacts[state] as number;
  }
}
