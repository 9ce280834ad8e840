import type { GameTasks } from '@yeow/catalogue';
import type { Materials } from '../materials/materials.ts';
import type { Roster } from '../players/roster.ts';
import { parseMessage } from '../text/index.ts';
import type { Worlds } from '../worlds/worlds.ts';
import type { Displays } from './displays.ts';

export interface Parts {
  readonly displays: Displays;
  readonly roster: Roster;
  readonly worlds: Worlds;
  readonly materials: Materials;
}

export const screenTasks = ({ displays, roster, worlds, materials }: Parts) =>
  ({
    'player.sendActionBar': ({ uuid, message }) =>
      roster.get(uuid).session.send({ kind: 'actionBar', text: parseMessage(message) }),
    'player.sendTitle': ({ uuid, title = null, subtitle = null, fadeIn, stay, fadeOut }) => {
      const texts = { title: parseMessage(title), subtitle: parseMessage(subtitle) };
      roster.get(uuid).session.send({ kind: 'title', ...texts, fadeIn, stay, fadeOut });
    },
    'player.sendSubtitle': ({ uuid, subtitle }) =>
      roster.get(uuid).session.send({ kind: 'titlePart', part: 'subtitle', text: parseMessage(subtitle) }),
    'player.sendTabHeader': ({ uuid, header = null, footer = null }) =>
      roster.get(uuid).session.send({ kind: 'tabHeader', header: parseMessage(header), footer: parseMessage(footer) }),
    'player.sendResourcePack': (params) => displays.packs.offer(roster.get(params.uuid), params),
    'player.sendBlockChange': (params) => {
      const player = roster.get(params.uuid);
      const world = params.world ? worlds.get(params.world) : player.world;
      const state = materials.stateOf(params.blockType, params.state);
      const position = { x: Math.floor(params.x), y: Math.floor(params.y), z: Math.floor(params.z) };
      world.requireHeight(position.y);
      const chunk = world.chunks.loaded(position.x >> 4, position.z >> 4);
      if (!chunk?.viewers.has(player.session)) return;
      // A real change that still waited for the flush would undo this one.
      world.changes.flushAt(chunk, position.y);
      player.session.send({ kind: 'block', position, state });
    },
  }) satisfies Partial<GameTasks>;
