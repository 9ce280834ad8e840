import { expect, test } from 'vitest';
import { ENTITY_TYPES } from '../figures/index.ts';
import { MAX_FIGURES_PER_CHUNK } from '../figures/limits.ts';
import { allow, refuse, settle } from '../game.testkit.ts';
import { FLOOR, startField } from '../mobs/field.testkit.ts';
import { MAX_HITS } from './flight.ts';
import { MAX_LAUNCHES_PER_TICK, PLAYERS_SHARE } from './hands.ts';
import { STUCK_LIFE_TICKS } from './lodging.ts';

const EAST = { yaw: -90, pitch: 0 };

/** Ann looks east, at a wall at x 12. Nothing strays. */
async function startRange() {
  const field = await startField({ random: () => 0.5 });
  const { ann, task, fill, run, spawn } = field;
  const { uuid } = ann;
  task('world.setGameRule', { rule: 'naturalRegeneration', value: 'false' });
  fill('stone', [12, 0, -1], [12, 3, 1]);
  ann.does.move({ look: EAST, onGround: true });
  const use = () => ann.does.useItem(1, 'main', EAST);
  const hold = (type, amount = 1, meta?) => task('player.setItemInMainHand', { uuid, item: { type, amount, meta } });
  const quiver = (amount, type = 'arrow') => task('player.setItemInOffHand', { uuid, item: { type, amount } });
  return {
    ...field,
    use,
    hold,
    quiver,
    held: () => task('player.getItemInMainHand', { uuid }),
    arrows: () => task('player.getItemInOffHand', { uuid })?.amount ?? 0,
    health: (who = uuid) => task('entity.getHealth', { uuid: who }),
    flying: () =>
      ann
        .got('figureAppeared')
        .flatMap(({ figure }) => (figure.type.isProjectile && !figure.isRemoved ? [figure] : [])),
    fire: (type, speed = 2, more = {}) =>
      spawn(type, 2.5, 0.5, { y: FLOOR + 1.5, velocity: { x: speed, y: 0, z: 0 }, ...more }),
    shoot(ticks = 20) {
      use();
      run(ticks);
      ann.does.releaseItem();
    },
  };
}

test('a full draw costs an arrow and a use, and deals a critical hit in the name of the shooter', async () => {
  const { ann, hold, quiver, shoot, run, arrows, held, spawn, listen, flying } = await startRange();
  const golem = spawn('iron_golem', 3.5, 0.5);
  const blows = listen('entityDamage', () => allow());
  hold('bow');
  shoot();
  quiver(2);
  shoot(2);
  expect(flying()).toEqual([]);
  shoot();
  const [arrow] = flying();
  run(2);
  expect(blows.heard).toMatchObject([{ entity: golem, damage: 6 + 2, attacker: ann.uuid, projectile: arrow.uuid }]);
  expect([arrows(), held().meta.damage, flying()]).toEqual([1, 1, []]);
});

test('Power, Punch, Flame and Infinity each do their part', async () => {
  const { hold, quiver, shoot, run, arrows, spawn, health, task, at } = await startRange();
  const [plain, struck] = [0, 1].map((n) => spawn('ravager', 3.5, 0.5 + 8 * n, { maxHealth: 100 }));
  hold('bow', 1, { enchantments: { power: 5, flame: 1, infinity: 1 } });
  quiver(1);
  shoot();
  run(1);
  expect([health(plain), arrows()]).toEqual([100 - 15 - 4, 1]);
  expect(task('entity.getFireTicks', { uuid: plain })).toBeGreaterThan(90);
  for (const uuid of [plain, struck]) task('entity.remove', { uuid });
  const [near, far] = [0, 2].map((punch) => {
    const zombie = spawn('zombie', 2.5, 0.5);
    hold('bow', 1, { enchantments: { infinity: 1, ...(punch && { punch }) } });
    shoot();
    run(20);
    const { x } = at(zombie);
    task('entity.remove', { uuid: zombie });
    return x;
  });
  expect(far).toBeGreaterThan(near + 2);
});

