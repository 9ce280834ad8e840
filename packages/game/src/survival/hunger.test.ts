import { describe, expect, test } from 'vitest';
import { allow, refuse, settle } from '../game.testkit.ts';
import { GROUND, startSurvival } from './survival.testkit.ts';

/** With the first 5 points of saturation used up. */
async function startPeckish(options?) {
  const kit = await startSurvival(options);
  kit.give('hunger', 21, 199);
  kit.run(21);
  expect(kit.food()).toEqual([20, 0]);
  return kit;
}

describe('hunger', () => {
  test('40 blocks of sprinting cost a point, walking nothing, and creative mode nothing', async () => {
    const { task, uuid, alex, run, moveTo, food } = await startSurvival();
    const pace = (blocks) => {
      for (let step = 0; step <= blocks; step++) moveTo(GROUND, true, 0.5 + (step % 2));
      run(3);
      return food();
    };
    expect(pace(100)).toEqual([20, 5]);
    alex.does.setSprinting(true);
    expect([pace(38), pace(44)]).toEqual([
      [20, 5],
      [20, 3],
    ]);
    for (let jump = 0; jump < 20; jump++) for (const height of [0.42, 0]) moveTo(GROUND + height, height === 0);
    expect(pace(0)).toEqual([20, 2]);
    task('player.setGamemode', { uuid, value: 'creative' });
    expect(pace(100)).toEqual([20, 2]);
  });

  test('41 wounds cost a point, unless armour would not lessen them', async () => {
    const { task, uuid, spawn, run, food } = await startSurvival();
    for (const [damager, saturation] of [
      [undefined, 5],
      [spawn('cow'), 4],
    ]) {
      for (let wound = 0; wound < 41; wound++) {
        task('entity.damage', { uuid, amount: 0.1, damager });
        run(10);
      }
      expect(food()).toEqual([20, saturation]);
    }
  });

  test('a change of the food level can be cancelled or altered', async () => {
    const { give, run, listen, food } = await startPeckish();
    const verdicts = [refuse(), allow({ newFoodLevel: 99 }), allow({ newFoodLevel: 7 })];
    const changes = listen('foodLevelChange', () => verdicts.shift());
    give('hunger', 12, 199);
    run(40);
    expect(changes.heard).toMatchObject(new Array(3).fill({ playerName: 'Alex', oldFoodLevel: 20, newFoodLevel: 19 }));
    expect(food()).toEqual([7, 0]);
  });

  test('one change waits at a time, and setFood overtakes it', async () => {
    const { task, uuid, give, run, listen, food } = await startPeckish();
    const changes = listen('foodLevelChange');
    give('hunger', 100, 199);
    run(100);
    task('player.setFood', { uuid, value: 5 });
    await changes.answer();
    expect([changes.heard.length, changes.outcomes[0].cancelled, food()]).toEqual([1, true, [5, 0]]);
  });

  test('saturation heals fast and food slowly, until there is too little', async () => {
    const { task, uuid, run, listen, food, health } = await startSurvival({ heals: true });
    const healings = listen('entityRegainHealth', () => allow());
    task('player.setHealth', { uuid, value: 10 });
    run(10);
    expect(healings.heard).toMatchObject([{ reason: 'SATIATED', amount: 5 / 6 }]);
    run(600);
    expect(food()).toEqual([17, 0]);
    expect(health()).toBeCloseTo(15.5);
  });

  test.each([
    ['easy', 10],
    ['normal', 1],
    ['hard', 0],
  ])('on %s a player starves down to %d', async (difficulty, least) => {
    const { task, uuid, run, health } = await startSurvival({ settings: { difficulty } });
    task('player.setFood', { uuid, value: 0 });
    task('player.setHealth', { uuid, value: least + 2 });
    run(159);
    expect(health()).toBe(least + 1);
    run(161);
    expect(health()).toBe(least);
  });

  test('peace gives back health and food', async () => {
    const { task, uuid, run, listen, food } = await startSurvival({
      heals: true,
      settings: { difficulty: 'peaceful' },
    });
    const healings = listen('entityRegainHealth', () => allow());
    task('player.setFood', { uuid, value: 2 });
    task('player.setHealth', { uuid, value: 10 });
    const [, saturation] = food();
    run(40);
    expect([food(), healings.heard.map(({ reason }) => reason)]).toEqual([
      [6, saturation + 2],
      ['REGEN', 'REGEN'],
    ]);
  });
});

