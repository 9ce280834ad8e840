import type { EventFamily } from '../declare.ts';
import { bool, choice, int, limited, nullable, number, object, optional, string } from '../shapes.ts';
import { legacy, permissionDefault, text, uuid } from '../values.ts';

const count = limited(int, { minimum: 0, maximum: 2 ** 31 - 1 });

export const serverEvents = {
  serverPing: {
    doc: "A client's server list asks for the status. Mods last for this one reply. `icon` is a PNG in base64.",
    fields: { address: string, numPlayers: int, maxPlayers: int, motd: legacy },
    cancellable: true,
    mods: { motd: text, maxPlayers: count, numPlayers: count, icon: string },
  },
  serverCommand: {
    doc: 'The console has typed a command, which has not run yet. `command` has no slash.',
    fields: { command: string, sender: string },
    cancellable: true,
    mods: {},
  },
  scriptEvent: {
    doc: '`/scriptevent`, a script or a plugin has sent a message. `namespace` is the part of `id` before the colon. `sourceKey` names the sender: `player:<uuid>`, `console`, `plugin:<name>` or `script:<id>`. `position` is where the command ran, or else the main spawn. `world` and `sourceEntityId` are null unless a player sent it.',
    fields: {
      id: string,
      namespace: string,
      message: string,
      sourceType: choice('Entity', 'Server', 'Block'),
      sourceKey: string,
      position: object({ x: number, y: number, z: number }),
      world: nullable(string),
      sourceEntityId: nullable(uuid),
    },
    cancellable: false,
    mods: {},
  },
  permissionCheck: {
    doc: 'Something asks whether `target`, a UUID or `CONSOLE`, has a node. The last `allowed` in load order decides.',
    fields: {
      target: string,
      node: string,
      permission: object({ node: string, default: optional(permissionDefault) }),
    },
    cancellable: false,
    mods: { allowed: bool },
  },
} as const satisfies EventFamily;
