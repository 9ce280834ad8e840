import type { HandlerResult } from '@yeow/catalogue';
import { isLiving } from './any-entity.ts';
import type { Subject } from './subject.ts';

export function snapshotOf(subject: Subject): HandlerResult<'entity.snap'> {
  const { uuid, type, name, location, isOnGround, isDead, gameMode: gamemode = null, level = null } = subject;
  const { customName, tags } = subject.labels;
  const { entity, velocity } = subject;
  const { fireTicks, vehicle } = entity.condition;
  const { health = null, maxHealth = null } = isLiving(entity) ? entity : {};
  const state = { velocity: { ...velocity }, health, maxHealth, fireTicks, vehicle: vehicle?.uuid ?? null };
  return { uuid, type, name, customName, location, isOnGround, isDead, tags: [...tags], gamemode, level, ...state };
}
