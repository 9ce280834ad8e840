import { expect, test } from 'vitest';
import { ALEX, fakeRealm, HERE, settle } from './realm.testkit.ts';

const actor = { player: ALEX.uuid, playerName: ALEX.name };
const chat = { ...actor, message: 'hi', format: '<%1$s> %2$s' };

async function subscribed(type, ...rest) {
  const realm = await fakeRealm();
  const off = realm.api.eventOn(type, ...rest);
  await settle();
  const { callbackId } = realm.sent('event.subscribe')[0];
  return {
    ...realm,
    off,
    raise: (fields) => realm.deliver(callbackId, { _eventId: 'e1', _cancellable: true, ...fields }),
    answers: () => realm.sent('event.complete').map(({ mods }) => mods),
  };
}

test('assignments travel once, over a returned object, as soon as a plain handler returns', async () => {
  const { raise, sent } = await subscribed('playerChat', (event) => {
    event.message = 'first';
    event.message += ' and second';
    return { message: 'returned', cancelled: true };
  });
  raise(chat);
  expect(sent('event.complete')).toEqual([
    { task: 'event.complete', eventId: 'e1', mods: { message: 'first and second', cancelled: true } },
  ]);
});

test('the player of a login is an identity, and no handle on someone online', async () => {
  let player: unknown;
  const { raise, answers } = await subscribed('playerLogin', (event) => {
    player = event.player;
    return { cancelled: true, kickMessage: event.address };
  });
  await raise({ ...actor, address: '::1', kickMessage: '' });
  expect(player).toStrictEqual({ uuid: ALEX.uuid, name: ALEX.name });
  expect(answers()).toEqual([{ cancelled: true, kickMessage: '::1' }]);
});

test('an async handler is awaited', async () => {
  const { raise, answers } = await subscribed('serverPing', async (event) => {
    await settle();
    event.icon = 'png';
    return { numPlayers: 3 };
  });
  await raise({ address: '', numPlayers: 0, maxPlayers: 20, motd: '' });
  expect(answers()).toEqual([{ icon: 'png', numPlayers: 3 }]);
});

test.each([
  ['the event', (event) => event],
  ['a player', (event) => event.player],
  ['an array', () => ['a']],
  ['null', () => null],
])('returning %s changes nothing', async (_, handler) => {
  const { raise, answers } = await subscribed('playerChat', handler);
  await raise(chat);
  expect(answers()).toEqual([{}]);
});

const cancelAndThrow = (event) => {
  event.cancelled = true;
  throw new Error('oops');
};

test.each([
  ['throws', {}, cancelAndThrow],
  ['rejects', {}, async (event) => cancelAndThrow(event)],
  ['throws before its manual release', { manualRelease: true }, cancelAndThrow],
])('a handler that %s is reported, and its assignments count', async (_, options, handler) => {
  const { raise, answers, errors } = await subscribed('playerChat', options, handler);
  await raise(chat);
  expect([answers(), errors]).toEqual([[{ cancelled: true }], ['a playerChat handler: oops']]);
});

test('a value that cannot be sent is reported, and the cancellation still arrives', async () => {
  const { raise, answers, errors } = await subscribed('playerChat', () => ({ cancelled: true, message: 1n }));
  await raise(chat);
  expect([answers(), errors.length]).toEqual([[{ cancelled: true }], 1]);
});

test('a manual handler holds the event until it completes, once', async () => {
  let release;
  const { raise, answers } = await subscribed('playerChat', { manualRelease: true }, (event, complete) => {
    event.format = '%2$s';
    release = complete;
  });
  await raise(chat);
  expect(answers()).toEqual([]);
  release({ cancelled: true });
  release();
  expect(answers()).toEqual([{ cancelled: true, format: '%2$s' }]);
});

