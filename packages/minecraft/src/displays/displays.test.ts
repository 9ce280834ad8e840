import { once } from 'node:events';
import { offlineProfile } from '@yeow/game';
import protocol from 'minecraft-protocol';
import { expect, test, vi } from 'vitest';
import { startServer } from '../server.testkit.ts';
import { toNbt, useModifiedUtf8 } from '../text/index.ts';
import { serializerOf } from '../wire/protocol.ts';
import { writeScore } from './score-writer.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

test('a bot is shown titles, sounds, packs, bars, boards and its own sidebar, in packets that parse whole', async () => {
  const server = await startServer();
  const { uuid } = offlineProfile('Alex');
  const run = (type, params = {}) => server.task(type, { uuid, ...params });
  const onBoard = (name, params) =>
    run(`scoreboard.${name}`, { name: 'red', objective: 'kills', entry: 'Alex', ...params });
  onBoard('createObjective', { name: 'kills', criteria: 'dummy', displayName: 'Kills' });
  onBoard('setObjectiveDisplay', { name: 'kills', slot: 'SIDEBAR' });
  onBoard('setScore', { value: -7 });
  onBoard('createTeam', {});
  onBoard('teamAddEntry', {});

  const bot = await server.bot('Alex');
  const packets = [];
  bot._client.on('packet', (params, { name }, parsed, whole) =>
    packets.push({ name, params, spare: whole.length - parsed.length }),
  );
  /** The packets of these names that `act` causes, up to the end of the next flush. */
  const caused = async (names, act) => {
    const from = packets.length;
    act();
    server.game.flush();
    run('player.sendMessage', { message: `mark ${from}` });
    await eventually(() => expect(bot.heard).toContain(`mark ${from}`));
    return packets
      .slice(from)
      .filter(({ name }) => names.test(name))
      .map(({ name, params }) => [name, params]);
  };
  const text = (words) => toNbt({ text: words });
  await eventually(() => expect(bot.teams.red?.members).toEqual(['Alex']));
  expect(bot.scoreboard.sidebar.name).toBe('kills');

  const screen = await caused(/title|action_bar|playerlist|sound|particles/, () => {
    run('player.sendTitle', { title: 'Hi', fadeIn: 1, stay: 2, fadeOut: 3 });
    run('player.sendActionBar', { message: 'bar' });
    run('player.sendTabHeader', { footer: 'foot' });
    for (const sound of ['not a name', 'lobby:chime']) run('player.playSound', { sound, volume: 1, pitch: 2 });
    run('player.stopSound', { sound: 'ui.toast.in' });
    run('player.stopAllSounds');
    const spread = { offsetX: 0, offsetY: 0, offsetZ: 0, speed: 0, force: false };
    run('player.spawnParticle', { particle: 'flame', x: 1, y: 2, z: 3, count: 4, ...spread });
  });
  expect(screen).toMatchObject([
    ['set_title_time', { fadeIn: 1, stay: 2, fadeOut: 3 }],
    ['set_title_subtitle', { text: text('') }],
    ['set_title_text', { text: text('Hi') }],
    ['action_bar', { text: text('bar') }],
    ['playerlist_header', { header: text(''), footer: text('foot') }],
    ['sound_effect', { sound: { data: { soundName: 'lobby:chime' } }, pitch: 2 }],
    ['stop_sound', { flags: 2, sound: 'minecraft:ui.toast.in' }],
    ['stop_sound', { flags: 0 }],
    ['world_particles', { amount: 4, particle: { type: 'flame' } }],
  ]);

  const commanded = await caused(/title|sound/, () => {
    for (const rest of ['times 4 5 6', 'subtitle Soon', 'title "Go"', 'reset'])
      run('command.run', { command: `title @s ${rest}` });
    run('command.run', { command: 'playsound lobby:chime voice' });
  });
  expect(commanded).toMatchObject([
    ['set_title_time', { fadeIn: 4, stay: 5, fadeOut: 6 }],
    ['set_title_subtitle', { text: text('Soon') }],
    ['set_title_text', { text: text('Go') }],
    ['clear_titles', { reset: true }],
    ['sound_effect', { soundCategory: 'voice' }],
  ]);

  const onBar = (name, params = {}) => run(`bossbar.${name}`, { id: 'bar', ...params });
  await caused(/./, () => {
    onBar('create', { title: 'Boss', color: 'RED', style: 'SOLID', progress: 1, visible: true });
    onBar('addPlayer');
  });
  expect(bot.bossBars).toMatchObject([{ color: 'red', health: 1 }]);
  const bar = await caused(/boss_bar/, () => {
    onBar('setTitle', { title: 'Hurt' });
    onBar('setProgress', { progress: 0.5 });
    onBar('setStyle', { style: 'SEGMENTED_10' });
    onBar('addFlag', { flag: 'CREATE_FOG' });
  });
  expect(bar.map(([, params]) => params)).toMatchObject([
    { title: text('Hurt') },
    { health: 0.5 },
    { color: 2, dividers: 2 },
    { flags: 4 },
  ]);

  const board = await caused(/score|teams|boss_bar/, () => {
    onBar('destroy');
    onBoard('resetScore', {});
    onBoard('setScore', { entry: 'Zoë', value: 1 });
    onBoard('teamRemoveEntry', {});
    onBoard('setTeamColor', { color: 'RED' });
    onBoard('setTeamPrefix', { prefix: 'R' });
    onBoard('setTeamFriendlyFire', { allow: false });
    onBoard('setTeamOption', { option: 'COLLISION_RULE', value: 'FOR_OWN_TEAM' });
    onBoard('setSidebar', { title: 'Lobby', lines: ['a', '<key:key.jump>'] });
  });
  const flags = { friendly_fire: false, see_friendly_invisible: true };
  expect(board).toMatchObject([
    ['boss_bar', { action: 1 }],
    ['reset_score', { entity_name: 'Alex', objective_name: 'kills' }],
    ['scoreboard_score', { itemName: 'Zoë', scoreName: 'kills', value: 1 }],
    ['teams', { team: 'red', mode: 'leave', players: ['Alex'] }],
    ['teams', { mode: 'change', formatting: 12, prefix: text('R'), flags, collisionRule: 'push_own_team' }],
    ['scoreboard_objective', { name: 'yeow:sidebar', action: 0, displayText: text('Lobby'), number_format: 0 }],
    ['scoreboard_score', { value: 15, display_name: text('a') }],
    ['scoreboard_score', { value: 14, display_name: toNbt({ keybind: 'key.jump' }) }],
    ['scoreboard_display_objective', { position: 1, name: '' }],
    ['scoreboard_display_objective', { position: 1, name: 'yeow:sidebar' }],
  ]);
  await caused(/./, () => {
    onBoard('clearSidebar', {});
    onBoard('deleteTeam', {});
  });
  expect([bot.scoreboard.sidebar.name, Object.keys(bot.scoreboards), bot.teams]).toEqual(['kills', ['kills'], {}]);

  const statuses = [];
  server.judge('playerResourcePackStatus', ({ status }, soFar) => statuses.push(status) && soFar);
  const pack = { url: 'https://example.org/a pack.zip', hash: '', force: true, prompt: 'Please' };
  const [removal, [, offer]] = await caused(/resource_pack/, () => run('player.sendResourcePack', pack));
  expect(removal).toEqual(['remove_resource_pack', {}]);
  expect(offer).toMatchObject({ url: 'https://example.org/a%20pack.zip', forced: true, promptMessage: text('Please') });
  for (const result of [99, 3, 1]) bot._client.write('resource_pack_receive', { uuid: offer.uuid, result });
  await once(bot, 'kicked');
  expect(statuses).toEqual(['ACCEPTED', 'DECLINED']);
  expect(packets.filter(({ spare }) => spare !== 0)).toEqual([]);
});

test.each([
  undefined,
  {
    text: 'a\0é€😀',
    color: '#12ab34',
    bold: true,
    italic: false,
    underlined: true,
    strikethrough: true,
    obfuscated: true,
  },
  { text: '', extra: Array(32).fill({ text: '€'.repeat(128), color: 'gold' }) },
])('a score that is written by hand has the bytes that the library writes: %#', (text: any) => {
  useModifiedUtf8();
  const params = { itemName: 'e', scoreName: 'o', value: -1, display_name: text && toNbt(text) };
  const expected = serializerOf(protocol.states.PLAY).createPacketBuffer({ name: 'scoreboard_score', params });
  // Enough of the longest to fill a slab.
  const written = Array.from({ length: 30 }, () => writeScore('e', 'o', -1, text));
  expect(written.filter((packet) => !packet.equals(expected))).toEqual([]);
});
