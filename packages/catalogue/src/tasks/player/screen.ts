import type { TaskFamily } from '../../declare.ts';
import { bool, done, int, limited, object, optional, string, withDefault } from '../../shapes.ts';
import { blockState, coordinate, key, message, text, uuid } from '../../values.ts';
import { loudness, particleFields } from '../world/effects.ts';

const ticks = (usual: number) => withDefault(limited(int, { minimum: -1, maximum: 2 ** 31 - 1 }), usual);

const point = object({ x: coordinate, y: coordinate, z: coordinate });

const sha1 = limited(string, { pattern: '^([0-9a-fA-F]{40})?$', patternHint: 'a SHA-1 hash of 40 hex digits' });

export const screenTasks = {
  'player.sendActionBar': { doc: 'Shows a line above the hotbar.', params: { uuid, message }, result: done },
  'player.sendTitle': {
    doc: 'Shows a title and a subtitle. One that is left out is blank. The times are in ticks; -1 keeps the last.',
    params: {
      uuid,
      title: optional(text),
      subtitle: optional(text),
      fadeIn: ticks(10),
      stay: ticks(70),
      fadeOut: ticks(20),
    },
    result: done,
  },
  'player.sendSubtitle': {
    doc: 'Changes the subtitle of the title that is showing, which goes on as it was.',
    params: { uuid, subtitle: text },
    result: done,
  },
  'player.sendTabHeader': {
    doc: 'Sets the text above and below the player list. One that is left out is cleared.',
    params: { uuid, header: optional(text), footer: optional(text) },
    result: done,
  },
  'player.sendResourcePack': {
    doc:
      'Offers the pack at an http or https URL, in place of any earlier one. The answers raise ' +
      '`playerResourcePackStatus`. With `force`, a player who declines is disconnected.',
    params: {
      uuid,
      url: limited(string, { maxLength: 8192 }),
      hash: withDefault(sha1, ''),
      prompt: optional(message),
      force: withDefault(bool, false),
    },
    result: done,
  },
  'player.sendBlockChange': {
    doc:
      'Shows one player a block that is not there, until that block or its chunk is sent again. ' +
      'Nothing is shown for a world that the player is not in, or a chunk that they have not been sent.',
    params: {
      uuid,
      world: optional(string),
      x: coordinate,
      y: coordinate,
      z: coordinate,
      blockType: key,
      state: optional(blockState),
    },
    result: done,
  },
  'player.playSound': {
    doc: "Plays a sound to one player, from `at` or else where they stand. It may be a resource pack's; an unknown one is silent.",
    params: { uuid, sound: withDefault(key, 'block.note_block.pling'), ...loudness, at: optional(point) },
    result: done,
  },
  'player.stopSound': {
    doc: "Stops one of the game's own sounds. Does nothing for an offline player.",
    params: { uuid, sound: key },
    result: done,
  },
  'player.stopAllSounds': { doc: 'Does nothing for an offline player.', params: { uuid }, result: done },
  'player.spawnParticle': {
    doc: 'As `world.spawnParticle`, for one player alone.',
    params: { uuid, ...particleFields },
    result: done,
  },
} as const satisfies TaskFamily<'player'>;
