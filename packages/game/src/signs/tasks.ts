import type { HandlerResult, Handlers } from '@yeow/catalogue';
import type { Worlds } from '../worlds/worlds.ts';
import { allLines, type Signs } from './signs.ts';

export const signTasks = ({ worlds, signs }: { readonly worlds: Worlds; readonly signs: Signs }): Handlers<'sign'> => ({
  'sign.get': ({ world: name, x, y, z }) => {
    const world = worlds.get(name);
    return world.chunks.use(x >> 4, z >> 4, () => {
      const sign = signs.at(world, { x, y, z });
      const described = sign && { front: sign.describe('front'), back: sign.describe('back'), waxed: sign.isWaxed };
      return (described ?? null) as HandlerResult<'sign.get'>;
    });
  },
  'sign.set': ({ world: name, x, y, z, side, lines, color, glowing, waxed }) => {
    const world = worlds.get(name);
    const change = { lines: lines ? allLines(lines) : undefined, color, glowing, waxed };
    return world.chunks.use(x >> 4, z >> 4, () => signs.set(world, { x, y, z }, side, change));
  },
});
