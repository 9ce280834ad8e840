import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEATH_ANSWERS } from './deaths.testkit.ts';
import { Scene } from './scene.testkit.ts';
import { steps, TOUR, take } from './steps.testkit.ts';

// For a long search: YEOW_CONSERVATION_RUNS=2000 YEOW_CONSERVATION_SEED=7
const numRuns = Number(process.env.YEOW_CONSERVATION_RUNS ?? 28);
const isLong = numRuns > 28;
const seed = Number(process.env.YEOW_CONSERVATION_SEED ?? 1);

/** The runs together must get to each of these, or they would prove little. */
const STATES = [
  ...['pickUp', 'quickMove', 'swap', 'throw', 'collect', 'drag', 'outside'].map((mode) => `moved by ${mode}`),
  ...['own window', 'chest', 'double chest', 'shulker_box', 'ender chest', 'menu', 'furnace'].map(
    (kind) => `moved in ${kind}`,
  ),
  ...['blockPlace', 'blockBreak'].flatMap((type) => [`${type} minecraft:chest`, `${type} minecraft:shulker_box`]),
  ...['playerDropItem', 'playerPickupItem', 'playerDeath', 'inventoryClick'].flatMap((type) => [
    type,
    `${type} refused`,
  ]),
  ...['moved', 'lacking', 'full', 'gone'].map((outcome) => `transfer ${outcome}`),
  ...['a verdict out', 'a full cursor', 'a full grid'].flatMap((state) => [
    `quit with ${state}`,
    `killed with ${state}`,
  ]),
  ...['pickUp', 'quickMove', 'swap', 'throw'].map((mode) => `crafted by ${mode}`),
  ...['in own window', 'in crafting_table', 'sugar', 'iron_nugget'].map((what) => `crafted ${what}`),
  ...Object.keys(DEATH_ANSWERS).map((answer) => `playerDeath with drops ${answer}`),
  ...['armor_stand', 'creeper'].map((type) => `death of minecraft:${type}`),
  'entityDamage refused',
  'hurt with a full grid',
  'a craft with its verdict out',
  'filled from the book',
  'killed with items on the ground',
  'moved in a shared window',
  'answered out of order',
  'lost a stack during its throw',
  'unloaded',
  'picture with a window',
];

const manner = fc.array(fc.constantFrom('allow', 'allow', 'allow', 'late', 'late', 'cancel'), {
  minLength: 1,
  maxLength: 7,
});

test('no sequence of actions, verdicts and kills creates or destroys an item', {
  timeout: 60_000 + numRuns * 5000,
}, async () => {
  const reached = {};
  const reach = (what) => {
    reached[what] = (reached[what] ?? 0) + 1;
  };
  const property = fc.asyncProperty(fc.nat(), manner, steps, async (chance, answers, sequence) => {
    const scene = new Scene(chance, answers, reach);
    await scene.start();
    for (const next of sequence) {
      await take(scene, next);
      scene.expectConserved();
      reach('steps');
    }
    await scene.expectTruePictures();
    await (chance % 2 === 0 ? scene.kill() : scene.restart());
    scene.expectConserved();
  });
  // Shrinking would take many minutes.
  await fc.assert(property, { numRuns, seed, examples: [[0, ['allow'], TOUR]], unbiased: true, endOnFailure: true });
  if (isLong) console.table(reached);
  expect(STATES.filter((state) => !reached[state])).toEqual([]);
});
