import { BlockPermutation, BlockVolume, ListBlockVolume } from '@yeow/script-api';
import { act, at, failure, overworld, say } from './harness.js';

const places = (volume) => [...volume.getBlockLocationIterator()].map(({ x, y, z }) => [x, y, z]);

export async function readingAndWriting() {
  const block = overworld.getBlock(at(-0.5, -60.1, 2.9));
  say('read', block.location, block.typeId, block.isSolid, block.isAir, block.center());
  say('around', block.above().typeId, block.below(3).typeId, block.offset(at(1, 2, 3)).location);
  overworld.setBlockType(block.location, 'stone');
  say('live', block.typeId);
  say(
    'refused',
    failure(() => block.setType('stoen')),
    failure(() => block.below(4)),
  );
  await act();
}

export function permutations() {
  const lit = BlockPermutation.resolve('candle', { lit: true });
  const block = overworld.getBlock(at(4, -60, 4));
  block.setPermutation(lit.withState('candles', 3));
  say('states', lit.getAllStates(), block.permutation.getState('candles'), lit.getState('facing'));
  say('matches', block.matches('candle', { lit: true }), block.matches('candle', { candles: 1 }));
  say(
    'snake case',
    BlockPermutation.resolve('chiseled_bookshelf', { slot_0_occupied: true }).getAllStates().slot_0_occupied,
  );
  say(
    'refused',
    failure(() => lit.withState('candles', 9)),
  );
}

export function volumes() {
  const box = new BlockVolume(at(1, 0, 0), at(0, 1, 0));
  box.translate(at(1, 0, 0));
  say('box', box.from, box.getMin(), box.getSpan(), box.getCapacity());
  say(
    'inside',
    box.isInside(at(2.9, 1, 0)),
    box.isInside(at(0, 0, 0)),
    box.intersects(new BlockVolume(at(2, 0, 0), at(5, 0, 0))),
  );
  say('places', places(box));
  box.to = at(11, 9, 9);
  const iterator = box.getBlockLocationIterator();
  say('iterator', iterator.next().value, [...iterator].length, iterator.next().value);
  const list = new ListBlockVolume([at(0, 0, 0), at(0.5, 0, 0), at(1, 0, 0)]);
  list.add([at(7, 7, 7)]);
  list.remove([at(1, 0, 0)]);
  say('list', places(list));
}

export function fills() {
  const row = new BlockVolume(at(14, -61, 4), at(16, -60, 4));
  const lying = BlockPermutation.resolve('oak_log', { axis: 'x' });
  say('filtered', places(overworld.fillBlocks(row, 'oak_log', { blockFilter: { includeTypes: ['air'] } })));
  overworld.fillBlocks(new ListBlockVolume([at(15, -60, 4)]), lying);
  say('found', places(overworld.getBlocks(row, { includePermutations: [lying] })));
  say('contains', ...['oak_log', 'air'].map((type) => overworld.containsBlock(row, { includeTypes: [type] })));
  const fillTo = (corner) => overworld.fillBlocks(new BlockVolume(at(0, 0, 0), corner), 'stone');
  say(
    'refused',
    failure(() => fillTo(at(900, 0, 0))),
    failure(() => fillTo(at(32, 31, 31))),
  );
  say('untouched', overworld.getBlock(at(0, 0, 0)).isAir);
}

export async function loadingAChunk() {
  const far = at(5000, -61, 0);
  say(
    'before',
    overworld.isChunkLoaded(far),
    failure(() => overworld.getBlock(far)),
  );
  say('loaded', await overworld.loadChunk(far));
  say('after', overworld.isChunkLoaded(far), overworld.getBlock(far).typeId);
}
