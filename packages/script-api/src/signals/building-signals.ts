/** Breaking, placing and writing on blocks. */
import { direction, directionOf } from '../blocks/direction.ts';
import { blockPermutation, permutationOf, type TypeAndState } from '../blocks/permutation.ts';
import { signSide, signSideOf } from '../blocks/sign.ts';
import { boolean, list, optional, string } from '../describe/types.ts';
import { type Item, itemStack, itemStackOf } from '../handles.ts';
import { task } from '../run/link.ts';
import {
  type Actor,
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

const wornTool: Field<Actor & { readonly item: Item | null }> = field(
  'What is in their hand now. Once they have left, it is what was.',
  optional(itemStack),
  ({ player: uuid, item }) =>
    itemStackOf(task('player.isOnline', { uuid }) ? task('player.getItemInMainHand', { uuid }) : item),
);

const site = { ...identity, player: { before: player, after: playerIfOnline }, block, dimension, cancel };

export const buildingSignals: Signals = {
  playerBreakBlock: on('blockBreak').both(
    'A player breaks a block.',
    {
      ...site,
      itemStack: only('before', heldItem),
      itemStackBeforeBreak: only('after', heldItem),
      itemStackAfterBreak: only('after', wornTool),
      dropItems: plainMod('dropItems', boolean, 'Whether the block drops its loot and experience.'),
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
