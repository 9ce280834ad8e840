import type { Player } from '../players/player.ts';
import type { Point } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';

/** In blocks, times a volume above 1. */
const HEARD_WITHIN = 16;

interface Options {
  readonly volume?: number;
  readonly pitch?: number;
  /** A player whose own client has made the sound already. */
  readonly except?: Player | undefined;
}

/** `name` has no namespace. */
export function playSound(
  world: World,
  at: Point,
  name: string,
  { volume = 1, pitch = 1, except }: Options = {},
): void {
  const update = { kind: 'sound', sound: { key: `minecraft:${name}`, at, volume, pitch } } as const;
  const range = HEARD_WITHIN * Math.max(1, volume);
  for (const player of world.players) {
    const { x, y, z } = player.location;
    if (player !== except && Math.hypot(x - at.x, y - at.y, z - at.z) <= range) player.session.send(update);
  }
}
