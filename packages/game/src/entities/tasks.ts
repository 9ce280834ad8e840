import type { GameTasks } from '@yeow/catalogue';
import type { Items } from '../items/index.ts';
import { keyOf } from '../materials/materials.ts';
import { PLAYER_ENTITY } from '../players/subject.ts';
import type { Worlds } from '../worlds/worlds.ts';
import { snapshotOf } from './snapshot.ts';
import type { Labels, Subject } from './subject.ts';
import type { Subjects } from './subjects.ts';
import { addTag, removeTag } from './tags.ts';

interface Parts {
  readonly worlds: Worlds;
  readonly items: Items;
  readonly subjects: Subjects;
}

export function entityTasks({ worlds, items, subjects }: Parts) {
  function relabel(uuid: string, changes: Partial<Labels>): void {
    const subject = subjects.get(uuid);
    subject.labels = { ...subject.labels, ...changes };
  }

  return {
    'entity.get': ({ uuid }) => {
      const subject = subjects.find(uuid);
      return subject ? { uuid: subject.uuid } : null;
    },
    'entity.snap': ({ uuid }) => snapshotOf(subjects.get(uuid)),
    'entity.query': ({ world, type, tags, near }) => {
      const where = world ? [worlds.get(world)] : worlds.all;
      const key = type && keyOf(type);
      const isNear = ({ location: { x, y, z } }: Subject) =>
        !near || Math.hypot(x - near.x, y - near.y, z - near.z) <= near.radius;
      return [...subjects.players(where), ...(key === PLAYER_ENTITY ? [] : subjects.others(where, near))]
        .filter((one) => (!key || one.type === key) && isNear(one))
        .filter(({ labels }) => (tags ?? []).every((tag) => labels.tags.has(tag)))
        .map(snapshotOf);
    },
    'world.getEntities': ({ world }) => {
      const where = [worlds.get(world)];
      return [...subjects.players(where), ...subjects.others(where)].map(({ uuid }) => uuid);
    },
    'world.getNearbyEntities': ({ world, x, y, z, radius }) => {
      const where = [worlds.get(world)];
      const reachesIn = ({ box }: Subject) =>
        [x, y, z].every((at, axis) => (box[axis] as number) < at + radius && (box[axis + 3] as number) > at - radius);
      return [...subjects.players(where), ...subjects.others(where, { x, y, z, radius })]
        .filter(reachesIn)
        .map(({ uuid }) => uuid);
    },

    'entity.getType': ({ uuid }) => subjects.get(uuid).type,
    'entity.getName': ({ uuid }) => subjects.get(uuid).name,
    'entity.getItem': ({ uuid }) => items.toPlugin(subjects.get(uuid).stack),
    'entity.isDead': ({ uuid }) => subjects.get(uuid).isDead,
    'entity.remove': ({ uuid }) => subjects.get(uuid).remove(),

    'entity.getWorld': ({ uuid }) => subjects.get(uuid).location.world,
    'entity.getLocation': ({ uuid }) => subjects.get(uuid).location,
    'entity.isOnGround': ({ uuid }) => subjects.get(uuid).isOnGround,
    'entity.getBoundingBox': ({ uuid }) => {
      const [minX, minY, minZ, maxX, maxY, maxZ] = subjects.get(uuid).box;
      return { minX, minY, minZ, maxX, maxY, maxZ };
    },
    'entity.teleport': (params, caller) => subjects.get(params.uuid).teleport(params, caller),
    'entity.getVelocity': ({ uuid }) => ({ ...subjects.get(uuid).velocity }),
    'entity.setVelocity': (params) => subjects.push(subjects.entity(params.uuid), params),

    'entity.getCustomName': ({ uuid }) => subjects.get(uuid).labels.customName,
    'entity.setCustomName': ({ uuid, value }) => relabel(uuid, { customName: value ?? '' }),
    'entity.setCustomNameVisible': ({ uuid, value }) => relabel(uuid, { showsName: value }),
    'entity.getTags': ({ uuid }) => [...subjects.get(uuid).labels.tags],
    'entity.hasTag': ({ uuid, tag }) => subjects.get(uuid).labels.tags.has(tag),
    'entity.addTag': ({ uuid, tag }) => addTag(subjects.get(uuid), tag),
    'entity.removeTag': ({ uuid, tag }) => removeTag(subjects.get(uuid), tag),
  } satisfies Partial<GameTasks>;
}
