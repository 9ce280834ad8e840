import type { HandlerResult, Handlers } from '@yeow/catalogue';
import type { Chat } from '../chat/chat.ts';
import type { ScriptEvents } from '../chat/script-events.ts';
import { ENTITY_TYPES } from '../figures/types.ts';
import { EFFECTS } from '../items/registries.ts';
import { type Materials, MINECRAFT_VERSION } from '../materials/materials.ts';
import { parseMessage, parseText } from '../text/index.ts';
import type { ServerList } from './server-list.ts';

interface Parts {
  readonly serverList: ServerList;
  readonly chat: Chat;
  readonly scriptEvents: ScriptEvents;
  readonly materials: Materials;
  readonly yeowVersion: string;
  tps(): HandlerResult<'server.getTps'>;
}

export const serverTasks = ({
  serverList,
  chat,
  scriptEvents,
  materials,
  yeowVersion,
  tps,
}: Parts): Handlers<'server'> => ({
  'server.broadcast': ({ message }) => chat.broadcast(parseMessage(message)),
  'server.sendScriptEvent': ({ id, message }, cause) => scriptEvents.send(id, message, { cause }),
  'server.getMotd': () => serverList.legacyMotd,
  'server.setMotd': ({ motd }) => serverList.setMotd(parseText(motd)),
  'server.getVersion': () => `Yeow ${yeowVersion} (MC: ${MINECRAFT_VERSION})`,
  'server.getTps': () => tps(),
  'server.getMaxPlayers': () => serverList.maxPlayers,
  'server.getMaterials': () => materials.all.map(({ key, block, item }) => ({ key, isBlock: !!block, isItem: !!item })),
  'server.getBlocks': () => materials.blocks.map(({ key }) => key),
  'server.getBlockProperties': () => {
    const all: HandlerResult<'server.getBlockProperties'> = {};
    for (const [name, values] of materials.blocks.flatMap(({ choices }) => Object.entries(choices))) {
      all[name] = [...new Set([...(all[name] ?? []), ...values])];
    }
    return all;
  },
  'server.getItems': () => materials.items.map(({ key }) => key),
  'server.getEntityTypes': () =>
    Array.from(ENTITY_TYPES.values(), ({ key, isLiving, isMob, isHostile, isProjectile }) => ({
      key,
      isLiving,
      isMob,
      isHostile,
      isProjectile,
    })),
  'server.getPotionEffects': () => [...EFFECTS],
});
