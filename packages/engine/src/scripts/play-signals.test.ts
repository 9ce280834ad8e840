import { expect, test } from 'vitest';
import { startWith } from './signals.testkit.ts';

declare const world, system, before, after, say, xyz;

const AHEAD = { yaw: 0, pitch: 40 };

test('clicks, blows, heals and deaths name who did what, also once they are gone', async () => {
  const { join, heard, task, figureSeenBy, tick } = await startWith(() => {
    const who = (entity) => entity && `${entity.name ?? entity.typeId}${entity.isValid ? '' : '(gone)'}`;
    before.playerInteractEntity.subscribe((event) => {
      event.cancel = event.target.hasTag('safe');
    });
    after.playerInteractWithEntity.subscribe(({ player, target }) => say('used', who(player), who(target)));
    after.entityHitEntity.subscribe((hit) => say('hit', who(hit.damagingEntity), who(hit.hitEntity)));
    after.entityHitEntity.subscribe(() => say('by a zombie'), { entityTypes: ['zombie'] });
    after.entityHurt.subscribe(() => say('by a fall'), { allowedDamageCauses: ['fall'] });
    after.entityDie.subscribe(({ deadEntity, damageSource: { cause, damagingEntity } }) =>
      say('died', who(deadEntity), cause, who(damagingEntity)),
    );
    before.playerDeath.subscribe((event) => {
      event.drops = event.drops.filter(({ typeId }) => typeId !== 'minecraft:bread');
    });
    before.entityHeal.subscribe((event) => {
      event.healing = 1;
    });
    after.entityHeal.subscribe(({ healedEntity, healing }) => say('healed', who(healedEntity), healing), {
      allowedHealCauses: ['Heal'],
    });
  });
  const alex = join('Alex');
  task('world.setDifficulty', { value: 'normal' });
  alex.hold('bread');
  alex.hold('apple', 1);
  task('player.setGamemode', { uuid: alex.uuid, value: 'survival' });
  const spawn = (type, tags = []) => task('world.spawnEntity', { type, x: 1.5, y: -60, z: 0.5, tags });
  const [cow, safe, zombie] = [spawn('cow'), spawn('cow', ['safe']), spawn('zombie')];
  await tick(2);
  const idOf = (uuid) => figureSeenBy(alex, uuid).entityId;
  for (const uuid of [safe, cow]) {
    alex.does.useOnEntity(idOf(uuid), 'main');
    alex.does.attack(idOf(uuid));
  }
  expect(await heard()).toEqual(['used Alex minecraft:cow', 'hit Alex minecraft:cow']);
  expect(task('entity.getHealth', { uuid: safe })).toBe(10);

  task('entity.addPotionEffect', { uuid: cow, type: 'instant_health', duration: 1, amplifier: 0 });
  expect(await heard()).toEqual(['healed minecraft:cow 1']);

  task('entity.damage', { uuid: alex.uuid, amount: 99, damager: zombie });
  task('entity.remove', { uuid: zombie });
  expect((await heard()).sort()).toEqual([
    'by a zombie',
    'died Alex entityAttack minecraft:zombie(gone)',
    'hit minecraft:zombie(gone) Alex',
  ]);
  const dropped = task('entity.query', { type: 'item' }).map(({ uuid }) => task('entity.getItem', { uuid }).type);
  expect(dropped).toEqual(['minecraft:apple']);
});

test('a script shoots, and a mob is given another target', async () => {
  const { join, heard, task, cue, tick } = await startWith(() => {
    const overworld = world.getDimension('overworld');
    system.afterEvents.scriptEventReceive.subscribe(({ message }) => {
      const ball = overworld.spawnEntity('snowball', { x: 4.5, y: -57, z: Number(message) });
      ball.getComponent('projectile').owner = world.getAllPlayers()[0];
      ball.getComponent('projectile').shoot({ x: 0, y: -2, z: 0 });
    });
    after.projectileHitBlock.subscribe((event) => {
      const { block, face, faceLocation } = event.getBlockHit();
      say(event.projectile.typeId, event.source.name, xyz(block), face, xyz(faceLocation), xyz(event.hitVector));
    });
    after.projectileHitEntity.subscribe((event) => say(event.getEntityHit().entity.typeId, event.projectile.isValid));
    before.entityTarget.subscribe((event) => {
      [event.target] = overworld.getEntities({ type: 'cow' });
    });
    after.entityTarget.subscribe(({ entity, target }) => say('hunts', target.typeId, entity.target === target));
  });
  const alex = join('Alex');
  task('world.spawnEntity', { type: 'cow', x: 4.5, y: -60, z: 8.5 });
  await cue('shoot', '4.5');
  await cue('shoot', '8.5');
  await tick(2);
  expect(await heard()).toEqual(['minecraft:snowball Alex 4,-61,4 Up 0.5,1,0.5 0,-1,0', 'minecraft:cow false']);
  const uuid = task('world.spawnEntity', { type: 'zombie', x: 14.5, y: -60, z: 0.5 });
  task('entity.setTarget', { uuid, targetUuid: alex.uuid, speed: 1 });
  expect(await heard()).toEqual(['hunts minecraft:cow true']);
});

