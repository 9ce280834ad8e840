import type { EventFamily } from '../declare.ts';
import { bool, int, limited, object, optional, string } from '../shapes.ts';
import { legacy, permissionDefault, text } from '../values.ts';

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
