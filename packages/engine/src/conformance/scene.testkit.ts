import { setTimeout as sleep } from 'node:timers/promises';
import { compileChecks, LateReply, tasks } from '@yeow/catalogue';
import { TICK_MS } from '@yeow/scheduler';
import { settle, startGame } from '../../../game/src/game.testkit.ts';
import { storageInMemory } from '../../../game/src/saving/open-storage.ts';
import { clientOf } from './client.testkit.ts';

export const caller = { name: 'Suite', plugin: 'Suite', isGone: false };

/** The flat world's grass is at y -61. Alex stands at (0.5, -60, 0.5) and faces south, and Sam two blocks east. */
export const GROUND = { x: 0, y: -61, z: 2 };
export const SPOT = { x: 0, y: -60, z: 2 };
export const MIDDLE = { x: 0.5, y: -60, z: 2.5 };

/** `'3 stone'` as a plugin reads it. */
export function item(text) {
  const [amount, name] = text.split(' ');
  return { type: `minecraft:${name}`, amount: Number(amount) };
}

/** Is given each task, with the way to have it really run. */
export type Tap = (type: string, run: () => any) => any;

/** As a plugin's task is served: a copy of the parameters is checked, and no result stands for `true`. */
function serve(game, type, params) {
  const declared = tasks[type].params;
  const stray = Object.keys(params).find((name) => !(name in declared));
  if (stray) throw new Error(`${type} has no parameter "${stray}"`);
  const sent = structuredClone({ ...(declared.world && !declared.world.optional && { world: 'world' }), ...params });
  const problem = compileChecks().params[type](sent);
  if (problem) throw new Error(`${type}: ${problem}`);
  const reply = game.host.tasks[type](sent, caller);
  const result = reply instanceof LateReply ? reply.result : reply;
  const received = (value) => (value === undefined ? true : structuredClone(value));
  return result instanceof Promise ? result.then(received) : received(result);
}

/** A real game in survival mode, with seeded chance and a clock that moves with `tick`. */
export async function startScene(tap: Tap) {
  let nowMs = 0;
  const settings = { gameMode: 'survival', viewDistance: 1, difficulty: 'normal' };
  const storage = storageInMemory();
  const kit = await startGame({ settings, storage, now: () => nowMs });
  const { game, logged } = kit;

  async function tick(count = 1) {
    for (let done = 0; done < count; done++) {
      nowMs += TICK_MS;
      await kit.tick();
    }
  }

  async function during(work) {
    let isDone = false;
    const end = () => {
      isDone = true;
    };
    work.then(end, end);
    await settle();
    for (let ticks = 0; !isDone; ticks++) await tick().then(() => ticks > 5 && sleep(2));
    return work;
  }

  /** A task that has to wait gives a promise, and the game ticks meanwhile. `world` is the main one unless given. */
  function task(type, params = {}) {
    const result = tap(type, () => serve(game, type, params));
    return result instanceof Promise ? during(result) : result;
  }

  const clients = new Map();
  function join(name, x = 0.5) {
    if (clients.has(name)) return clients.get(name);
    const client = clientOf(game, name);
    clients.set(name, client);
    if (client.got('position').length > 0) client.walk(x);
    return client;
  }

  return {
    game,
    logged,
    storage,
    task,
    tick,
    join,
    /** Each joins when first asked for. */
    get alex() {
      return join('Alex');
    },
    get sam() {
      return join('Sam', 2.5);
    },
    /** Ticks until that holds, or gives up in silence: what follows asserts. */
    async until(holds, maxTicks = 100) {
      for (let ticks = 0; ticks < maxTicks && !holds(); ticks++) await tick();
    },
    spawn: (type, more = {}) => task('world.spawnEntity', { type, ...MIDDLE, ...more }),
    put: (blockType, at = SPOT, state = undefined) => task('world.setBlock', { ...at, blockType, state }),
    blockAt: (at = SPOT) => task('world.getBlock', at).type.replace('minecraft:', ''),
    give: ({ uuid }, text, slot = 0) => task('inventory.setItem', { uuid, slot, item: item(text) }),
    rule: (rule, value) => task('world.setGameRule', { rule, value }),
  };
}

export type Scene = Awaited<ReturnType<typeof startScene>>;
