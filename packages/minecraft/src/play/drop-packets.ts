import type { DroppedItem, DropUpdate, ItemStack } from '@yeow/game';
import { condition, rides } from '../entities/condition.ts';
import { toDroppedSlot } from '../items/index.ts';
import { toNbt } from '../text/index.ts';
import { data } from '../wire/protocol.ts';
import type { Packet, PacketTable } from './packet.ts';

const ITEM_ENTITY = data.entitiesByName.item as { id: number; metadataKeys: string[] };
const STACK_KEY = ITEM_ENTITY.metadataKeys.indexOf('item');
const NAME_KEY = ITEM_ENTITY.metadataKeys.indexOf('custom_name');
const SHOWS_NAME_KEY = ITEM_ENTITY.metadataKeys.indexOf('custom_name_visible');

function contents({ entityId, stack }: { entityId: number; stack: ItemStack }): Packet {
  return [
    'entity_metadata',
    { entityId, metadata: [{ key: STACK_KEY, type: 'item_stack', value: toDroppedSlot(stack) }] },
  ];
}

function name({ entityId, customName, labels: { showsName } }: DroppedItem): Packet {
  const metadata = [
    { key: NAME_KEY, type: 'optional_component', value: customName && toNbt(customName) },
    { key: SHOWS_NAME_KEY, type: 'boolean', value: showsName },
  ];
  return ['entity_metadata', { entityId, metadata }];
}

const isPlain = ({ condition }: DroppedItem): boolean =>
  condition.hasGravity && !condition.isGlowing && condition.fireTicks <= 0;

export const dropPackets: PacketTable<DropUpdate> = {
  itemAppeared: ({ item }) => {
    const { x, y, z, velocity } = item.body;
    const identity = { entityId: item.entityId, objectUUID: item.uuid, type: ITEM_ENTITY.id, objectData: 0 };
    const spawn: Packet = ['spawn_entity', { ...identity, x, y, z, velocity, pitch: 0, yaw: 0, headPitch: 0 }];
    const { customName, showsName } = item.labels;
    return [
      spawn,
      contents(item),
      ...(customName || showsName ? [name(item)] : []),
      ...(isPlain(item) ? [] : [condition(item)]),
      ...rides(item),
    ];
  },
  itemRecounted: ({ item }) => [contents(item)],
  itemNamed: ({ item }) => [name(item)],
  itemMoved: ({ item: { entityId, body } }) => {
    const { x, y, z, velocity, isOnGround: onGround } = body;
    const motion = { dx: velocity.x, dy: velocity.y, dz: velocity.z };
    return [
      ['sync_entity_position', { entityId, x, y, z, ...motion, yaw: 0, pitch: 0, onGround }],
      ['entity_velocity', { entityId, velocity }],
    ];
  },
};
