import type { TaskFamily } from '../declare.ts';
import { scriptEventId, scriptEventMessage } from '../script-event.ts';
import { bool, dictionary, done, either, int, list, named, number, object, string, withDefault } from '../shapes.ts';
import { key, legacy, message, text } from '../values.ts';

export const serverTasks = {
  'server.broadcast': { doc: 'Sends a message to every player and the console.', params: { message }, result: done },
  'server.sendScriptEvent': {
    doc: 'Raises `scriptEvent` for every script and plugin. `id` is `<namespace>:<path>`, of up to 256 characters, and `message` has up to 8,192.',
    params: { id: scriptEventId, message: withDefault(scriptEventMessage, '') },
    result: done,
  },
  'server.getMotd': { doc: 'The text shown in the server list.', params: {}, result: legacy },
  'server.setMotd': { doc: 'Replaces that text until the server stops.', params: { motd: text }, result: done },
  'server.getVersion': { doc: 'The versions of Yeow and Minecraft, as free text.', params: {}, result: string },
  'server.getTps': {
    doc: 'Ticks per second over the last 1, 5 and 15 minutes.',
    params: {},
    result: object({ tps1m: number, tps5m: number, tps15m: number }),
  },
  'server.getMaxPlayers': { doc: 'The `max-players` setting.', params: {}, result: int },
  'server.getMaterials': {
    doc: 'Every block and item type.',
    params: {},
    result: list(object({ key, isBlock: bool, isItem: bool })),
  },
  'server.getBlocks': { doc: 'Every block type, in a fixed order.', params: {}, result: list(key) },
  'server.getBlockProperties': {
    doc: "Every property of blocks' states, with the values that it takes on any block.",
    params: {},
    result: dictionary(list(named('(string | number | bool)', either(string, number, bool)))),
  },
  'server.getItems': { doc: 'Every item type.', params: {}, result: list(key) },
  'server.getEntityTypes': {
    doc: 'Every entity type. What is living has health, and a mob can be given a target.',
    params: {},
    result: list(object({ key, isLiving: bool, isMob: bool, isHostile: bool, isProjectile: bool })),
  },
  'server.getPotionEffects': { doc: 'Every type of effect.', params: {}, result: list(key) },
} as const satisfies TaskFamily<'server'>;
