import type { TaskFamily } from '../../declare.ts';
import { item } from '../../item.ts';
import { done, nullable, optional } from '../../shapes.ts';
import { uuid } from '../../values.ts';

const get = { params: { uuid }, result: nullable(item) };
const set = { params: { uuid, item: optional(item) }, result: done };

export const handTasks = {
  'player.getItemInMainHand': { doc: 'The item in the selected hotbar slot, or null.', ...get },
  'player.getItemInOffHand': { doc: 'The item in the off hand, or null.', ...get },
  'player.setItemInMainHand': { doc: 'Sets the selected hotbar slot. Null empties it.', ...set },
  'player.setItemInOffHand': { doc: 'Sets the off hand. Null empties it.', ...set },
} as const satisfies TaskFamily<'player'>;
