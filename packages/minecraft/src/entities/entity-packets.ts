import type { EntityUpdate } from '@yeow/game';
import type { PacketTable } from '../play/packet.ts';
import { condition, passengers } from './condition.ts';

export const entityPackets: PacketTable<EntityUpdate> = {
  conditionChanged: ({ entity }) => [condition(entity)],
  passengersChanged: ({ entity }) => [passengers(entity)],
  boatHeld: ({ boat: { location } }) => [['vehicle_move', location]],
  collected: ({ entity, collector, count }) => [
    ['collect', { collectedEntityId: entity.entityId, collectorEntityId: collector.entityId, pickupItemCount: count }],
  ],
  entitiesVanished: ({ entityIds }) => [['entity_destroy', { entityIds }]],
};
