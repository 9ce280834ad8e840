import type { BlockType } from '../materials/block-type.ts';
import type { Materials } from '../materials/materials.ts';
import { type Session, sendToAll } from '../players/session.ts';
import type { Chunk } from '../world/chunk.ts';
import type { World } from '../world/world.ts';
import type { Site, SiteBlock } from './stash.ts';

interface Lid extends SiteBlock {
  readonly world: World;
  openers: number;
  /** The clients that have it open. */
  told: ReadonlySet<Session>;
}

/** How often the clients that have come near are told of open lids. */
const RETELL_TICKS = 10;

/** By block name, with the middle of their sounds' keys. The first match counts. */
const SOUNDS: readonly (readonly [blocks: RegExp, sound: string])[] = [
  [/^barrel$/, 'barrel'],
  [/shulker_box$/, 'shulker_box'],
  [/^ender_chest$/, 'ender_chest'],
  [/weathered_copper_chest$/, 'copper_chest_weathered'],
  [/oxidized_copper_chest$/, 'copper_chest_oxidized'],
  [/copper_chest$/, 'copper_chest'],
  [/chest$/, 'chest'],
];

const soundOf = ({ name }: BlockType): string | undefined => SOUNDS.find(([blocks]) => blocks.test(name))?.[1];

interface Parts {
  readonly materials: Materials;
  random(): number;
}

/** Shows those near a container that somebody has it open. */
export class Lids {
  readonly #parts: Parts;
  readonly #open = new Map<string, Lid>();
  #ticks = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Counts one more who looks in, until the result is disposed. */
  lift(site: Site): Disposable | undefined {
    if (!soundOf(site.block.type)) return undefined;
    const lids = site.blocks.map((block) => {
      const { x, y, z } = block.position;
      const key = `${site.world.name} ${x} ${y} ${z} ${block.type.name}`;
      const lid = this.#open.get(key) ?? { ...block, world: site.world, openers: 0, told: new Set() };
      this.#open.set(key, lid);
      return { key, lid };
    });
    const count = (step: 1 | -1): void => {
      let hasSounded = false;
      for (const { key, lid } of lids) {
        lid.openers += step;
        if (lid.openers === 0) this.#open.delete(key);
        if (lid.openers !== (step > 0 ? 1 : 0)) continue;
        const chunk = this.#move(lid);
        if (chunk && !hasSounded) this.sound(site, `${soundOf(lid.type)}.${step > 0 ? 'open' : 'close'}`);
        hasSounded ||= chunk !== undefined;
      }
    };
    count(1);
    return { [Symbol.dispose]: () => count(-1) };
  }

  /** Plays `block.<name>` from the middle of a site. */
  sound({ world, block, blocks }: Site, name: string): void {
    const middle = (axis: 'x' | 'y' | 'z'): number =>
      blocks.reduce((sum, { position }) => sum + position[axis] + 0.5, 0) / blocks.length;
    const at = { x: middle('x'), y: middle('y'), z: middle('z') };
    const sound = { key: `minecraft:block.${name}`, at, volume: 0.5, pitch: 0.9 + this.#parts.random() / 10 };
    const chunk = world.chunks.peek(block.position.x >> 4, block.position.z >> 4);
    sendToAll(chunk?.viewers ?? [], { kind: 'sound', sound });
  }

  flush(): void {
    if (++this.#ticks % RETELL_TICKS !== 0) return;
    for (const lid of this.#open.values()) {
      const { world, position, type, told } = lid;
      if (type.name === 'barrel') continue;
      lid.told = new Set(world.chunks.peek(position.x >> 4, position.z >> 4)?.viewers);
      sendToAll(lid.told.difference(told), { kind: 'lid', position, type, isOpen: true });
    }
  }

  /** Gives the lid's chunk, unless its block has gone. */
  #move(lid: Lid): Chunk | undefined {
    const { world, position, type } = lid;
    const { x, y, z } = position;
    const state = world.isOpen ? world.stateAt(position) : undefined;
    const chunk = world.chunks.peek(x >> 4, z >> 4);
    if (!chunk || state === undefined || this.#parts.materials.typeOf(state) !== type) return undefined;
    const isOpen = lid.openers > 0;
    lid.told = new Set(chunk.viewers);
    if (type.name === 'barrel') world.write(chunk, x, y, z, type.stateWith({ ...type.describe(state), open: isOpen }));
    else sendToAll(lid.told, { kind: 'lid', position, type, isOpen });
    return chunk;
  }
}