test('an arrow sticks, falls when its block goes, and is picked up once, if it was paid for', async () => {
  const { ann, join, hold, quiver, shoot, run, tick, fill, flying, fire, task } = await startRange();
  const bob = join('Bob');
  await tick(3);
  bob.walk(0.5, 3.5);
  hold('bow');
  quiver(1);
  shoot();
  fire('arrow');
  run(20);
  expect(flying().map(({ body, looks }) => [body.x.toFixed(1), looks.isStuck])).toEqual(
    [0, 1].map(() => ['12.0', true]),
  );
  fill('air', [12, 0, -1], [12, 3, 1]);
  run(20);
  expect(flying().map(({ body }) => Math.round(body.y))).toEqual([FLOOR, FLOOR]);
  for (const client of [ann, bob]) client.walk(11.5);
  run(8);
  const carried = [ann, bob].flatMap(({ uuid }) => [0, 1].map((slot) => task('inventory.getItem', { uuid, slot })));
  expect(carried.filter((item) => item?.type === 'minecraft:arrow')).toMatchObject([{ amount: 1 }]);
  expect(flying()).toHaveLength(1);
  run(STUCK_LIFE_TICKS);
  expect(flying()).toEqual([]);
});

test('a launch that is cancelled or overtaken uses nothing up', async () => {
  const { ann, hold, held, quiver, arrows, use, shoot, listen, flying, task } = await startRange();
  const { heard, answer, outcomes } = listen('projectileLaunch');
  hold('snowball', 3);
  use();
  expect(heard).toMatchObject([{ projectileType: 'minecraft:snowball', shooter: ann.uuid }]);
  expect(task('entity.getVelocity', { uuid: heard[0].entity }).x).toBeCloseTo(1.5);
  await answer(refuse());
  expect(held().amount).toBe(3);
  hold('bow');
  quiver(1);
  shoot();
  quiver(1, 'stick');
  await answer();
  expect([arrows(), held().meta?.damage, flying(), outcomes[1].cancelled]).toEqual([1, undefined, [], true]);
});

test('nothing tunnels through a pane or a body', async () => {
  const { fire, put, run, listen, spawn } = await startRange();
  const { heard } = listen('projectileHit', () => allow());
  put('glass_pane', [7, 1, 0], { north: true, south: true });
  fire('arrow', 10);
  run(1);
  const zombie = spawn('zombie', 5.5, 0.5);
  fire('arrow', 10);
  run(1);
  const hitBlock = { x: 7, y: FLOOR + 1, z: 0, type: 'minecraft:glass_pane', face: 'west' };
  expect(heard).toMatchObject([
    { hitEntity: null, hitBlock, shooter: null, velocity: { x: 10 } },
    { hitEntity: zombie },
  ]);
});

test('a projectile waits for the verdict, and passes an entity if it is cancelled or the entity is gone', async () => {
  const { fire, tick, listen, spawn, at, health, task } = await startRange();
  const [first, second] = [4.5, 6.5].map((x) => spawn('zombie', x, 0.5));
  const { heard, answer } = listen('projectileHit');
  const arrow = fire('arrow');
  await tick(10);
  expect([heard.length, Math.floor(at(arrow).x)]).toEqual([1, 4]);
  await answer(refuse());
  await tick(5);
  task('entity.remove', { uuid: second });
  await answer();
  await tick(5);
  expect([health(first), heard.map(({ hitEntity }) => hitEntity)]).toEqual([20, [first, second, null]]);
  task('entity.remove', { uuid: arrow });
  await answer();
});

test('an arrow whose damage is refused bounces off, and is not lost', async () => {
  const { fire, run, listen, spawn, flying } = await startRange();
  spawn('zombie', 4.5, 0.5);
  const { heard } = listen('entityDamage', refuse);
  fire('arrow');
  run(30);
  expect([heard.length, flying()[0].looks.isStuck, flying()[0].body.x < 4]).toEqual([1, true, true]);
});

test('hits that await a verdict and throws in one tick are bounded', async () => {
  const { fire, run, listen, hold, held, use } = await startRange();
  hold('snowball', 16);
  for (let count = 0; count < 10; count++) use();
  expect(held().amount).toBe(16 - MAX_LAUNCHES_PER_TICK);
  const { heard, answer } = listen('projectileHit');
  for (let count = 0; count < MAX_HITS; count++) fire('snowball');
  run(20);
  expect(heard).toHaveLength(MAX_HITS);
  await answer();
  run(20);
  expect(heard).toHaveLength(MAX_HITS + 1);
});

