import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Callbacks } from './callbacks.ts';
import { Snapshot } from './snapshot.ts';
import { readTaskFrame } from './task-frame.ts';

const limits = { maxFrameBytes: 1000, maxQueuedTasks: 3 };
const read = (second, third) => readTaskFrame(second, third, limits);

describe('a snapshot', () => {
  test('is what JSON would make of the value', () =>
    fc.assert(
      fc.property(
        fc.anything({
          values: [fc.jsonValue({ maxDepth: 0 }), fc.double(), fc.constant(undefined), fc.uint8Array()],
          withBoxedValues: true,
          withDate: true,
          withMap: true,
          withSparseArray: true,
        }),
        (value) => {
          const viaJson = JSON.parse(JSON.stringify([value]), (key, member) =>
            key === '__proto__' ? undefined : member,
          );
          expect(new Snapshot(1e6).value([value])).toStrictEqual(viaJson);
        },
      ),
      { seed: 1, numRuns: 1000 },
    ));

  test('keeps the own fields of a class instance, and does not follow later changes', () => {
    const place = new (class {
      x = { y: 1 };
      get far() {
        return true;
      }
    })();
    const copy = new Snapshot(100).value(place);
    place.x.y = 2;
    expect(copy).toStrictEqual({ x: { y: 1 } });
  });
});

describe('a task frame', () => {
  test.each([
    ['two arguments', [{ type: 't', params: { a: 1 }, cb: 'cb_1', priority: 'LOW' }]],
    ['three arguments, flat', ['t', { a: 1, cb: 'cb_1', priority: 'low' }]],
    ['three arguments, nested', ['t', { params: { a: 1 }, cb: 'cb_1', priority: 'Low' }]],
  ])('is read from %s', (_, args) => {
    expect(read(...args)).toEqual({ cb: 'cb_1', body: { type: 't', params: { a: 1 }, lane: 'low', bytes: 9 } });
  });

  test.each([[[{ type: 't' }]], [['t']], [['t', null]], [[{ type: 't', cb: '', params: null, priority: 'soon' }]]])(
    '%j is sync, normal and without parameters',
    (args) => {
      expect(read(...args)).toEqual({ cb: undefined, body: { type: 't', params: {}, lane: 'normal', bytes: 0 } });
    },
  );

  test('a bad item of a batch fails alone', () => {
    const tasks = [{ type: 'a', priority: 'high' }, 7, { type: 'b', params: [] }];
    const body = [
      expect.objectContaining({ type: 'a', lane: 'high' }),
      expect.objectContaining({ err: 'Bad task frame: "tasks.1" must be an object' }),
      expect.objectContaining({ err: 'b: "params" must be an object' }),
    ];
    expect(read({ tasks }).body).toEqual(body);
    expect(read('batch', { tasks }).body).toEqual(body);
  });

  test('parameters of few bytes can still have too many values', () => {
    const errOf = (length) => readTaskFrame('t', { list: new Array(length).fill(0) }, { maxFrameBytes: 1e6 }).body.err;
    expect([errOf(9999), errOf(10_000)]).toEqual([undefined, 't: "list.9999" takes the task past 10000 values']);
  });

  const cycle = { a: {} };
  cycle.a.b = cycle;
  const throwing = Object.defineProperty({}, 'x', { enumerable: true, get: () => JSON.parse('') });

  test.each([
    [['t', 5], 'the payload must be an object'],
    [[null], 'the payload must be an object'],
    [[{}], '"type" must be the name of a task'],
    [[{ type: 't', cb: 5 }], '"cb" must be an id'],
    [['batch', { tasks: 'x' }], '"tasks" must be an array'],
    [['batch', { tasks: new Array(1e9) }], 'max-queued-tasks (3)'],
    [['t', { n: [1n] }], 't: "n.0" is a BigInt'],
    [['t', cycle], 't: "a.b.a.b…" contains itself'],
    [['t', { text: 'x'.repeat(1000) }], '"text" takes the frame past max-frame-bytes (1000)'],
    [['t', { holes: new Array(1e9) }], 'max-frame-bytes'],
    [['t', { bytes: new Uint8Array(1e8) }], '"bytes" takes the frame past'],
    [['t', { item: throwing }], '"item.x" threw an error'],
  ])('a bad one names the field (%#)', (args, message) => {
    expect(read(...args).body.err).toContain(message);
  });
});

test('a callback is used up by its call unless it is persistent', () => {
  const callbacks = new Callbacks(41);
  const [a, b] = [() => 'a', () => 'b'];
  expect([callbacks.register(a, false), callbacks.register(b, true)]).toEqual(['cb_41', 'cb_42']);
  const taken = ['cb_41', 'cb_41', 'cb_42', 'cb_42', '', 'x'].map((id) => callbacks.take(id));
  expect(taken).toEqual([a, undefined, b, b, undefined, undefined]);
  callbacks.unregister('cb_42');
  expect(callbacks.size).toBe(0);
});
