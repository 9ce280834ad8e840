import type { EventFamily } from '../declare.ts';
import { item } from '../item.ts';
import { bool, choice, list, named, nullable, object, optional, string } from '../shapes.ts';
import { signLines, signSide } from '../tasks/sign.ts';
import { blockFace, blockPosition, blockState, key } from '../values.ts';
import { actor } from './player.ts';

const place = { world: string, ...blockPosition };
const replaced = object({ type: key, state: blockState });
const block = object({ ...blockPosition, type: key, state: blockState });
const hand = choice('main', 'off');
const action = named(
  'InteractAction',
  choice('LEFT_CLICK_BLOCK', 'RIGHT_CLICK_BLOCK', 'LEFT_CLICK_AIR', 'RIGHT_CLICK_AIR', 'PHYSICAL'),
);

export const blockEvents = {
  playerInteract: {
    doc: 'A player has clicked a block or the air, and nothing has come of it yet, or has stepped on a pressure plate or a tripwire (`PHYSICAL`). `material` is the type of `item`, or `minecraft:air`. In the air, `block` is absent. There and for a step, `face` is null. `goesTo` says what takes a right click: the `block`, such as a door, or the held `item`, if any.',
    fields: {
      ...actor,
      action,
      material: key,
      item: nullable(item),
      hand,
      isSneaking: bool,
      world: string,
      block: optional(block),
      face: nullable(blockFace),
      goesTo: optional(choice('block', 'item')),
    },
    cancellable: true,
    mods: {},
  },
  blockBreak: {
    doc: 'A player is about to break a block. `blocks` lists it, then the other half of a door, bed or tall plant, which goes with it, or of a double chest, which stays. `item` is in the main hand. `dropItems` says whether it drops its loot and experience: false at first in creative mode and without `doTileDrops`. What a container holds spills either way.',
    fields: {
      ...actor,
      block: key,
      state: blockState,
      ...place,
      blocks: list(block),
      item: nullable(item),
      dropItems: bool,
    },
    cancellable: true,
    mods: { dropItems: bool },
  },
  blockPlace: {
    doc: 'A player is about to place `block` against that `face` of `blockAgainst`, where `replaced` is now. `blocks` lists it, then its other half, the chest that it joins and the rest of tall grass that it replaces, all as they will be. Tilling with a hoe counts as placing what the ground becomes.',
    fields: {
      ...actor,
      block: key,
      state: blockState,
      ...place,
      blockAgainst: key,
      replaced,
      blocks: list(block),
      face: blockFace,
      hand,
    },
    cancellable: true,
    mods: {},
  },
  signChange: {
    doc: 'A player has finished editing a side of a sign. `lines` are the four that it is about to have, as plain text.',
    fields: { ...actor, ...place, side: signSide, lines: list(string) },
    cancellable: true,
    mods: { lines: signLines },
  },
} as const satisfies EventFamily;
