import type { AnyEntity } from '@yeow/game';
import type { Packet } from '../play/packet.ts';
import { bits, type Fields, metadata } from './metadata.ts';
import { effectFields } from './potion-packets.ts';

/** The one byte that holds both an entity's condition and a player's stance. */
export function sharedFlags(entity: AnyEntity): Fields {
  const { condition } = entity;
  const player = entity.kind === 'player' ? entity : undefined;
  const isInvisible =
    condition.isInvisible || condition.levelOf('invisibility') > 0 || player?.gameMode === 'spectator';
  const isGlowing = condition.isGlowing || condition.levelOf('glowing') > 0;
  const [isSneaking = false, isSprinting = false] = [player?.isSneaking, player?.isSprinting];
  const flags = bits(condition.fireTicks > 0, isSneaking, false, isSprinting, false, isInvisible, isGlowing);
  return { shared_flags: ['byte', flags] };
}

export function conditionFields(entity: AnyEntity): Fields {
  const { condition } = entity;
  const hand = entity.kind === 'player' ? entity.usedHand : undefined;
  return {
    ...sharedFlags(entity),
    silent: ['boolean', condition.isSilent],
    no_gravity: ['boolean', !condition.hasGravity],
    living_entity_flags: ['byte', bits(hand !== undefined, hand === 'off')],
    player_absorption: ['float', condition.absorption],
    ...effectFields(entity),
  };
}

export const condition = (entity: AnyEntity): Packet => metadata(entity, conditionFields(entity));

export function passengers({ entityId, condition }: AnyEntity): Packet {
  return ['set_passengers', { entityId, passengers: condition.passengers.map((rider) => rider.entityId) }];
}

/** For an entity that has just appeared. A client seats only those that it knows, so each of a pair says it. */
export function rides(entity: AnyEntity): Packet[] {
  const { vehicle, passengers: riders } = entity.condition;
  return [...(vehicle ? [passengers(vehicle)] : []), ...(riders.length > 0 ? [passengers(entity)] : [])];
}