test('a pearl teleports its thrower for 5 damage, and has a cooldown', async () => {
  const { ann, hold, held, use, run, listen, health } = await startRange();
  const { heard } = listen('playerTeleport', () => allow());
  hold('ender_pearl', 5);
  use();
  run(19);
  use();
  expect([held().amount, ann.got('cooldown').map(({ ticks }) => ticks)]).toEqual([4, [20, 1]]);
  expect([heard.map(({ cause }) => cause), health()]).toEqual([['ENDER_PEARL'], 15]);
  expect(ann.location().x).toBeCloseTo(11.65, 1);
});

test.each([
  ['under a low roof', [8, 1, -1], [11, 1, 1], 0.9, { x: 1.5, y: 0.1, z: 0 }],
  ['into a corner', [8, 0, 1], [11, 3, 1], 1.2, { x: 1.5, y: 0, z: 0.11 }],
])('a pearl thrown %s leaves its thrower in no block', async (_, from, to, height, velocity) => {
  const { ann, fill, spawn, run, blockAt } = await startRange();
  fill('stone', from, to);
  spawn('ender_pearl', 6.5, 0.5, { y: FLOOR + height, velocity, shooter: ann.uuid });
  run(10);
  const { x, y, z } = ann.location();
  const corners = [-0.3, 0.3].flatMap((side) => [0, 1, 1.8].map((up) => [x + side, y + up, z + side].map(Math.floor)));
  expect([x > 6, new Set(corners.map((corner) => blockAt(...corner)))]).toEqual([true, new Set(['air'])]);
});

test('players cannot take the last of the room for entities', async () => {
  const { ann, hold, held, use, spawn } = await startRange();
  for (let count = 0; count < MAX_FIGURES_PER_CHUNK * PLAYERS_SHARE; count++) spawn('marker', 5, 5);
  hold('egg');
  use();
  expect(held()?.amount).toBe(1);
  hold('pig_spawn_egg');
  ann.click(2, FLOOR - 1, 0);
  expect([held()?.amount, typeof spawn('zombie', 5, 5)]).toEqual([1, 'string']);
});

test.each(['projectileHit', 'playerTeleport', 'death', 'border'])(
  'a pearl that is stopped by a %s does nothing',
  async (what) => {
    const { ann, hold, use, run, listen, health, task, flying } = await startRange();
    hold('ender_pearl');
    use();
    if (what === 'death') {
      task('entity.setHealth', { uuid: ann.uuid, value: 0 });
      ann.does.respawn();
      await settle();
    } else if (what === 'border') task('world.setBorderSize', { size: 10 });
    else listen(what, refuse);
    run(20);
    expect([ann.location().x < 1, health(), flying()]).toEqual([true, 20, []]);
  },
);

test('a snowball knocks back for no damage, a bottle gives orbs, and a potion splashes by distance', async () => {
  const { ann, hold, use, run, spawn, at, health, fire, task } = await startRange();
  const pig = spawn('zombie', 3.5, 0.5);
  hold('snowball');
  use();
  run(15);
  expect([health(pig), at(pig).x > 4]).toEqual([20, true]);
  task('entity.remove', { uuid: pig });
  fire('experience_bottle');
  run(10);
  expect(ann.got('figureAppeared').some(({ figure }) => figure.type.name === 'experience_orb')).toBe(true);
  const cows = [4, 6, 11].map((x) => spawn('cow', x, 0.5));
  const item = { type: 'splash_potion', amount: 1, meta: { potionEffects: [{ type: 'speed', duration: 1000 }] } };
  spawn('splash_potion', 4, 0.5, { y: FLOOR + 2, item });
  run(10);
  const ticks = cows.map((uuid) => task('entity.getActivePotionEffects', { uuid })[0]?.duration ?? 0);
  expect(ticks.map((left) => Math.round(left / 100))).toEqual([10, 4, 0]);
});

test('a fireball flies straight and explodes, and every type raises its hit and ends', async () => {
  const { fire, run, tick, listen, flying } = await startRange();
  const { heard } = listen('projectileHit', () => allow());
  const blasts = listen('entityExplode', refuse);
  fire('fireball', 0.1);
  await tick(25);
  expect([heard[0].y, blasts.heard.length]).toEqual([FLOOR + 1.5, 1]);
  const types = [...ENTITY_TYPES.values()].filter(
    ({ isProjectile, name }) => isProjectile && name !== 'fishing_bobber',
  );
  for (const { name } of types) fire(name);
  run(10);
  expect(heard).toHaveLength(1 + types.length);
  expect(flying().map(({ type }) => type.name)).toEqual(['arrow', 'spectral_arrow']);
});
