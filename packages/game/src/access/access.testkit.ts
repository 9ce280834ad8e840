import { settle, startGame, uuidOf } from '../game.testkit.ts';
import { offlineProfile, toPlain } from '../index.ts';

/** A game with lists in memory. Each write ends when `disk.write` says so. */
export async function startGuarded({ levels = {}, settings = {}, ...options }: any = {}) {
  const disk: any = { write: async () => {}, nowMs: 0, groups: { groups: new Map(), players: new Map() } };
  const listBy = (key) => {
    const entries = new Map();
    return {
      entries,
      get: (id) => entries.get(id),
      all: () => [...entries.values()],
      put: (entry) => entries.set(entry[key], entry) && disk.write(),
      remove: (id) => entries.delete(id) && disk.write(),
      reload: () => disk.write(),
    };
  };
  const ops = listBy('uuid');
  for (const [name, level] of Object.entries(levels)) ops.put({ ...offlineProfile(name), level });
  const access = {
    whitelist: listBy('uuid'),
    bannedPlayers: listBy('uuid'),
    bannedAddresses: listBy('address'),
    isWhitelistOn: false,
    saveWhitelistOn: () => disk.write(),
    enforcesWhitelist: false,
    opLevel: 4,
    groups: disk.groups,
    readGroups: () => disk.write().then(() => disk.groups),
    directory: { find: async (name) => offlineProfile(name), remember() {} },
    nowMs: () => disk.nowMs,
    ...options,
  };
  const operators = {
    has: (uuid) => ops.entries.has(uuid),
    levelOf: (uuid) => ops.get(uuid).level,
    list: ops.all,
    add: (player, level) => ops.put({ ...player, level }),
    remove: ops.remove,
  };
  const kit = await startGame({ access, operators, settings });
  const { logins } = kit.game.access;

  const logIn = (name, address = '192.0.2.1') => {
    const login: any = { profile: offlineProfile(name), address, refusals: [] };
    login.turnAway = (reason) => login.refusals.push(toPlain(reason));
    login.mayJoin = logins.begin(login);
    return login;
  };
  return {
    ...kit,
    access,
    disk,
    logins,
    logIn,
    levelOf: (name) => ops.get(uuidOf(name))?.level,
    enter: (name, address?) => logins.arrive(logIn(name, address)) && kit.join(name),
    /** What the console prints for a line. */
    async run(line) {
      const from = kit.logged.info.length;
      kit.game.runConsole(line);
      await settle();
      return kit.logged.info.slice(from).filter((text) => !/was disconnected|left the game/.test(text));
    },
    /** The last that a player is told after typing a line. */
    async runAs(client, line) {
      client.does.command(line);
      await settle();
      return client.lines().at(-1);
    },
  };
}
