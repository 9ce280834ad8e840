/** Windows, and items that are thrown, picked up or eaten. */
import type { EventFields } from '@yeow/catalogue';
import { NotSupportedError } from '../describe/errors.ts';
import { boolean, integer, list, optional, record, string } from '../describe/types.ts';
import * as handles from '../handles.ts';
import {
  type Actor,
  actor,
  actorOf,
  cancel,
  dimension,
  type Field,
  field,
  hand,
  mod,
  only,
  plain,
  player,
} from './fields.ts';
import { byContainer, byItem } from './filters.ts';
import { on, type Signals } from './signal.ts';

const { blockOf, itemStack, itemStackOf } = handles;

type Window = EventFields<'inventoryClose'>;
type Place = NonNullable<Window['block']>;
type Click = EventFields<'inventoryClick'>;
type Drop = EventFields<'playerDropItem'>;

const window: Record<string, Field<Window>> = {
  ...actor,
  inventoryType: plain('inventoryType', string, "Of the top half, such as `CHEST`. A player's own is `CRAFTING`."),
  inventoryId: field('That of a menu.', optional(string), ({ inventoryId }) => inventoryId ?? undefined),
  block: field('That of a container.', optional(handles.block), ({ block }) =>
    block ? blockOf(block.world, block) : undefined,
  ),
};

const ofBlock = { when: ({ block }: Window) => Boolean(block) };
const placeOf = ({ block }: Window): Place => block as Place;
const container: Record<string, Field<Window>> = {
  block: field('The container.', handles.block, (fields) => blockOf(placeOf(fields).world, placeOf(fields))),
  dimension: field('Where it is.', handles.dimension, (fields) => handles.dimensionOf(placeOf(fields).world)),
};
const accessSource: Field<Actor> = field(
  'Has the player.',
  record('ContainerAccessSource', { entity: handles.player }),
  (fields) => ({ entity: actorOf(fields) }),
);

/** The game's mod carries a type and an amount, and nothing else of a stack. */
function replaceable(name: 'clickedItem' | 'cursorItem', doc: string): Field<Click> {
  return mod(
    `${doc}, by type and amount. Setting it replaces the stack before the click, even a cancelled one.`,
    optional(itemStack),
    (click) => (click[name]?.amount ? itemStackOf(click[name]) : undefined),
    (stack) => {
      const { type = 'minecraft:air', amount = 0, meta } = stack?.item ?? {};
      if (Object.keys(meta ?? {}).length === 0) return { [name]: { type, amount } };
      throw new NotSupportedError(`${name} takes a plain stack. Set one with a name or other data in system.run.`);
    },
  );
}

const stackOf = ({ item }: Pick<Drop, 'item'>) => itemStackOf(item) as handles.ItemStackHandle;
const drop: Record<string, Field<Drop>> = {
  ...actor,
  itemStack: field('A copy of it.', itemStack, stackOf),
  location: field('Where the item is.', handles.vector3, (fields) => fields),
  dimension,
};

const meal = { ...actor, itemStack: field('A copy of the stack, as it was before.', itemStack, stackOf) };

export const itemSignals: Signals = {
  inventoryOpen: on('inventoryOpen').both('A window opens.', {
    ...window,
    title: plain('title', string, 'What it is headed with.'),
    cancel,
  }),
  inventoryClose: on('inventoryClose').after('A window has closed.', window),
  inventoryClick: on('inventoryClick').both('A player clicks in a window.', {
    ...window,
    slot: plain('slot', integer, 'It counts within the half that is clicked, and is -999 outside.'),
    isTop: plain('isTop', boolean, 'Which half is clicked.'),
    action: plain('action', string, 'Such as `LEFT`, `SHIFT_RIGHT`, `NUMBER_KEY` or `DROP`.'),
    hotbarKey: plain('hotbarKey', integer, 'The hotbar slot, for `NUMBER_KEY`.'),
    isLeftClick: plain('isLeftClick', boolean, 'With or without shift.'),
    isRightClick: plain('isRightClick', boolean, 'With or without shift.'),
    isShiftClick: plain('isShiftClick', boolean, 'With either button.'),
    itemStack: field('A whole copy of what was in the slot.', optional(itemStack), ({ item }) => itemStackOf(item)),
    recipe: field('The key of the recipe, if the click would craft.', optional(string), ({ craft }) => craft?.recipe),
    clickedItem: replaceable('clickedItem', 'What is in the slot'),
    cursorItem: replaceable('cursorItem', 'What is on the cursor'),
    cancel,
  }),
  blockContainerOpened: on('inventoryOpen', ofBlock).after(
    'A player has opened a chest or the like.',
    { ...container, openSource: accessSource },
    { filter: byContainer },
  ),
  blockContainerClosed: on('inventoryClose', ofBlock).after(
    'A player has closed a chest or the like.',
    { ...container, closeSource: accessSource },
    { filter: byContainer },
  ),
  playerItemConsume: on('playerItemConsume').both('A player finishes eating or drinking.', { ...meal, hand, cancel }),
  itemCompleteUse: on('playerItemConsume').after(
    'A player has finished eating or drinking.',
    { ...meal, source: player },
    { lacks: 'useDuration' },
  ),
  entityItemDrop: on('playerDropItem').both(
    'A player throws an item.',
    { ...drop, entity: player, cancel },
    { filter: byItem('EntityItemDropEventOptions'), lacks: 'items' },
  ),
  entityItemPickup: on('playerPickupItem').both(
    'A player picks up an item. If it is cancelled, they try again after 20 ticks.',
    {
      ...drop,
      entity: player,
      item: only(
        'before',
        field('The dropped item.', handles.entity, ({ entityId }: EventFields<'playerPickupItem'>) =>
          handles.entityOf(entityId, 'minecraft:item'),
        ),
      ),
      items: only(
        'after',
        field('Has `itemStack`.', list(itemStack), (fields: Drop) => [stackOf(fields)]),
      ),
      cancel,
    },
    { filter: byItem('EntityItemPickupEventOptions') },
  ),
};
