import { events, tasks } from '@yeow/catalogue';
import { expect, test } from 'vitest';
import { holdEvent } from './event-driver.testkit.ts';
import { holdTask } from './task-driver.testkit.ts';

/** Each file in the two folders has a family's table as its default export. */
const taskTables = Object.values<object>(import.meta.glob('./tasks/*.ts', { eager: true, import: 'default' }));
const eventTables = Object.values<object>(import.meta.glob('./events/*.ts', { eager: true, import: 'default' }));

const namesIn = (tables) => tables.flatMap((table) => Object.keys(table).flatMap((names) => names.split(' '))).sort();

test('each name in the tables is in the catalogue, and is there once', () => {
  expect(namesIn(taskTables)).toEqual(Object.keys(tasks).sort());
  expect(namesIn(eventTables)).toEqual(Object.keys(events).sort());
});

test.each(Object.keys(tasks))('task %s', (type) => holdTask(type, Object.assign({}, ...taskTables)));

test.each(Object.keys(events))('event %s', (type) => holdEvent(type, Object.assign({}, ...eventTables)));