test('meals, buckets, flow and growth are heard, and can be changed or refused', async () => {
  const { join, heard, task, set, blockAt, tick } = await startWith(() => {
    before.foodLevelChange.subscribe((event) => {
      event.newFoodLevel = 7;
    });
    after.itemCompleteUse.subscribe(({ source, itemStack }) => say('ate', source.name, itemStack.typeId));
    after.playerBucketEmpty.subscribe(({ block, fluid }) => say('poured', fluid, xyz(block)));
    before.playerBucketFill.subscribe((event) => {
      event.cancel = true;
    });
    before.fluidFlow.subscribe((event) => {
      event.cancel = event.block.z !== 3 || event.block.x !== 0;
    });
    after.fluidFlow.subscribe((flow) => say('flowed', xyz(flow.sourceBlock), xyz(flow.block), flow.oldTypeId));
    after.blockGrow.subscribe(({ newPermutation }) => say('grew', newPermutation.getState('age') > 0));
    before.playerBreakBlock.subscribe((event) => {
      event.dropItems = false;
    });
  });
  const alex = join('Alex');
  const { uuid } = alex;
  task('world.setDifficulty', { value: 'normal' });
  task('world.setGameRule', { rule: 'randomTickSpeed', value: 0 });
  task('player.setGamemode', { uuid, value: 'survival' });
  const hold = (type) => task('player.setItemInMainHand', { uuid, item: { type, amount: 1 } });
  task('player.setFood', { uuid, value: 5 });
  hold('bread');
  alex.does.useItem(1);
  await tick(34);
  expect([await heard(), task('player.getFood', { uuid })]).toEqual([['ate Alex minecraft:bread'], 7]);

  hold('water_bucket');
  for (const _ of ['empty', 'fill']) alex.does.useItem(2, 'main', AHEAD);
  await tick(12);
  expect(await heard()).toEqual(['poured minecraft:water 0,-60,2', 'flowed 0,-60,2 0,-60,3 minecraft:air']);
  expect([blockAt(0, -60, 2), blockAt(1, -60, 2)]).toEqual(['water', 'air']);

  set(2, -61, 0, 'farmland');
  set(2, -60, 0, 'wheat');
  hold('bone_meal');
  alex.click(2, -60, 0);
  expect(await heard()).toEqual(['grew true']);
  alex.dig(2, -60, 0);
  expect([blockAt(2, -60, 0), task('entity.query', { type: 'item' })]).toEqual(['air', []]);
});

test('events that a subscription turns away do not crowd out those that it asks for', async () => {
  const script = () => {
    const cow = world.getDimension('overworld').spawnEntity('cow', { x: 0, y: -60, z: 0 });
    after.entityHitEntity.subscribe(() => say('hit'));
    after.entityHurt.subscribe(() => say('fell'), { allowedDamageCauses: ['fall'] });
    after.entityHurt.subscribe(() => say('hurt'), { entities: [cow] });
    after.entityDie.subscribe(() => say('a cow died'), { entityTypes: ['cow'] });
    after.entityDie.subscribe(() => say('a player died'), { entityTypes: ['player'] });
  };
  const { heard, task } = await startWith(script, { budget: { maxAfterEventOccurrencesPerScript: 8 } });
  const [cow] = task('world.getEntities', {});
  const spawn = () => task('world.spawnEntity', { type: 'pig', x: 1.5, y: -60, z: 0.5 });
  for (let count = 0; count < 10; count++) task('entity.damage', { uuid: spawn(), amount: 99, type: 'lava' });
  task('entity.damage', { uuid: spawn(), amount: 1, type: 'fall' });
  task('entity.damage', { uuid: cow, amount: 99, damager: spawn() });
  expect((await heard()).sort()).toEqual(['a cow died', 'fell', 'hit', 'hurt']);
});
