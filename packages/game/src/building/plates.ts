import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Box } from '../materials/shapes.ts';
import type { Player } from '../players/player.ts';
import { HALF_WIDTH } from '../players/player.ts';
import { Block, isSamePlace } from './blocks.ts';
import { touches } from './body.ts';
import { interactionFields } from './interaction.ts';
import type { Parts } from './parts.ts';

const PLATE: Box = [0.0625, 0, 0.0625, 0.9375, 0.25, 0.9375];
const TRIPWIRE: Box = [0, 0, 0, 1, 0.5, 1];

/** Pressure plates and tripwires. They power nothing, so a step is only its event, and holds no block. */
export class Plates {
  readonly #parts: Parts;
  readonly #stoodOn = new WeakMap<Player, readonly Block[]>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** To be called after each move. The player's later actions wait, so a client cannot outrun the listeners. */
  tread(player: Player): Eventually<unknown> {
    const before = this.#stoodOn.get(player) ?? [];
    const now = player.canAct ? this.#under(player) : [];
    this.#stoodOn.set(player, now);
    const { placements } = player;
    let heard: Eventually<unknown>;
    for (const block of now) {
      if (before.some(({ world, position }) => world === block.world && isSamePlace(position, block.position)))
        continue;
      // A handler of one plate may have sent the player away from the next.
      heard = andThen(heard, () => player.canAct && player.placements === placements && this.#raise(player, block));
    }
    return heard;
  }

  #raise(player: Player, block: Block): Eventually<unknown> {
    return this.#parts.events.raise('playerInteract', {
      fields: () => ({
        ...interactionFields(this.#parts, player, 'main'),
        action: 'PHYSICAL' as const,
        block: block.fields,
      }),
      settle: () => undefined,
    });
  }

  #under(player: Player): Block[] {
    const { world, location } = player;
    const y = Math.floor(location.y);
    const found: Block[] = [];
    for (let x = Math.floor(location.x - HALF_WIDTH); x < location.x + HALF_WIDTH; x++) {
      for (let z = Math.floor(location.z - HALF_WIDTH); z < location.z + HALF_WIDTH; z++) {
        const block = Block.at(this.#parts.materials, world, { x, y, z });
        const box = block && sensorOf(block);
        if (box && touches(player, block.position, [box])) found.push(block);
      }
    }
    return found;
  }
}

function sensorOf({ name }: Block): Box | undefined {
  if (name === 'tripwire') return TRIPWIRE;
  return name.endsWith('_pressure_plate') ? PLATE : undefined;
}
