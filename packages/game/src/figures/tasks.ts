import { type Caller, type CheckedParams, type GameTasks, TaskError } from '@yeow/catalogue';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Drops } from '../drops/index.ts';
import { ITEM_ENTITY } from '../drops/records.ts';
import type { Subject } from '../entities/index.ts';
import type { Subjects } from '../entities/subjects.ts';
import { addTag } from '../entities/tags.ts';
import { bounded } from '../entities/velocity.ts';
import { patched } from '../players/locations.ts';
import type { Projectiles } from '../projectiles/index.ts';
import type { Worlds } from '../worlds/worlds.ts';
import type { Figure } from './figure.ts';
import { configure, type SettingParts, settingsIn } from './settings.ts';
import { entityType } from './types.ts';

interface Parts extends SettingParts {
  readonly worlds: Worlds;
  readonly subjects: Subjects;
  readonly drops: Drops;
  readonly projectiles: Projectiles;
}

type Spawn = CheckedParams<'world.spawnEntity'>;

export function figureTasks(parts: Parts) {
  const { worlds, subjects, figures, drops, items, projectiles, conditions } = parts;

  /** What suits every type. */
  function outfit(subject: Subject, spawn: Spawn): void {
    const { condition } = subject.entity;
    const { customName, customNameVisible, velocity } = spawn;
    if (customName) subject.labels = { ...subject.labels, customName, showsName: customNameVisible ?? false };
    for (const tag of spawn.tags ?? []) addTag(subject, tag);
    if (velocity) subject.velocity = bounded(velocity);
    condition.isGlowing = spawn.glowing ?? false;
    condition.isInvulnerable = spawn.invulnerable ?? false;
    condition.isSilent = spawn.silent ?? false;
    condition.hasGravity = spawn.gravity ?? true;
  }

  function spawnItem(spawn: Spawn, caller: Caller): Eventually<string | null> {
    const world = worlds.get(spawn.world);
    const unfit = settingsIn(spawn).find((name) => name !== 'item');
    if (unfit) throw new TaskError(`"${unfit}" does not suit ${ITEM_ENTITY}`);
    const stack = items.fromPlugin(spawn.item, caller);
    if (!stack) throw new TaskError(`${ITEM_ENTITY} needs an "item"`);
    drops.requireRoom(world, spawn);
    const coming = drops.offer(world, spawn, stack, (item) => outfit(subjects.of(item), spawn), caller);
    return andThen(coming, (item) => {
      if (item) conditions.changed(item);
      return item?.uuid ?? null;
    });
  }

  function prepare(spawn: Spawn, caller: Caller): Figure {
    const world = worlds.get(spawn.world);
    figures.requireRoom(world, spawn);
    const figure = figures.create(world, spawn.type, spawn);
    const { yaw, pitch } = patched(figure.location, spawn, world);
    Object.assign(figure, { yaw, pitch });
    if (figure.type.name === 'text_display') figure.looks = { billboard: 'center' };
    if (spawn.shooter) figure.memory.shooter = subjects.get(spawn.shooter).uuid;
    outfit(subjects.of(figure), spawn);
    configure(parts, figure, spawn, caller);
    return figure;
  }

  function spawnEntity(spawn: Spawn, caller: Caller): Eventually<string | null> {
    const { key, isProjectile } = entityType(spawn.type);
    if (key === ITEM_ENTITY) return spawnItem(spawn, caller);
    const figure = prepare(spawn, caller);
    const comes = isProjectile && spawn.shooter ? projectiles.launch(figure, caller) : figures.spawn(figure, caller);
    return andThen(comes, (hasCome) => (hasCome ? figure.uuid : null));
  }

  return {
    'world.spawnEntity': spawnEntity,
    'entity.getShooter': ({ uuid }) => {
      const entity = subjects.entity(uuid);
      return (entity.kind === 'figure' && entity.memory.shooter) || null;
    },
    'entity.setShooter': ({ uuid, shooter }) => {
      const entity = subjects.entity(uuid);
      if (entity.kind !== 'figure') throw new TaskError(`"shooter" does not suit ${entity.typeKey}`);
      entity.memory.shooter = shooter ? subjects.get(shooter).uuid : undefined;
      figures.save(entity);
    },
    'entity.configure': (settings, caller) => {
      const { entity } = subjects.get(settings.uuid);
      if (entity.kind === 'figure') return configure(parts, entity, settings, caller);
      const unfit = settingsIn(settings).find((name) => name !== 'invisible' || entity.kind === 'item');
      if (unfit) throw new TaskError(`"${unfit}" does not suit ${entity.typeKey}`);
      entity.condition.isInvisible = settings.invisible ?? entity.condition.isInvisible;
      return conditions.changed(entity);
    },
  } satisfies Partial<GameTasks>;
}
