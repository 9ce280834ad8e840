import { describe, expect, test } from 'vitest';
import { Condition } from '../entities/index.ts';
import { Inventory } from '../inventories/inventory.ts';
import { AIR, Materials } from '../materials/materials.ts';
import { USUAL_SPEEDS } from '../players/abilities.ts';
import { plainEffect } from '../potions/index.ts';
import { MotionChecks } from './index.ts';

const materials = new Materials();
const stateOf = (name) => materials.block(name).defaultState;
const stone = stateOf('stone');
const floorAtZero = ({ y }) => (y < 0 ? stone : AIR);

/** A player on a fake clock, who is put back as the game does it. `refusals` has each verdict but "ok". */
function track({
  gameMode = 'survival',
  allowFlight = false,
  y = 0,
  stateAt = floorAtZero,
  wears,
  under,
  ...given
}: any = {}) {
  let nowMs = 0;
  const checks = new MotionChecks({ materials, allowFlight, now: () => nowMs });
  const abilities = { mayFly: ['creative', 'spectator'].includes(gameMode), ...USUAL_SPEEDS, ...given };
  const player = { gameMode, abilities, inventory: new Inventory(), condition: new Condition() };
  if (wears) player.inventory.slots[38] = { type: materials.get(wears).item, count: 1 };
  if (under) player.condition.effects = new Map([[`minecraft:${under}`, plainEffect(under, -1, 255)]]);
  checks.reset(player);
  const it = {
    player,
    at: { x: 0.5, y, z: 0.5 },
    refusals: [],
    place: () => checks.reset(player),
    move([dx, dy], afterMs = 50, packets = 1) {
      nowMs += afterMs;
      const to = { x: it.at.x + dx, y: it.at.y + dy, z: it.at.z };
      const verdict = checks.check(player, it.at, to, { stateAt, hasPlatformIn: () => false }, packets);
      if (verdict === 'ok') it.at = to;
      else {
        it.refusals.push(`${verdict} at ${nowMs}`);
        it.place();
      }
    },
    play(moves, afterMs = 50) {
      for (const move of moves) it.move(move, afterMs);
      return it.refusals;
    },
  };
  return it;
}

const times = (count, ...moves) => Array.from({ length: count }, () => moves).flat();
const sum = (moves) => moves.reduce(([x, y], [dx, dy]) => [x + dx, y + dy], [0, 0]);

/** Ticks under the client's gravity and drag. `rebound` gives the speed upwards after a landing at height 0. */
function ballistic(ticks, { y = 0, dx = 0, rebound }: any) {
  let speed = 0;
  return Array.from({ length: ticks }, () => {
    const dy = Math.max(speed, -y);
    y += dy;
    speed = y === 0 ? rebound(speed) : (speed - 0.08) * 0.98;
    return [dx, dy];
  });
}

const honest = [
  ['sprint-jumping on ice', {}, ballistic(1200, { dx: 1.1, rebound: () => 0.42 })],
  ['a fall at terminal speed, and bounces on slime', { y: 2000 }, ballistic(1200, { y: 2000, rebound: (v) => -v })],
  ['sprint flight', { gameMode: 'creative' }, times(1200, [1.09, 0.375])],
  ["a spectator's fastest flight", { gameMode: 'spectator' }, times(1200, [4.36, 1.5])],
  ['flight that a plugin has allowed', { mayFly: true, y: 50 }, times(1200, [0.5, 0])],
  ['sprinting at the highest walking speed', { walkSpeed: 1 }, times(1200, [1.8, 0])],
  ['sprint flight at the highest speed', { mayFly: true, flySpeed: -1 }, times(1200, [10.9, 3.75])],
  ['sprinting with the most Speed', { under: 'speed' }, times(1200, [14.7, 0])],
  ['jumping with the most Jump Boost', { under: 'jump_boost' }, ballistic(1200, { rebound: () => 26.02 })],
  ['rising with the most Levitation', { under: 'levitation' }, times(1200, [0, 11.7])],
  ['gliding', { y: 200, wears: 'elytra' }, times(4, ...times(200, [3.5, 0.2]), ...times(100, [3.5, -0.4]))],
];

describe.each(honest)('%s passes', (_, options, moves) => {
  test('tick by tick', () => {
    expect(track(options).play(moves)).toEqual([]);
  });

  test.each([3, 20, 100, 500])('in bursts of %i, after as many ticks of lag', (size) => {
    const { move, refusals } = track(options);
    for (const [index, step] of moves.entries()) move(step, index % size === 0 ? size * 50 : 0);
    expect(refusals).toEqual([]);
  });

  test.each([2, 11, 12, 13, 24, 100])('with %i moves coalesced into each', (size) => {
    const { move, play, refusals } = track(options);
    play(moves.slice(0, 5));
    for (let at = 5; at < moves.length; at += size) move(sum(moves.slice(at, at + size)), size * 50, size);
    expect(refusals).toEqual([]);
  });
});

