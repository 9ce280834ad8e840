import { createChannel, PortTransport } from '@yeow/frames';
import { expect, test } from 'vitest';
import { Connection, PluginTask } from './connection.ts';

test('a long result, which leaves at once, still counts in the next flush', () => {
  const pump = { open: () => new DisposableStack() };
  using connection = new Connection({ name: 'p', transport: new PortTransport(createChannel()[0]), pump });
  const route = { type: 'long', check() {}, handle: () => 'x'.repeat(1000) };
  void connection.run(new PluginTask(connection, route, 'normal', 1, 0, {}));
  expect([connection.flush(), connection.flush()]).toEqual([1, 0]);
});
