import { expect, test } from 'vitest';
import { startStage } from './stage.testkit.ts';

test('fire, rides, turns, settings and data of entities that are no players', async () => {
  const { run, join, tick, figureSeenBy } = await startStage();
  const client = join('Alex');
  const got = await run(({ world }) => {
    const overworld = world.getDimension('overworld');
    const [alex] = world.getAllPlayers();
    const spawn = (type, z, options?) => overworld.spawnEntity(type, { x: 0.5, y: -60, z }, options);
    const failure = (call) => {
      try {
        call();
      } catch (error) {
        return error.name;
      }
    };
    const [zombie, boat] = [spawn('zombie', 4.5), spawn('oak_boat', 30.5)];
    const sign = spawn('text_display', -9, { text: '§a<red>Shop' });
    const fire = () => zombie.getComponent('onfire')?.onFireTicksRemaining ?? 'out';
    const seen = (options?) => alex.getEntitiesFromViewDirection(options).map(({ entity }) => entity.typeId);
    const seats = boat.getComponent('rideable');
    const wall = () => overworld.setBlockType({ x: 0, y: -59, z: 2 }, 'stone');
    zombie.setDynamicProperty('wave', 3);
    zombie.lookAt({ x: 9, y: -58, z: 4.5 });
    return {
      sign: sign.id,
      fire: [
        zombie.setOnFire(2),
        zombie.setOnFire(1),
        fire(),
        zombie.extinguishFire(),
        zombie.extinguishFire(),
        fire(),
      ],
      ray: [
        seen(),
        seen({ maxDistance: 3 }),
        seen({ excludeTypes: ['zombie'] }),
        wall() ?? seen(),
        seen({ ignoreBlockCollision: true }),
      ],
      turned: zombie.getRotation().y,
      wave: zombie.getDynamicProperty('wave'),
      families: zombie.getComponent('type_family').getTypeFamilies(),
      hunts: [zombie.setTarget(alex), zombie.target === alex, zombie.setTarget(), !zombie.target, boat.setTarget(alex)],
      riders: [seats.addRider(zombie), seats.getRiders().length, seats.ejectRiders() ?? zombie.hasComponent('riding')],
      lifeless: [boat.applyDamage(1), boat.hasComponent('health'), boat.getEffects(), !boat.addEffect('speed', 1)],
      killed: [boat.kill(), boat.isValid, zombie.kill(), zombie.kill(), zombie.getComponent('health').currentValue],
      blast: [
        overworld.createExplosion({ x: 20, y: -60, z: 20 }, 3, { breaksBlocks: false }),
        overworld.getBlock({ x: 20, y: -61, z: 20 }).isAir,
      ],
      refused: [
        failure(() => spawn('cow', 9000)),
        failure(() => overworld.createExplosion({ x: 0, y: -60, z: 0 }, 1001)),
        failure(() => alex.addEffect('speed', 0)),
        failure(() => alex.addEffect('cheer', 1)),
        failure(() => zombie.getComponent('equippable').getEquipmentSlot('Head')),
      ],
    };
  });
  expect(got).toMatchObject({
    fire: [true, true, 40, true, false, 'out'],
    ray: [['minecraft:zombie'], [], [], [], ['minecraft:zombie']],
    turned: -90,
    wave: 3,
    families: ['zombie', 'monster', 'mob'],
    hunts: [true, true, true, true, false],
    riders: [true, 1, false],
    lifeless: [false, false, [], true],
    killed: [true, false, true, false, 0],
    blast: [true, false],
    refused: [
      'LocationInUnloadedChunkError',
      'InvalidArgumentError',
      'ArgumentOutOfBoundsError',
      'InvalidArgumentError',
      'NotSupportedError',
    ],
  });
  await tick(2);
  expect(JSON.stringify(figureSeenBy(client, got.sign).looks.text)).toContain('<red>Shop');
});

test('an entity with no body is teleported with a check for blocks', async () => {
  const { run } = await startStage();
  const moved = await run(({ world }) => {
    const hologram = world.getDimension('overworld').spawnEntity('text_display', { x: 0, y: -59, z: 0 });
    return [-58, -61.5].map((y) => hologram.tryTeleport({ x: 0.5, y, z: 0.5 }, { checkForBlocks: true }));
  });
  expect(moved).toEqual([true, false]);
});

test('an entity is spawned with its tags', async () => {
  const { run } = await startStage();
  const tags = await run(({ world }) =>
    world
      .getDimension('overworld')
      .spawnEntity('pig', { x: 0, y: -59, z: 0 }, { tags: ['red'] })
      .getTags(),
  );
  expect(tags).toEqual(['red']);
});
