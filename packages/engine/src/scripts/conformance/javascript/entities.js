import { EffectTypes, EntityDamageCause, EntityTypes, EquipmentSlot, ItemStack } from '@yeow/script-api';
import { act, at, failure, on, overworld, playerNamed, say } from './harness.js';

const types = (entities) => entities.map(({ typeId }) => typeId);

export async function spawning() {
  on(world.afterEvents.entitySpawn, ({ entity, cause }) => say('spawned', entity.typeId, entity.isValid, cause));
  const zombie = overworld.spawnEntity('zombie', at(8.5, -60, 8.5), { maxHealth: 30, initialRotation: 90 });
  const cow = overworld.spawnEntity(EntityTypes.get('cow'), at(8.5, -60, 11.5));
  zombie.isGlowing = true;
  zombie.getComponent('equippable').setEquipment(EquipmentSlot.Head, new ItemStack('iron_helmet'));
  const helmet = zombie.getComponent('equippable').getEquipment(EquipmentSlot.Head);
  say('made', zombie.getComponent('health').effectiveMax, zombie.getRotation().y, zombie.isGlowing, helmet.typeId);
  say('families', types(overworld.getEntities({ families: ['mob'], excludeFamilies: ['monster'] })));
  const hits = overworld.getEntitiesFromRay(at(8.5, -59.5, 5), at(0, 0, 1));
  say('ray', ...hits.map(({ entity, distance }) => [entity.typeId, distance.toFixed(2)]));
  say('riding', cow.getComponent('rideable').addRider(zombie), zombie.getComponent('riding').entityRidingOn === cow);
  say(
    'refused',
    failure(() => overworld.spawnEntity('cheese', at(0, -60, 0))),
    failure(() => cow.configure({ text: 'Moo' })),
  );
  zombie.configure({ equipment: { mainHand: new ItemStack('bow'), head: null } });
  const arrow = overworld.spawnEntity('arrow', at(8.5, -50, 8.5), { shooter: cow, velocity: at(0, 2, 0) });
  const worn = (slot) => zombie.getComponent('equippable').getEquipment(slot);
  say('wears', worn(EquipmentSlot.Mainhand).typeId, !worn(EquipmentSlot.Head));
  say('shot', arrow.getComponent('projectile').owner === cow, arrow.getVelocity().y);
  say('sent', cow.setTarget(at(0, -60, 0), 2));
  arrow.remove();
  zombie.remove();
  cow.remove();
  await system.waitTicks(1);
}

export function effects() {
  const alex = playerNamed('Alex');
  const speed = alex.addEffect(EffectTypes.get('speed'), 100, { amplifier: 1 });
  say('added', speed.typeId, speed.amplifier, speed.duration, types(alex.getEffects()));
  say('removed', alex.removeEffect('speed'), alex.removeEffect('speed'), speed.isValid, alex.getEffect('speed'));
}

export async function fighting() {
  const pig = overworld.spawnEntity('pig', at(1.5, -60, 0.5));
  pig.addTag('victim');
  on(world.beforeEvents.entityHurt, (event) => {
    event.damage = 50;
  });
  on(world.beforeEvents.entityDeath, (event) => {
    event.drops = [new ItemStack('diamond', 2)];
    event.experience = 0;
  });
  on(world.afterEvents.entityHurt, ({ damage, damageSource }) => say('hurt', damage, damageSource.cause), {
    entityTypes: ['pig'],
  });
  on(world.afterEvents.entityDie, ({ deadEntity, damageSource }) =>
    say('died', deadEntity === pig, damageSource.cause, damageSource.damagingEntity.name),
  );
  say('applied', pig.applyDamage(3, { cause: EntityDamageCause.lava }), pig.getComponent('health').currentValue);
  await act();
  const [loot] = overworld.getEntities({ type: 'item', location: pig.location, maxDistance: 2 });
  say('loot', loot.getComponent('item').itemStack.typeId);
  loot.remove();
  pig.remove();
}

export async function explosions() {
  const [spared, broken] = [at(24, -60, 24), at(25, -60, 25)];
  for (const place of [spared, broken]) overworld.setBlockType(place, 'glass');
  on(world.beforeEvents.explosion, (event) =>
    event.setImpactedBlocks(event.getImpactedBlocks().filter(({ x, y }) => x === 25 && y === -60)),
  );
  on(world.afterEvents.blockExplode, ({ block, explodedBlockPermutation, source }) =>
    say('broke', block.location, explodedBlockPermutation.type.id, source.typeId, source.isValid),
  );
  overworld.spawnEntity('tnt', at(24.5, -60, 25.5), { fuse: 1 });
  await system.waitTicks(4);
  say('left', overworld.getBlock(spared).typeId, overworld.getBlock(broken).typeId);
  for (const item of overworld.getEntities({ type: 'item' })) item.remove();
}

export async function namedTasks() {
  const alex = playerNamed('Alex');
  system.callTask('player.setItemInOffHand', { uuid: alex, item: new ItemStack('bread', 2) });
  say('read', system.callTask('player.getItemInOffHand', { uuid: alex }).amount, system.callTask('world.getAll'));
  system.callTask('player.setItemInOffHand', { uuid: alex, item: null });
  say('nested', system.callTask('entity.query', { world: overworld, tags: [], near: { ...at(0, 0, 0), radius: 1 } }));
  await system.callTaskAsync('store.set', { key: '$', value: 'kept' });
  say('awaited', (await system.callTaskAsync('store.list', { prefix: '$' })).entries);
  say(
    'refused',
    failure(() => system.callTask('store.get', { key: '$' })),
    failure(() => system.callTask('event.subscribe')),
    failure(() => system.callTask('entity.get', { uuid: world })),
  );
}
