import type { TaskFamily } from '../declare.ts';
import { bool, choice, done, limited, named, number, string, withDefault } from '../shapes.ts';
import { text, uuid } from '../values.ts';

/** The id of a bar or a board, or the name of something on a board. Halves of surrogate pairs all look alike to a client. */
export const displayId = limited(string, {
  minLength: 1,
  maxLength: 256,
  pattern: '^\\P{Cs}*$',
  patternHint: 'well-formed Unicode',
});
export const MAX_DISPLAY_TEXT_LENGTH = 4096;

/** Text that is kept, and sent again to each new viewer. */
export const displayText = limited(text, { maxLength: MAX_DISPLAY_TEXT_LENGTH });

const id = displayId;
const progress = limited(number, { minimum: 0, maximum: 1 });
const color = named('BarColor', choice('PINK', 'BLUE', 'RED', 'GREEN', 'YELLOW', 'PURPLE', 'WHITE'));
const style = named('BarStyle', choice('SOLID', 'SEGMENTED_6', 'SEGMENTED_10', 'SEGMENTED_12', 'SEGMENTED_20'));
const flag = named('BarFlag', choice('DARKEN_SKY', 'PLAY_BOSS_MUSIC', 'CREATE_FOG'));

export const bossBarTasks = {
  'bossbar.create': {
    doc: 'Makes a bar with no players, which goes with its plugin, and gives `id` back. It replaces a bar of that id.',
    params: {
      id,
      title: displayText,
      color: withDefault(color, 'PURPLE'),
      style: withDefault(style, 'SOLID'),
      progress: withDefault(progress, 1),
      visible: withDefault(bool, true),
    },
    result: string,
  },
  'bossbar.destroy': { doc: 'An unknown id is an error in all other tasks, not here.', params: { id }, result: done },
  'bossbar.setTitle': { doc: 'Sets the text above the bar.', params: { id, title: displayText }, result: done },
  'bossbar.setProgress': { doc: 'Sets how full the bar is, from 0 to 1.', params: { id, progress }, result: done },
  'bossbar.setColor': { doc: 'Sets the colour.', params: { id, color }, result: done },
  'bossbar.setStyle': { doc: 'Sets the number of segments.', params: { id, style }, result: done },
  'bossbar.setVisible': { doc: 'A hidden bar keeps its players.', params: { id, visible: bool }, result: done },
  'bossbar.addPlayer': {
    doc: 'Shows the bar to a player until they quit. Does nothing for an offline player.',
    params: { id, uuid },
    result: done,
  },
  'bossbar.removePlayer': { doc: 'Does nothing for an offline player.', params: { id, uuid }, result: done },
  'bossbar.removeAll': { doc: 'Removes all players.', params: { id }, result: done },
  'bossbar.addFlag': { doc: 'Turns on an effect for those who see the bar.', params: { id, flag }, result: done },
  'bossbar.removeFlag': { doc: 'Turns an effect off.', params: { id, flag }, result: done },
} as const satisfies TaskFamily<'bossbar'>;
