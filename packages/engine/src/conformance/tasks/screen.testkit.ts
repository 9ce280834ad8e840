import { expect } from 'vitest';
import { uuidOf } from '../../../../game/src/game.testkit.ts';
import { MIDDLE, SPOT } from '../scene.testkit.ts';
import type { TaskCases } from '../task-driver.testkit.ts';

const soundsOf = (client) =>
  client.got('sound_effect').map(({ sound, soundCategory, z, volume, pitch }) => {
    return [sound.data.soundName, soundCategory, z / 8, volume, pitch];
  });

export default {
  'player.sendMessage player.sendActionBar'({ task, alex, alex: { uuid }, sam }) {
    task('player.sendMessage', { uuid, message: '<red>Run' });
    task('player.sendActionBar', { uuid, message: { text: '§aGo' } });
    expect([alex.lines().at(-1), alex.last('action_bar').text]).toEqual(['§cRun', '§aGo']);
    expect(sam.lines()).not.toContain('§cRun');
  },
  'player.sendTitle player.sendSubtitle'({ task, alex, alex: { uuid } }) {
    const shown = () => [alex.last('set_title_text').text, alex.last('set_title_subtitle').text];
    task('player.sendTitle', { uuid, title: '<gold>Won', subtitle: 'Red' });
    expect([shown(), alex.last('set_title_time')]).toEqual([['§6Won', 'Red'], { fadeIn: 10, stay: 70, fadeOut: 20 }]);
    task('player.sendSubtitle', { uuid, subtitle: 'Blue' });
    expect(shown()).toEqual(['§6Won', 'Blue']);
  },
  'player.sendTabHeader'({ task, alex }) {
    task('player.sendTabHeader', { uuid: alex.uuid, header: '<bold>Top', footer: null });
    expect(alex.last('playerlist_header')).toEqual({ header: '§lTop', footer: '' });
  },
  'player.sendResourcePack'({ task, alex }) {
    const url = 'https://packs.invalid/arena.zip';
    task('player.sendResourcePack', { uuid: alex.uuid, url, prompt: 'Please' });
    expect(alex.last('add_resource_pack')).toMatchObject({ url, hash: '', forced: false, promptMessage: 'Please' });
  },
  'player.sendBlockChange'({ task, blockAt, alex, sam }) {
    task('player.sendBlockChange', { uuid: alex.uuid, ...MIDDLE, blockType: 'gold_block' });
    expect([alex.blockAt(SPOT), sam.blockAt(SPOT), blockAt()]).toEqual(['gold_block', undefined, 'air']);
  },
  'player.playSound'({ task, alex, sam }) {
    task('player.playSound', { uuid: alex.uuid });
    expect([soundsOf(alex), soundsOf(sam)]).toEqual([[['minecraft:block.note_block.pling', 'master', 0.5, 1, 1]], []]);
  },
  'world.playSound'({ task, alex }) {
    task('world.playSound', { sound: 'entity.pig.ambient', ...MIDDLE, pitch: 2 });
    task('world.playSound', { sound: 'entity.pig.ambient', ...MIDDLE, world: 'nowhere' });
    expect(soundsOf(alex)).toEqual([['minecraft:entity.pig.ambient', 'master', 2.5, 1, 2]]);
  },
  'player.stopSound player.stopAllSounds'({ task, alex, alex: { uuid } }) {
    task('player.stopSound', { uuid, sound: 'music_disc.cat' });
    task('player.stopAllSounds', { uuid });
    task('player.stopAllSounds', { uuid: uuidOf('Kim') });
    expect(alex.got('stop_sound').map(({ sound }) => sound)).toEqual(['minecraft:music_disc.cat', undefined]);
    expect(() => task('player.stopSound', { uuid, sound: 'no.such.sound' })).toThrow('no.such.sound');
  },
  'player.spawnParticle world.spawnParticle'({ task, alex, sam }) {
    const shown = (client) => client.got('world_particles').map(({ particle, amount }) => [particle.type, amount]);
    task('player.spawnParticle', { uuid: alex.uuid, particle: 'heart', ...MIDDLE });
    expect(task('world.spawnParticle', { particle: 'flame', ...MIDDLE, count: 4 })).toBe(true);
    expect(task('world.spawnParticle', { particle: 'flame', ...MIDDLE, world: 'nowhere' })).toBe(false);
    expect(shown(sam)).toEqual([['flame', 4]]);
    expect(shown(alex)).toEqual([['heart', 1], ...shown(sam)]);
  },
} satisfies TaskCases;
