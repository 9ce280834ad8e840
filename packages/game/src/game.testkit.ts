import { expect, onTestFinished } from 'vitest';
import { Game, offlineProfile, toPlain } from './index.ts';
import { sharedMaterials } from './materials/materials.ts';
import { Terrains } from './terrain/index.ts';

const layers = ['bedrock', 'dirt', 'dirt', 'grass_block'];
const flat = new Terrains(sharedMaterials()).sourceFor({
  terrain: { kind: 'flat', layers, biome: 'minecraft:plains' },
  seed: 0n,
  environment: 'NORMAL',
});

export const caller = { name: 'test' };
export const script = { name: 'script:arena', plugin: 'script:arena', isGone: false };
export const uuidOf = (name) => offlineProfile(name).uuid;
export const allow = (mods = {}) => ({ cancelled: false, mods });
export const refuse = () => ({ cancelled: true, mods: {} });
/** Lets every promise that can settle do so. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** Grass and crops change by chance, which must be the same in every run. */
function seeded(seed = 1) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

/** The options of a small game, and what it logs and generates. */
export function smallGame(settings = {}) {
  const logged = { info: [], warn: [], error: [] };
  const ops = new Set();
  const generated = [];
  const options = {
    settings: { motd: '§aHi', maxPlayers: 5, gameMode: 'creative', viewDistance: 2, levelName: 'world', ...settings },
    operators: {
      has: (id) => ops.has(id),
      add: async ({ uuid }) => ops.add(uuid),
      remove: async (id) => ops.delete(id),
    },
    log: {
      info: (line) => logged.info.push(line),
      warn: (line) => logged.warn.push(line),
      error: (line) => logged.error.push(line),
    },
    random: seeded(),
    yeowVersion: '1.2.3',
    tps: () => ({ tps1m: 20, tps5m: 19, tps15m: 18 }),
    terrain: {
      async generate(x, z) {
        generated.push(`${x},${z}`);
        return flat.generate(x, z);
      },
      close: async () => {},
    },
  };
  return { options, logged, generated };
}

/** A game with recording sessions. Errors that a test expects, it takes out of the log. */
export async function startGame({ settings = {}, ...more }: any = {}) {
  const { options, logged, generated } = smallGame(settings);
  const game = new Game({ ...options, ...more });
  await game.ready();
  onTestFinished(() => expect(logged.error).toEqual([]));
  return {
    ...playWith(game),
    logged,
    generated,
    async tick(count = 1) {
      for (let done = 0; done < count; done++) {
        game.step();
        game.flush();
        await settle();
      }
    },
  };
}

/** Fake players, tasks and listeners for a game. */
export function playWith(game) {
  const task = (type, params = {}) => game.host.tasks[type]({ world: 'world', ...params }, caller);
  /** A task as a script calls it. */
  const call = (type, params = {}) =>
    game.host.atOnce(() => game.host.tasks[type]({ world: 'world', ...params }, script));

  /** Records a type of event. `answer` gives each verdict; without it, each waits for the test to `answer` it. */
  const listen = (type, answer?, options?) => {
    const heard = [];
    const outcomes = [];
    const pending = [];
    const subscription = game.host.listen(
      type,
      {
        judge(fields, soFar, cause) {
          heard.push({ ...fields, ...(cause && { causedBy: cause }) });
          return answer ? answer(fields, soFar) : new Promise((resolve) => pending.push(resolve));
        },
        observe: (_, outcome) => void outcomes.push(outcome),
      },
      options,
    );
    const answerNext = (verdict = allow()) => {
      pending.shift()(verdict);
      return settle();
    };
    return { heard, outcomes, subscription, answer: answerNext };
  };

  const join = (name) => {
    const client: any = { uuid: uuidOf(name), updates: [], congested: false };
    client.send = (update) => client.updates.push(update);
    client.close = (reason) => {
      client.closedWith = toPlain(reason);
    };
    client.got = (kind) => client.updates.filter((update) => update.kind === kind);
    client.lines = () => client.got('message').map(({ text }) => toPlain(text));
    client.does = game.join(offlineProfile(name), client);
    client.walk = (x, z = 0.5, y = -60) => client.does.move({ position: { x, y, z }, onGround: true });
    client.location = () => task('player.getLocation', { uuid: client.uuid });
    client.hold = (item, slot = 0) => client.does.conjure(slot, game.materials.get(item).item.id, 1);
    client.click = (x, y, z, more = {}) =>
      client.does.useOnBlock({ position: { x, y, z }, face: 'up', height: 1, hand: 'main', ...more }, 1);
    client.dig = (x, y, z, stage = 'start') => client.does.dig(stage, { x, y, z }, 1);
    return client;
  };

  return {
    game,
    task,
    call,
    listen,
    join,
    blockAt: (x, y, z) => task('world.getBlock', { x, y, z }).type.replace('minecraft:', ''),
  };
}
