import { facade, lasting, membersOf } from '../describe/facade.ts';
import type { Exports } from '../describe/module.ts';
import { boolean, nothing, string } from '../describe/types.ts';
import type { PlayerHandle } from '../handles.ts';
import { task } from '../run/link.ts';
import { message, toMessage } from '../text/messages.ts';

const { property, method } = membersOf<PlayerHandle>();

const Entity = facade<PlayerHandle>({
  name: 'Entity',
  doc: 'A player or a dropped item.',
  key: ({ uuid }) => uuid,
  members: {
    id: lasting(property('Its UUID.', string, ({ uuid }) => uuid)),
    isValid: lasting(property('False once it is gone.', boolean, ({ uuid }) => task('player.isOnline', { uuid }))),
  },
});

const Player = facade<PlayerHandle>({
  name: 'Player',
  doc: 'Someone who is playing.',
  extends: Entity,
  members: {
    name: lasting(property('The name that they logged in with.', string, ({ name }) => name)),
    sendMessage: method('Sends a chat message.', { message }, nothing, ({ uuid, name }, { message }) => {
      task('player.sendMessage', { uuid, message: toMessage(message, name) });
    }),
  },
});

export const entityExports: Exports = { facades: [Entity, Player] };
