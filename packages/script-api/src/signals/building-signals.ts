/** Breaking, placing and writing on blocks. */
import { direction, directionOf } from '../blocks/direction.ts';
import { blockPermutation, permutationOf, type TypeAndState } from '../blocks/permutation.ts';
import { signSide, signSideOf } from '../blocks/sign.ts';
import { list, string } from '../describe/types.ts';
import {
  actor,
  block,
  cancel,
  dimension,
  type Field,
  field,
  heldItem,
  identity,
  only,
  plainMod,
  player,
  playerIfOnline,
} from './fields.ts';
import { byBlock } from './filters.ts';
import { on, type Signals } from './signal.ts';

const permutation = (doc: string): Field<{ readonly block: string; readonly state: TypeAndState['state'] }> =>
  field(doc, blockPermutation, ({ block: type, state }) => permutationOf({ type, state }));

const site = { ...identity, player: { before: player, after: playerIfOnline }, block, dimension, cancel };

export const buildingSignals: Signals = {
  playerBreakBlock: on('blockBreak').both(
    'A player breaks a block.',
    {
      ...site,
      itemStack: only('before', heldItem),
      itemStackBeforeBreak: only('after', heldItem),
      // Breaking wears no tool.
      itemStackAfterBreak: only('after', heldItem),
      brokenBlockPermutation: only('after', permutation('What was there.')),
    },
    { filter: byBlock },
  ),
  playerPlaceBlock: on('blockPlace').both(
    'A player places a block.',
    {
      ...site,
      face: field('That of the block which it is placed against.', direction, ({ face }) => directionOf(face)),
      permutationToPlace: only('before', permutation('What is to be there.')),
      permutationBeingPlaced: only('before', permutation('The name of `permutationToPlace` in version 1.')),
      placedBlockPermutation: only('after', permutation('What was put there.')),
      replacedBlockPermutation: field('What it takes the place of.', blockPermutation, ({ replaced }) =>
        permutationOf(replaced),
      ),
    },
    { filter: byBlock },
  ),
  signChange: on('signChange').both('A player finishes editing a side of a sign.', {
    ...actor,
    block,
    dimension,
    side: field('The one that they wrote on.', signSide, ({ side }) => signSideOf(side)),
    lines: plainMod('lines', list(string), 'Up to four. It is a copy: assign a list to change them.'),
    cancel,
  }),
};
