import { expect } from 'vitest';
import type { TaskCases } from '../task-driver.testkit.ts';

const id = 'timer';
const REMOVE = 1;

/** Each packet has only the fields that it changes. */
function barOf(client) {
  const told = (packet) => Object.fromEntries(Object.entries(packet).filter(([, value]) => value !== undefined));
  const bar = Object.assign({}, ...client.got('boss_bar').map(told));
  return bar.action === undefined || bar.action === REMOVE ? undefined : bar;
}

function showBar({ task, alex }) {
  expect(task('bossbar.create', { id, title: '<red>Time' })).toBe(id);
  task('bossbar.addPlayer', { id, uuid: alex.uuid });
  expect(barOf(alex)).toMatchObject({ title: '§cTime', health: 1, color: 5, dividers: 0, flags: 0 });
  return { task, alex };
}

const changes = (type, params, seen) => (scene) => {
  const { task, alex } = showBar(scene);
  task(type, { id, ...params });
  expect(barOf(alex)).toEqual(seen && expect.objectContaining(seen));
};

export default {
  'bossbar.create bossbar.addPlayer bossbar.destroy': changes('bossbar.destroy', {}, undefined),
  'bossbar.setTitle': changes('bossbar.setTitle', { title: 'Over' }, { title: 'Over' }),
  'bossbar.setProgress': changes('bossbar.setProgress', { progress: 0.25 }, { health: 0.25 }),
  'bossbar.setColor': changes('bossbar.setColor', { color: 'green' }, { color: 3 }),
  'bossbar.setStyle': changes('bossbar.setStyle', { style: 'SEGMENTED_10' }, { dividers: 2 }),
  'bossbar.setVisible': changes('bossbar.setVisible', { visible: false }, undefined),
  'bossbar.removeAll': changes('bossbar.removeAll', {}, undefined),
  'bossbar.removePlayer': (scene) => changes('bossbar.removePlayer', { uuid: scene.alex.uuid }, undefined)(scene),
  'bossbar.addFlag bossbar.removeFlag'(scene) {
    const { task, alex } = showBar(scene);
    for (const flag of ['DARKEN_SKY', 'CREATE_FOG']) task('bossbar.addFlag', { id, flag });
    task('bossbar.removeFlag', { id, flag: 'DARKEN_SKY' });
    expect(barOf(alex).flags).toBe(4);
  },
} satisfies TaskCases;
