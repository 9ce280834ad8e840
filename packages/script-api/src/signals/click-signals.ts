/** The game has one event for clicks and steps, which Bedrock tells apart. */
import type { EventFields } from '@yeow/catalogue';
import { findType } from '../blocks/block-type.ts';
import { direction, directionOf } from '../blocks/direction.ts';
import { blockPermutation, permutationOf } from '../blocks/permutation.ts';
import { boolean, list, optional, string } from '../describe/types.ts';
import * as handles from '../handles.ts';
import { actor, actorOf, cancel, dimension, type Field, field, heldItem, only, plain, player } from './fields.ts';
import { byEntity } from './filters.ts';
import { on, type Signals } from './signal.ts';

type Click = EventFields<'playerInteract'>;
type Target = NonNullable<Click['block']>;

/** For the signals that take only clicks and steps on a block. */
const targetOf = ({ block }: Click): Target => block as Target;
const block: Field<Click> = field('The place, with whatever is there now.', handles.block, (click) =>
  handles.blockOf(click.world, targetOf(click)),
);
const blockFace: Field<Click> = field('The one that is clicked.', direction, ({ face }) => directionOf(face ?? 'up'));

const isOn = (ending: string) => (click: Click) => targetOf(click).type.endsWith(ending);
const operating = (ending: string) => on('playerInteract', { where: { goesTo: ['block'] }, when: isOn(ending) });
const steppingOn = (ending: string) => on('playerInteract', { where: { action: ['PHYSICAL'] }, when: isOn(ending) });

/** A click on a block places a held block, which is no use of it. */
const usesItem = ({ item, block, material }: Click): boolean => item !== null && !(block && findType(material));

const source = { ...actor, source: player };

export const clickSignals: Signals = {
  playerInteract: on('playerInteract').both('A player clicks a block or the air, or steps on a plate or a tripwire.', {
    ...actor,
    action: plain('action', string, '`LEFT_CLICK_` or `RIGHT_CLICK_`, then `BLOCK` or `AIR`; or `PHYSICAL`, a step.'),
    hand: plain('hand', string, '`main` or `off`.'),
    isSneaking: plain('isSneaking', boolean, 'Whether they sneak as they do it.'),
    itemStack: heldItem,
    dimension,
    block: field('Undefined in the air.', optional(handles.block), ({ world, block }) =>
      block ? handles.blockOf(world, block) : undefined,
    ),
    blockFace: field('Undefined in the air, and for a step.', optional(direction), ({ face }) =>
      face ? directionOf(face) : undefined,
    ),
    cancel,
  }),
  playerInteractWithBlock: on('playerInteract', { where: { action: ['RIGHT_CLICK_BLOCK'] } }).both(
    'A player right-clicks a block. Cancelling also keeps them from placing or using what they hold.',
    {
      ...actor,
      block,
      blockFace,
      itemStack: heldItem,
      beforeItemStack: only('after', heldItem),
      isFirstEvent: field('False where the off hand tries after the main one.', boolean, ({ hand }) => hand === 'main'),
      cancel,
    },
    { lacks: 'faceLocation' },
  ),
  itemUse: on('playerInteract', { where: { goesTo: ['item'] }, when: usesItem }).both(
    'A player right-clicks with an item, in the air or at a block that has no use of its own.',
    { ...source, itemStack: heldItem, cancel },
  ),
  itemUseOn: on('playerInteract', { where: { action: ['RIGHT_CLICK_BLOCK'] }, when: ({ item }) => item !== null }).both(
    'From version 1: a player right-clicks a block with an item.',
    { ...source, block, blockFace, itemStack: heldItem, cancel },
    { lacks: 'faceLocation' },
  ),
  entityHitBlock: on('playerInteract', { where: { action: ['LEFT_CLICK_BLOCK'] } }).after(
    'A player has left-clicked a block.',
    {
      damagingEntity: player,
      hitBlock: block,
      blockFace,
      hitBlockPermutation: field('What was hit.', blockPermutation, (click) => permutationOf(targetOf(click))),
    },
    { filter: byEntity },
  ),
  buttonPush: operating('_button').after('A player has pushed a button, which powers nothing.', {
    ...source,
    block,
    dimension,
  }),
  leverAction: operating(':lever').after('A player has flipped a lever, which powers nothing.', {
    ...actor,
    block,
    dimension,
    isPowered: field('Whether they turned it on.', boolean, (click) => !targetOf(click).state.powered),
  }),
  pressurePlatePush: steppingOn('_pressure_plate').after(
    'A player has stepped on a pressure plate, which powers nothing.',
    { ...source, block, dimension },
    { lacks: 'previousRedstonePower redstonePower' },
  ),
  tripWireTrip: steppingOn(':tripwire').after('A player has walked into a tripwire, which powers nothing.', {
    block,
    dimension,
    sources: field('That player.', list(handles.player), (click) => [actorOf(click)]),
    isPowered: field('True, since leaving it is not reported.', boolean, () => true),
  }),
};