test('a long move passes that has waited behind short ones, each with a slow handler', () => {
  const { move, play, refusals } = track({ gameMode: 'creative' });
  play(times(15, [1, 0]), 1000);
  move([300, 0], 1000, 300);
  expect(refusals).toEqual([]);
});

test('single moves of ten blocks pass, and one of thirty does not, however long the silence before it', () => {
  const { move, play, refusals } = track();
  play(times(5, [10, 0]), 0);
  move([30, 0], 20_000);
  expect(refusals).toEqual(['tooFast at 20000']);
});

test.each([
  ['standing', times(60, [0, 0]), 1000],
  ['walking', times(1200, [0.2, 0]), 50],
])('small packets do not add up to a teleport, after lag and a minute of %s', (_, moves, afterMs) => {
  const player = track();
  player.move([0, 0], 20_000);
  player.play(moves, afterMs);
  const { x } = player.at;
  player.play(times(2000, [0.5, 0]), 0);
  expect(player.at.x - x).toBeCloseTo(60, -0.5);
});

test('a player who is put back again and again gets no further than top speed allows', () => {
  const player = track();
  player.play(times(200, [5, 0]));
  expect(player.at.x).toBeLessThanOrEqual(0.5 + 60 + 10 * 30);
  expect(player.refusals[0]).toMatch(/^tooFast/);
});

test.each([
  ['hovering', 3, times(4, [0, 0]), 1000],
  ['hovering just off the ground', 1, times(80, [0.1, 0]), 50],
  ['hovering above the top of the world', 400, times(4, [0, 0]), 1000],
  ['rising', 3, times(80, [0, 0.1]), 50],
])('%s for 4 s is flying', (_, y, moves, afterMs) => {
  const stateAt = (position) => (position.y > 319 ? undefined : floorAtZero(position));
  expect(track({ y, stateAt }).play(moves, afterMs)).toEqual(['flying at 4000']);
});

test('neither a dip nor being put back hides flight', () => {
  expect(track({ y: 9 }).play(times(2, ...times(39, [0, 0]), [0, -0.5], [0, 0.5]))).toEqual(['flying at 4100']);
  expect(track({ y: 9 }).play(times(2, ...times(40, [0, 0]), [99, 0]))).toEqual([
    'tooFast at 2050',
    'flying at 4050',
    'tooFast at 4100',
  ]);
});

test.each([
  ...['ladder', 'vine', 'twisting_vines', 'scaffolding', 'water', 'lava', 'cobweb', 'powder_snow'].map((name) => [
    `in ${name}`,
    { stateAt: ({ x, z }) => (x === 0 && z === 0 ? stateOf(name) : AIR) },
  ]),
  ['on a fence', { y: 0.5, stateAt: ({ y }) => (y === -1 ? stateOf('oak_fence') : AIR) }],
  ['in a chunk that is not loaded', { stateAt: () => undefined }],
  ['with allow-flight', { y: 9, allowFlight: true }],
])('staying up %s is not flying', (_, options) => {
  expect(track(options).play(times(10, [0, 0]), 1000)).toEqual([]);
});

test('sneaking over an edge is not flying', () => {
  const { play } = track({ stateAt: ({ x, y }) => (x === 0 && y < 0 ? stone : AIR) });
  expect(play([[0.79, 0], ...times(10, [0, 0])], 1000)).toEqual([]);
});

test('a player whom the server holds in the air is not flying', () => {
  const { move, place, refusals } = track({ y: 9 });
  for (let second = 0; second < 10; second++) {
    move([0, 0], 1000);
    place();
  }
  expect(refusals).toEqual([]);
});

test('the count begins when the right to fly ends', () => {
  const { player, play } = track({ gameMode: 'creative', y: 9 });
  play(times(10, [0, 0]), 1000);
  Object.assign(player, { gameMode: 'survival', abilities: { ...player.abilities, mayFly: false } });
  expect(play(times(4, [0, 0]), 1000)).toEqual(['flying at 14000']);
});

test('a raised speed counts for a while after it is lowered, and flying speed only for one who may fly', () => {
  const { player, play } = track({ walkSpeed: 1, flySpeed: 1 });
  play([[7, 0]]);
  player.abilities = { ...player.abilities, walkSpeed: 0.2 };
  expect(play(times(40, [7, 0]))).toEqual([]);
  expect(play(times(60, [7, 0]))).not.toEqual([]);
});
