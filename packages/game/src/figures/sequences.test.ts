import { TaskError } from '@yeow/catalogue';
import { expect, test } from 'vitest';
import { allow, refuse, startGame } from '../game.testkit.ts';
import { killableDisk, randomFrom } from '../saving/kill.testkit.ts';

const TYPES = ['pig', 'armor_stand', 'text_display', 'oak_boat', 'item_frame', 'item'];
const WORLDS = ['world', 'arena'];
const SEEDS = Number(process.env.YEOW_SEEDS ?? 2);

/** Follows what a client is told, as it is told. By entity id: how far along x it is, its name, and its riders. */
function believer(client) {
  const [known, chunks] = [new Map(), new Set()];
  const seat = ({ entityId, condition }) => {
    const riders = condition.passengers.map((rider) => rider.entityId).filter((id) => known.has(id));
    if (known.has(entityId)) known.get(entityId).riders = riders;
  };
  client.send = ({ kind, figure, item, figures, entity, entityIds, chunk }) => {
    const one = figure ?? item;
    if (kind === 'changedWorld') for (const each of [known, chunks]) each.clear();
    if (kind === 'chunkShown') chunks.add(`${chunk.x} ${chunk.z}`);
    if (kind === 'chunkHidden') chunks.delete(`${chunk.x} ${chunk.z}`);
    if (kind === 'figureAppeared' || kind === 'itemAppeared') {
      expect(known.has(one.entityId)).toBe(false);
      known.set(one.entityId, { uuid: one.uuid, x: (one.shown ?? one.body).x, name: one.name, riders: [] });
      for (const vehicle of [one, one.condition.vehicle ?? one]) seat(vehicle);
    }
    if (kind === 'figureRestyled' || kind === 'itemNamed') known.get(one.entityId).name = one.name;
    if (kind === 'figurePlaced') known.get(one.entityId).x = one.body.x;
    if (kind === 'figuresMoved') for (const { entityId, shown } of figures) known.get(entityId).x += shown.dx / 4096;
    if (kind === 'passengersChanged') seat(entity);
    if (kind === 'entitiesVanished') for (const id of entityIds) known.delete(id);
  };
  for (const update of client.updates) client.send(update);
  return { known, chunks };
}

test.each([...Array(SEEDS).keys()])('a client and the disk agree with the game after sequence %i', async (seed) => {
  const random = randomFrom(seed);
  const pick = (list) => list[random(list.length)];
  const disk = killableDisk({ seed });
  const { task, call, tick, join, listen } = await startGame({ storage: disk.storage });
  await task('world.create', { name: 'arena' });
  const alex = join('Alex');
  const { known, chunks } = believer(alex);
  await tick(3);

  const uuids = [];
  const verdicts = [];
  const [passing, items] = [new Set(), new Set()];
  const setPersistent = (uuid, persistent) => {
    task('entity.configure', { uuid, persistent });
    passing[persistent ? 'delete' : 'add'](uuid);
  };
  listen('entitySpawn', ({ entity }) => {
    uuids.push(entity);
    return new Promise((resolve) => verdicts.push(resolve));
  });
  const uuid = () => pick(uuids.slice(-12)) ?? 'nobody';
  const spot = () => ({ world: pick(WORLDS), x: pick([9.5, 15.9, 20.5, 47.5, 300]), y: -60 + random(3), z: 12.5 });
  const spawning = (type) => ({ type, ...spot(), ...(type === 'item' && { item: { type: 'shears', amount: 1 } }) });
  const actions = [
    () => task('world.spawnEntity', spawning(pick(TYPES))),
    () => uuids.push(call('world.spawnEntity', spawning(pick(TYPES)))),
    () => verdicts.splice(random(verdicts.length), 1)[0]?.(random(5) ? allow() : refuse()),
    () => verdicts.shift()?.(allow()),
    () => task('entity.teleport', { uuid: uuid(), ...spot() }),
    () => task('entity.addPassenger', { uuid: uuid(), passenger: uuid() }),
    () => task('entity.setVelocity', { uuid: uuid(), x: random(5) - 2, y: 0.3, z: 0 }),
    () => task('entity.setCustomName', { uuid: uuid(), value: `n${random(99)}` }),
    () => setPersistent(uuid(), random(3) > 0),
    () => random(4) || task('entity.remove', { uuid: uuid() }),
    () => random(4) || task('player.teleport', { uuid: alex.uuid, ...spot(), y: -60, z: -8 }),
    () => random(8) || task(pick(['world.unload', 'world.load']), { world: 'arena', name: 'arena' }),
  ];
  const tolerate = (error) => expect(error).toBeInstanceOf(TaskError);
  for (let count = 0; count < 600; count++) {
    Promise.try(pick(actions)).catch(tolerate);
    if (random(3) === 0) await tick();
  }
  for (const verdict of verdicts) verdict(allow());
  await tick(80);
  await task('world.load', { name: 'arena' });
  await tick(80);

  const here = alex.location();
  const all = task('entity.query', { world: here.world }).filter(({ uuid }) => uuid !== alex.uuid);
  const inSight = all.filter(({ location: { x, z } }) => chunks.has(`${x >> 4} ${z >> 4}`));
  const believed = new Map([...known.values()].map((one) => [one.uuid, one]));
  expect([...believed.keys()].sort()).toEqual(inSight.map(({ uuid }) => uuid).sort());
  for (const { uuid, type, name, location } of inSight) {
    const { riders, ...one } = believed.get(uuid);
    expect(one.name).toBe(name);
    expect(riders.flatMap((id) => known.get(id)?.uuid ?? [])).toEqual(task('entity.getPassengers', { uuid }));
    if (type !== 'minecraft:item') expect(one.x).toBeCloseTo(location.x, 2);
  }

  const lasting = (kit) =>
    kit
      .task('entity.query', { world: null })
      .filter(({ uuid }) => uuid !== alex.uuid && !passing.has(uuid))
      .map(({ uuid, type, name, location: { world, x }, vehicle }) => {
        const seat = passing.has(vehicle) || items.has(vehicle) ? null : vehicle;
        return [uuid, type, name, world, ...(items.has(uuid) ? [] : [x, seat])].join();
      })
      .sort();
  // Or the unloading would move him, and bring other chunks to life.
  await task('player.teleport', { uuid: alex.uuid, x: 0, y: -60, z: -8 });
  await tick(80);
  for (const { uuid } of task('entity.query', { world: null, type: 'item' })) items.add(uuid);
  const before = lasting({ task });
  expect(before.length).toBeGreaterThan(5);
  await task('world.unload', { world: 'arena' });
  await tick(2);
  await task('world.load', { name: 'arena' });
  expect(lasting({ task })).toEqual(before);
  await task('world.save');
  const after = await startGame({ storage: (await disk.afterKill()).storage });
  await after.task('world.load', { name: 'arena' });
  expect(lasting(after)).toEqual(before);
});
