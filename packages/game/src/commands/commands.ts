import type { Caller, Command, CommandCall, Log } from '@yeow/catalogue';
import { ActionQueue, MAX_QUEUED_ACTIONS } from '../actions/action-queue.ts';
import { type Events, OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import { logFailure } from '../actions/failure.ts';
import { CONSOLE, type Permissions } from '../permissions/permissions.ts';
import type { Player } from '../players/player.ts';
import { consoleIssuer, type Issuer, playerIssuer } from './issuer.ts';
import type { CommandRegistry } from './registry.ts';

/** The protocol's own bound. The chat box takes less, but a clicked message can carry this much. */
export const MAX_COMMAND_LENGTH = 32_767;

/** Runs command lines: for players, for the console, and for tasks. */
export class Commands {
  readonly #registry: CommandRegistry;
  readonly #permissions: Permissions;
  readonly #events: Events;
  readonly #log: Log;
  readonly #console: Issuer;
  readonly #consoleQueue: ActionQueue;

  constructor(registry: CommandRegistry, permissions: Permissions, events: Events, log: Log) {
    this.#registry = registry;
    this.#permissions = permissions;
    this.#events = events;
    this.#log = log;
    this.#console = consoleIssuer(log);
    this.#consoleQueue = new ActionQueue('the console', log);
  }

  runAs(player: Player, line: string): Eventually<unknown> {
    const outcome = this.#events.raise('playerCommand', {
      fields: () => ({ ...player.asActor, message: `/${line}` }),
      settle: () => (player.isOnline ? undefined : OVERTAKEN),
    });
    return andThen(outcome, ({ cancelled, mods }) => {
      if (cancelled) return undefined;
      const final = mods.message?.replace(/^\//, '') ?? line;
      return this.#runTyped(playerIssuer(player), final, () => player.isOnline);
    });
  }

  runConsole(typed: string): void {
    const command = this.#withoutSlash(typed);
    if (command === '') return;
    const call = callOf(this.#console, command);
    const found = this.#registry.find(call.label);
    if (found?.isEssential) {
      this.#execute(found, call);
      return;
    }
    const accepted = this.#consoleQueue.submit(() => {
      const outcome = this.#events.raise('serverCommand', {
        fields: () => ({ command, sender: CONSOLE }),
        settle: () => undefined,
      });
      return andThen(outcome, ({ cancelled }) => cancelled || this.#runTyped(this.#console, command, () => true));
    });
    if (!accepted) this.#log.warn(`Ignored "${command}": ${MAX_QUEUED_ACTIONS} console lines are waiting already.`);
  }

  /** Runs a task's line as the console, past whatever the console has waiting. False if there is no such command. */
  dispatch(line: string, caller: Caller): Eventually<boolean> {
    return this.#run(callOf(this.#console, this.#withoutSlash(line)), () => true, caller);
  }

  /** The slash is optional here, but some commands have one in their name. */
  #withoutSlash(typed: string): string {
    const line = typed.trim();
    const [label = ''] = line.split(' ', 1);
    return this.#registry.find(label) && !this.#registry.find(label.slice(1)) ? line : line.replace(/^\//, '');
  }

  #runTyped(issuer: Issuer, line: string, isPresent: () => boolean): Eventually<void> {
    const call = callOf(issuer, line);
    return andThen(this.#run(call, isPresent), (exists) => {
      if (!exists) call.reply(`Unknown command "${call.label}". Type /help for a list.`);
    });
  }

  #run(call: CommandCall, isPresent: () => boolean, cause?: Caller): Eventually<boolean> {
    const command = this.#registry.find(call.label);
    if (!command) return false;
    const { permission } = command;
    return andThen(!permission || this.#permissions.check(call.sender.uuid, permission.node, cause), (allowed) => {
      if (!isPresent()) return true;
      // The check may have waited, and a reload may have given the label to another command meanwhile.
      if (this.#registry.find(call.label) !== command) return this.#run(call, isPresent, cause);
      if (allowed) this.#execute(command, call);
      else call.reply('No permission.');
      return true;
    });
  }

  #execute(command: Command, call: CommandCall): void {
    try {
      command.execute(call);
    } catch (error) {
      logFailure(this.#log, `The command /${command.name}`, error);
      call.reply('That command failed. The server log has the cause.');
    }
  }
}

function callOf(issuer: Issuer, line: string): CommandCall {
  const [label = '', ...args] = line.split(' ').filter((word) => word !== '');
  return { ...issuer, label, args };
}