describe('a meal', () => {
  async function startHungry() {
    const kit = await startSurvival();
    const { task, uuid, alex, run } = kit;
    task('player.setFood', { uuid, value: 10 });
    const eat = (ticks = 32) => {
      alex.does.useItem(1);
      run(ticks);
    };
    const held = () => {
      const item = task('player.getItemInMainHand', { uuid });
      return item && `${item.amount} ${item.type.replace('minecraft:', '')}`;
    };
    return { ...kit, eat, held };
  }

  test('takes 32 ticks, is for the hungry, and is given up by letting go', async () => {
    const { alex, hold, eat, run, held, food } = await startHungry();
    hold('cooked_beef', 5);
    eat(31);
    alex.does.releaseItem();
    run(5);
    expect([held(), food()]).toEqual(['5 cooked_beef', [10, 5]]);
    eat();
    expect([held(), food()]).toEqual(['4 cooked_beef', [18, 17.8]]);
    eat();
    eat();
    expect([held(), food()]).toEqual(['3 cooked_beef', [20, 20]]);
  });

  test('has its effects and leaves its vessel', async () => {
    const { task, uuid, hold, eat, held, effects, health } = await startHungry();
    hold('golden_apple');
    eat();
    expect([held(), effects()]).toEqual([null, ['regeneration 1 100', 'absorption 0 2400']]);
    hold('milk_bucket');
    eat();
    expect([held(), effects()]).toEqual(['1 bucket', []]);
    hold('mushroom_stew');
    eat();
    expect(held()).toBe('1 bowl');
    hold('cod_bucket');
    eat();
    expect(held()).toBe('1 cod_bucket');
    task('player.setHealth', { uuid, value: 5 });
    hold('potion', 1, {
      potionEffects: [
        { type: 'instant_health', amplifier: 1 },
        { type: 'speed', duration: 50 },
      ],
    });
    eat();
    expect([held(), effects(), health()]).toEqual(['1 glass_bottle', ['speed 0 50'], 13]);
  });

  test('follows the components of its item', async () => {
    const { task, eat, held, food, effects } = await startHungry();
    const give = (item) => task('command.dispatch', { command: `give Alex ${item}` });
    await give('stick[food={nutrition:3,saturation:1.5},consumable={consume_seconds:0.5}]');
    eat(10);
    expect([held(), food()]).toEqual([null, [13, 6.5]]);
    await give('potion[potion_contents="strong_swiftness"]');
    eat();
    expect(effects()).toEqual(['speed 1 1800']);
  });

  test('that is cancelled, or whose item goes meanwhile, is not had', async () => {
    const { hold, eat, held, food, listen } = await startHungry();
    const meals = listen('playerItemConsume');
    hold('bread', 2);
    eat();
    eat();
    expect(meals.heard).toMatchObject([{ itemType: 'minecraft:bread', item: { amount: 2 }, hand: 'main' }]);
    await meals.answer(refuse());
    expect([held(), food()]).toEqual(['2 bread', [10, 5]]);
    eat();
    hold('diamond');
    await meals.answer();
    expect([held(), food(), meals.outcomes[1].cancelled]).toEqual(['1 diamond', [10, 5], true]);
  });

  test('waits behind a parked change of the food level, and is not lost', async () => {
    const { alex, hold, give, run, listen, food } = await startPeckish();
    const changes = listen('foodLevelChange');
    give('hunger', 4, 199);
    hold('golden_apple');
    alex.does.useItem(1);
    run(32);
    await changes.answer(allow({ newFoodLevel: 10 }));
    await changes.answer();
    await settle();
    expect(food()).toEqual([14, 9.6]);
  });
});