test('an event holds a named Player and Locations, and hides the keys of the wire', async () => {
  const seen = [];
  const { api, raise, tasks } = await subscribed('playerMove', (event) => void seen.push({ ...event }));
  await raise({ ...actor, from: HERE, to: HERE });
  await raise({ block: 'minecraft:stone', x: 0, y: 2, z: 3, world: 'world', _cancellable: false });
  const here = api.Location.from(HERE);
  const player = new api.Player(ALEX.uuid, 'Alex');
  expect(seen[0]).toStrictEqual({ cancelled: false, player, playerName: 'Alex', from: here, to: here });
  expect(seen[1].location).toStrictEqual(new api.Location(0, 2, 3, 0, 0, 'world'));
  expect(seen[1]).not.toHaveProperty('cancelled');
  expect(tasks.map(({ task }) => task)).not.toContain('player.get');
});

test.each([
  ['playerInteract', { world: 'arena', block: { x: 1, y: 2, z: 3, type: 'minecraft:chest' } }],
  ['inventoryOpen', { block: { world: 'arena', x: 1, y: 2, z: 3, type: 'minecraft:chest' } }],
])('the block of %s has a location, as in 0.5', async (type, fields) => {
  let block: unknown;
  const { api, raise } = await subscribed(type, (event) => {
    block = event.block;
  });
  await raise({ ...actor, ...fields });
  expect(block).toStrictEqual({ ...fields.block, location: new api.Location(1, 2, 3, 0, 0, 'arena') });
});

test('a late handler sees the verdict so far, and does not repeat it', async () => {
  const { raise, answers, tasks } = await subscribed('playerChat', { late: true }, (event) => {
    event.message = `cancelled: ${event.cancelled}`;
  });
  await raise({ ...chat, cancelled: true });
  expect(tasks[0].late).toBe(true);
  expect(answers()).toEqual([{ message: 'cancelled: true' }]);
});

test('an observer cannot change the event, and still completes it', async () => {
  const { raise, answers, errors, tasks } = await subscribed('playerChat', { observe: true }, (event) => {
    event.cancelled = true;
  });
  await raise(chat);
  expect(tasks[0].observe).toBe(true);
  expect([answers(), errors]).toEqual([[{}], [expect.stringContaining('read only')]]);
});

test('subscriptions end one by one, once, at high priority', async () => {
  const handler = () => {};
  const { api, off, tasks, callbacks } = await subscribed('playerChat', () => {});
  api.eventOn('playerChat', handler);
  api.eventOn('playerJoin', handler);
  off();
  off();
  api.eventOff('playerChat', handler);
  await settle();
  const [first, second, third, ...ends] = tasks;
  expect(ends).toEqual([first, second].map((frame) => ({ ...frame, task: 'event.unsubscribe' })));
  expect(tasks.every(({ priority }) => priority === 'high')).toBe(true);
  expect([...callbacks.keys()]).toEqual([third.callbackId]);
});

test('a refused subscription is reported and released', async () => {
  const { api, errors, callbacks } = await fakeRealm({ 'event.subscribe': { err: 'not built' } });
  api.eventOn('playerDeath', () => {});
  await settle();
  expect([errors, callbacks.size]).toEqual([[expect.stringMatching(/^eventOn\('\w+'\): not built$/)], 0]);
  expect(() => api.eventOn('playerChat', () => {}, { late: true })).toThrow('after the options');
});

test.each([
  ['playerChat', { ...chat, recipients: ['a', 'b'] }, (event) => event.recipients.pop(), { recipients: ['a'] }],
  ['signChange', { lines: ['a', 'b'] }, (event) => event.lines.reverse(), { lines: ['b', 'a'] }],
  ['signChange', { lines: ['a', 'b'] }, (event) => event.lines.sort(), {}],
  [
    'inventoryClick',
    { cursorItem: { amount: 1 } },
    (event) => event.cursorItem.amount++,
    { cursorItem: { amount: 2 } },
  ],
])('an edit within a field of %s counts as an assignment', async (type, fields, handler, mods) => {
  const { raise, answers } = await subscribed(type, handler);
  await raise(fields);
  expect(answers()).toEqual([mods]);
});
