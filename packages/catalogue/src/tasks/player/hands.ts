import type { TaskFamily } from '../../declare.ts';
import { item } from '../../item.ts';
import { done, int, limited, nullable, optional } from '../../shapes.ts';
import { uuid } from '../../values.ts';

const get = { params: { uuid }, result: nullable(item) };
const set = { params: { uuid, item: optional(item) }, result: done };

export const handTasks = {
  'player.getItemInMainHand': { doc: 'The item in the selected hotbar slot, or null.', ...get },
  'player.getItemInOffHand': { doc: 'The item in the off hand, or null.', ...get },
  'player.setItemInMainHand': { doc: 'Sets the selected hotbar slot. Null empties it.', ...set },
  'player.setItemInOffHand': { doc: 'Sets the off hand. Null empties it.', ...set },
  'player.getHeldSlot': { doc: 'The selected hotbar slot, from 0 to 8.', params: { uuid }, result: int },
  'player.setHeldSlot': {
    doc: 'Selects a hotbar slot, and raises no event.',
    params: { uuid, value: limited(int, { minimum: 0, maximum: 8 }) },
    result: done,
  },
} as const satisfies TaskFamily<'player'>;
