import { tasks } from '@yeow/catalogue';
import { expect, test } from 'vitest';
import { holdEvent } from './event-driver.testkit.ts';
import playerEvents from './events/player.testkit.ts';
import { startScene } from './scene.testkit.ts';
import { faultsIn } from './shape.testkit.ts';
import { holdTask } from './task-driver.testkit.ts';

const setTime = (task) => task('world.setTime', { value: 500 });

test.each([
  ['has no case', undefined],
  ['does not send it', ({ task }) => expect(task('world.getStorm')).toBe(false)],
  ['"value" is missing', ({ task }) => task('world.setTime')],
  ['asserts nothing after sending it', ({ task }) => [expect(task('world.getStorm')).toBe(false), setTime(task)]],
  ['still passes when the task has no effect', ({ task }) => expect(setTime(task)).toBe(true)],
  ['still passes when the task has no effect', ({ task }) => [setTime(task), expect(task('world.getTime')).toBe(500)]],
])('a setter is refused: %s', (fault, play) =>
  expect(holdTask('world.setTime', play ? { 'world.setTime': play } : {})).rejects.toThrow(fault),
);

test('a getter whose answer is not checked is refused', () => {
  const cases = { 'world.getTime': ({ task }) => expect(task('world.getTime')).toBeDefined() };
  return expect(holdTask('world.getTime', cases)).rejects.toThrow('still passes when the task gives a wrong answer');
});

test('a result that is not as declared is refused', async () => {
  function play({ task, game }) {
    game.host.tasks['world.getTime'] = () => 0.5;
    expect(task('world.getTime')).toBe(0.5);
  }
  await expect(holdTask('world.getTime', { 'world.getTime': play })).rejects.toThrow('is 0.5, not whole');
  const faults = (type, value) => faultsIn(tasks[type].result, value, 'it');
  expect(faults('world.get', { title: 'a' })).toEqual(['it.name is missing', 'it.title is not declared']);
  expect(faults('world.getDifficulty', 'EASY')).toHaveLength(1);
  expect(faults('entity.getType', 'pig')).toEqual(['it has "pig", which is no Key']);
});

const chat = playerEvents.playerChat;
const { cancelled, ...uncancelled } = chat;

test.each([
  ['has no case', undefined],
  ['lacks the outcome of a cancel', uncancelled],
  ['has no case for the mod "format"', { ...chat, mods: { message: chat.mods.message } }],
  ['does not raise it', { ...chat, play() {} }],
  ['is as if it were not', { ...chat, outcome: () => cancelled, allowed: cancelled }],
])('an event is refused: %s', (fault, one) =>
  expect(holdEvent('playerChat', { playerChat: one })).rejects.toThrow(fault),
);

/** A game that hears its listeners out, and then changes what passes between them. */
const gameThat = ({ tells = (fields) => fields, takes = (verdict) => verdict }) =>
  async function start(tap) {
    const scene = await startScene(tap);
    const { host } = scene.game;
    const { listen } = host;
    host.listen = (type, { judge, observe }) =>
      listen(type, { observe, judge: async (fields, soFar) => takes(await judge(tells(fields), soFar)) });
    return scene;
  };

test.each([
  ['ignores a cancel', { takes: ({ mods }) => ({ cancelled: false, mods }) }, '{"cancelled":true}, is as if'],
  [
    'ignores a mod',
    { takes: (verdict) => ({ ...verdict, mods: {} }) },
    '{"message":"bye","cancelled":false}, is as if',
  ],
  ['leaves out a field', { tells: (fields) => ({ ...fields, playerName: undefined }) }, 'playerChat.playerName is'],
])('a game that %s is refused', (_, flaw, fault) =>
  expect(holdEvent('playerChat', playerEvents, gameThat(flaw))).rejects.toThrow(fault),
);
