import { type ArgumentValues, type Location, TaskError, type TypedCall, type TypedCommand } from '@yeow/catalogue';
import { andThen } from '../../actions/eventually.ts';
import { boxBetween } from '../../edits/box.ts';
import type { Edits } from '../../edits/edits.ts';
import { type Filling, fill } from '../../edits/fill.ts';
import { AIR, type Materials } from '../../materials/materials.ts';
import { explained } from '../../saving/explained.ts';
import type { World } from '../../world/world.ts';
import type { Worlds } from '../../worlds/worlds.ts';
import { gameCommand, keyword, overload } from '../declare.ts';

type Block = ArgumentValues['block'];

interface Parts {
  readonly worlds: Worlds;
  readonly edits: Edits;
  readonly materials: Materials;
}

const position = { type: 'blockPosition' } as const;
const block = { type: 'block' } as const;

/** The world of positions that it has room for. */
export function worldHolding(worlds: Worlds, ...positions: [Location, ...Location[]]): World {
  const world = worlds.get(positions[0].world);
  if (!positions.every(({ y }) => world.holdsHeight(y))) throw new TaskError('That position is out of this world!');
  return world;
}

export function setBlockCommand({ worlds, materials }: Parts): TypedCommand {
  const mode = { type: 'choice', choices: ['replace', 'keep'], optional: true } as const;
  return gameCommand('setblock', 'op', 'Changes a block.', [
    overload('', { pos: position, block, mode }, (args, { report }) => {
      const { x, y, z } = args.pos;
      const world = worldHolding(worlds, args.pos);
      const state = materials.stateOf(args.block.type, args.block.state);
      return explained(
        world.chunks.use(x >> 4, z >> 4, (chunk) => {
          const isKept = args.mode === 'keep' && !materials.typeOf(chunk.get(x, y, z)).isAir;
          if (isKept || !world.write(chunk, x, y, z, state)) throw new TaskError('Could not set the block');
          report(`Changed the block at ${x}, ${y}, ${z}`);
        }),
      );
    }),
  ]);
}

export function fillCommand({ worlds, edits, materials }: Parts): TypedCommand {
  function run(args: { from: Location; to: Location; block: Block }, how: Omit<Filling, 'state'>, call: TypedCall) {
    const world = worldHolding(worlds, args.from, args.to);
    const box = boxBetween(args.from, args.to);
    const state = materials.stateOf(args.block.type, args.block.state);
    return andThen(explained(fill(edits, world, box, { state, ...how })), (count) => {
      if (count === 0) throw new TaskError('No blocks were filled');
      call.report(`Successfully filled ${count} block(s)`);
    });
  }

  /** A property that the filter leaves out may have any value. */
  function matching(filter: Block): (state: number) => boolean {
    const type = materials.block(filter.type);
    const wanted = Object.entries(filter.state);
    return (state) =>
      materials.typeOf(state) === type && wanted.every(([name, value]) => type.describe(state)[name] === value);
  }

  const modes = {
    keep: { replaces: (state: number) => materials.typeOf(state).isAir },
    hollow: { inside: AIR },
    outline: { inside: 'keep' },
  } as const;
  const region = { from: position, to: position, block };
  const mode = { type: 'choice', choices: ['keep', 'hollow', 'outline'], optional: true } as const;
  return gameCommand('fill', 'op', 'Fills a box with a block.', [
    overload('', { ...region, mode }, (args, call) => run(args, args.mode ? modes[args.mode] : {}, call)),
    overload('', { ...region, replace: keyword('replace'), filter: { ...block, optional: true } }, (args, call) =>
      run(args, { replaces: args.filter && matching(args.filter) }, call),
    ),
  ]);
}
