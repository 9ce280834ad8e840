import {
  type Caller,
  type EventFields,
  isScript,
  type Location,
  MAX_SCRIPT_EVENT_ID_LENGTH,
  MAX_SCRIPT_EVENT_MESSAGE_LENGTH,
  TaskError,
} from '@yeow/catalogue';
import type { Events } from '../actions/events.ts';
import { quoted } from '../commands/syntax/reader.ts';
import { pluginOf } from '../data/parts.ts';
import type { Player } from '../players/player.ts';
import type { Worlds } from '../worlds/worlds.ts';

const ID = /^([a-z0-9_.-]+):[a-z0-9_./-]+$/;

/** The player if there is one, else the cause, else the console. */
export interface Source {
  readonly player?: Player | undefined;
  readonly cause?: Caller | undefined;
  /** Of the command, if a command sends it. */
  readonly origin?: Location;
}

/** Messages between commands, scripts and plugins. */
export class ScriptEvents {
  readonly #events: Events;
  readonly #worlds: Worlds;

  constructor(events: Events, worlds: Worlds) {
    this.#events = events;
    this.#worlds = worlds;
  }

  /** There is nothing to answer, so the sender waits for nobody. */
  send(id: string, message: string, { player, cause, origin }: Source): void {
    const namespace = namespaceOf(id);
    if (message.length > MAX_SCRIPT_EVENT_MESSAGE_LENGTH) {
      throw refusal(`The message has ${message.length} characters; the most is ${MAX_SCRIPT_EVENT_MESSAGE_LENGTH}`);
    }
    this.#events.raise('scriptEvent', {
      cause,
      fields: (): EventFields<'scriptEvent'> => {
        const { x, y, z, world } = origin ?? this.#worlds.main.spawn;
        const event = { id, namespace, message, position: { x, y, z } };
        return player
          ? { ...event, sourceType: 'Entity', sourceKey: `player:${player.uuid}`, world, sourceEntityId: player.uuid }
          : { ...event, sourceType: 'Server', sourceKey: keyOf(cause), world: null, sourceEntityId: null };
      },
      settle: () => undefined,
    });
  }
}

function namespaceOf(id: string): string {
  const namespace = id.length <= MAX_SCRIPT_EVENT_ID_LENGTH ? ID.exec(id)?.[1] : undefined;
  if (namespace !== undefined) return namespace;
  throw refusal(
    `${quoted(id)} is not a script event id. Write <namespace>:<path>, such as arena:admin/reset, ` +
      `in up to ${MAX_SCRIPT_EVENT_ID_LENGTH} of a-z, 0-9, _ . - and, in the path, /`,
  );
}

/** Its type tells it from a command that merely came to nothing. */
const refusal = (problem: string): TaskError => new TaskError(problem, 'ScriptEventException');

function keyOf(cause: Caller | undefined): string {
  if (!cause) return 'console';
  const name = pluginOf(cause);
  return isScript({ name }) ? name : `plugin:${name}`;
}
