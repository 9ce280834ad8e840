import { createRequire } from 'node:module';
import { toLegacy } from '@yeow/game';
import type { EventCases } from '../event-driver.testkit.ts';

const { PNG } = createRequire(new URL('../../../../game/package.json', import.meta.url))('pngjs');
const icon = PNG.sync.write(new PNG({ width: 1, height: 1 })).toString('base64');
const entry = { motd: '§aHi', numPlayers: 2, maxPlayers: 5, iconWidth: undefined };

export default {
  serverPing: {
    play: ({ game }) => game.status('127.0.0.1'),
    fields: () => ({ address: '/127.0.0.1', numPlayers: 2, maxPlayers: 5, motd: '§aHi' }),
    outcome(_, status) {
      if (!status) return 'no answer';
      const { motd, numPlayers, maxPlayers, icon: png } = status;
      return { motd: toLegacy(motd), numPlayers, maxPlayers, iconWidth: png && PNG.sync.read(png).width };
    },
    allowed: entry,
    cancelled: 'no answer',
    mods: {
      motd: { to: '<red>Full', gives: { ...entry, motd: '§cFull' } },
      numPlayers: { to: 99.5, gives: { ...entry, numPlayers: 99 } },
      maxPlayers: { to: 100, gives: { ...entry, maxPlayers: 100 } },
      icon: { to: icon, gives: { ...entry, iconWidth: 64 } },
    },
  },
  serverCommand: {
    play: ({ game }) => game.runConsole('/difficulty hard'),
    fields: () => ({ command: 'difficulty hard', sender: 'CONSOLE' }),
    outcome: ({ task }) => task('world.getDifficulty'),
    allowed: 'hard',
    cancelled: 'normal',
  },
  scriptEvent: {
    play: ({ task }) => task('server.sendScriptEvent', { id: 'arena:start', message: 'now' }),
    fields: () => ({ id: 'arena:start', namespace: 'arena', message: 'now', sourceKey: 'plugin:Suite' }),
    outcome: (_, result) => result,
    allowed: true,
  },
  permissionCheck: {
    play: ({ task, alex }) => task('player.hasPermission', { uuid: alex.uuid, permission: 'shop.use' }),
    fields: ({ alex }) => ({ target: alex.uuid, node: 'shop.use' }),
    outcome: (_, has) => has,
    allowed: false,
    mods: { allowed: { to: true, gives: true } },
  },
} satisfies EventCases;
