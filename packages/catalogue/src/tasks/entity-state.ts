import type { TaskFamily } from '../declare.ts';
import { entitySettings } from '../entity-values.ts';
import { bool, done, int, limited, list, nullable, optional } from '../shapes.ts';
import { uuid } from '../values.ts';

const flag = { uuid, value: bool };
const ticks = { uuid, value: limited(int, { maximum: 2 ** 31 - 1 }) };
const pair = { uuid, passenger: uuid };

export const entityStateTasks = {
  'entity.isGlowing': { doc: 'As set, whatever its effects.', params: { uuid }, result: bool },
  'entity.setGlowing': { doc: "Outlines it, in its team's colour.", params: flag, result: done },
  'entity.isInvulnerable': { doc: 'As set, whatever the game mode.', params: { uuid }, result: bool },
  'entity.setInvulnerable': {
    doc: 'Then only the void and `/kill` hurt it.',
    params: flag,
    result: done,
  },
  'entity.isSilent': { doc: 'Whether it makes no sound.', params: { uuid }, result: bool },
  'entity.setSilent': { doc: 'Stops its sounds, or allows them.', params: flag, result: done },
  'entity.hasGravity': { doc: 'True unless it has been turned off.', params: { uuid }, result: bool },
  'entity.setGravity': { doc: 'Without gravity it stays at its height.', params: flag, result: done },
  'entity.getFireTicks': { doc: 'How long it will burn.', params: { uuid }, result: int },
  'entity.setFireTicks': { doc: '0 or less puts it out.', params: ticks, result: done },
  'entity.getTicksLived': {
    doc: "Counts while its chunk is loaded. A player's counts from the join.",
    params: { uuid },
    result: int,
  },
  'entity.setTicksLived': {
    doc: 'At least 1. What expires, such as a dropped item, goes by this.',
    params: { uuid, value: limited(ticks.value, { minimum: 1 }) },
    result: done,
  },
  'entity.getPassengers': { doc: 'Those who ride it.', params: { uuid }, result: list(uuid) },
  'entity.getVehicle': { doc: 'What it rides.', params: { uuid }, result: nullable(uuid) },
  'entity.addPassenger': {
    doc: 'Seats `passenger` on it, from wherever that is. False if that would make a ring, or a move was cancelled.',
    params: pair,
    result: bool,
  },
  'entity.removePassenger': { doc: 'False if `passenger` does not ride it.', params: pair, result: bool },
  'entity.getShooter': {
    doc: 'Who is blamed for a projectile or for TNT. They may be gone.',
    params: { uuid },
    result: nullable(uuid),
  },
  'entity.setShooter': {
    doc: 'Null blames nobody. An error for a player or a dropped item.',
    params: { uuid, shooter: optional(uuid) },
    result: done,
  },
  'entity.configure': {
    doc: 'Changes the [settings](entities.md#settings) that are given. One that does not suit its type is an error, and then none is changed.',
    params: { uuid, ...entitySettings },
    result: done,
  },
} as const satisfies TaskFamily<'entity'>;
