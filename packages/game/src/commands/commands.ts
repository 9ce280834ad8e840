import { type Caller, type CommandCall, type Log, TaskError } from '@yeow/catalogue';
import { ActionQueue, MAX_QUEUED_ACTIONS } from '../actions/action-queue.ts';
import { type Events, OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import { logFailure } from '../actions/failure.ts';
import type { Immediacy } from '../actions/immediacy.ts';
import { CONSOLE } from '../permissions/permissions.ts';
import type { Player } from '../players/player.ts';
import { type Interpreter, type Plan, SELECTOR_NODE } from './interpreter.ts';
import { BAD_COMMAND, type Issuer, isPresent, playerIssuer } from './issuer.ts';
import type { CommandRegistry, Registered } from './registry.ts';

/** The protocol's own bound. The chat box takes less, but a clicked message can carry this much. */
export const MAX_COMMAND_LENGTH = 32_767;

interface Parts {
  readonly events: Events;
  readonly log: Log;
  readonly immediacy: Immediacy;
}

/** Runs command lines: for players, for the console, and for tasks. */
export class Commands {
  readonly #registry: CommandRegistry;
  readonly #interpreter: Interpreter;
  readonly #events: Events;
  readonly #log: Log;
  readonly #console: Issuer;
  readonly #consoleQueue: ActionQueue;

  constructor(
    registry: CommandRegistry,
    interpreter: Interpreter,
    theConsole: Issuer,
    { events, log, immediacy }: Parts,
  ) {
    this.#registry = registry;
    this.#interpreter = interpreter;
    this.#events = events;
    this.#log = log;
    this.#console = theConsole;
    this.#consoleQueue = new ActionQueue('the console', log, immediacy);
  }

  runAs(player: Player, line: string): Eventually<unknown> {
    const outcome = this.#events.raise('playerCommand', {
      fields: () => ({ ...player.asActor, message: `/${line}` }),
      settle: () => (player.isOnline ? undefined : OVERTAKEN),
    });
    return andThen(outcome, ({ cancelled, mods }) => {
      if (cancelled) return undefined;
      const final = mods.message?.replace(/^\//, '') ?? line;
      return this.runTyped(playerIssuer(player, this.#log), final);
    });
  }

  runConsole(typed: string): void {
    const command = this.withoutSlash(typed);
    if (command === '') return;
    const call = callOf(this.#console, command);
    const found = this.#registry.find(call.label);
    if (found && !found.grammar && found.isEssential) {
      this.#execute(found, this.#console, () => void found.execute(call));
      return;
    }
    const accepted = this.#consoleQueue.submit(() => {
      const outcome = this.#events.raise('serverCommand', {
        fields: () => ({ command, sender: CONSOLE }),
        settle: () => undefined,
      });
      return andThen(outcome, ({ cancelled }) => cancelled || this.runTyped(this.#console, command));
    });
    if (!accepted) this.#log.warn(`Ignored "${command}": ${MAX_QUEUED_ACTIONS} console lines are waiting already.`);
  }

  /** Runs a task's line as the console, past whatever the console has waiting. False if there is no such command. */
  dispatch(line: string, caller: Caller): Eventually<boolean> {
    return this.#run({ ...this.#console, cause: caller }, this.withoutSlash(line));
  }

  /** The slash is optional here, but some commands have one in their name. */
  withoutSlash(typed: string): string {
    const line = typed.trim();
    const [label = ''] = line.split(' ', 1);
    return this.#registry.find(label) && !this.#registry.find(label.slice(1)) ? line : line.replace(/^\//, '');
  }

  /** Runs a line that listeners have passed already. */
  runTyped(issuer: Issuer, line: string): Eventually<void> {
    return andThen(this.#run(issuer, line), (exists) => {
      if (!exists) turnAway(issuer, `Unknown command "${callOf(issuer, line).label}". Type /help for a list.`);
    });
  }

  #run(issuer: Issuer, line: string): Eventually<boolean> {
    const call = callOf(issuer, line);
    const command = this.#registry.find(call.label);
    if (!command) return false;
    const plan: Plan = command.grammar
      ? this.#interpreter.plan(command.grammar, issuer, call, line)
      : { needs: [], carryOut: () => void command.execute(call) };
    const needs = command.permission ? [command.permission.node, ...plan.needs] : plan.needs;
    return andThen(this.#interpreter.firstDenied(issuer, needs), (denied) => {
      if (!isPresent(issuer)) return true;
      // The check may have waited, and a reload may have given the label to another command meanwhile.
      if (this.#registry.find(call.label) !== command) return this.#run(issuer, line);
      if (denied !== undefined) {
        turnAway(issuer, denied === SELECTOR_NODE ? 'No permission to use selectors.' : 'No permission.');
        return true;
      }
      const ended = this.#execute(command, issuer, plan.carryOut);
      // A player goes on walking and building while a command of theirs waits for the disk.
      return issuer.player && !issuer.cause ? true : andThen(ended, () => true);
    });
  }

  #execute(command: Registered, issuer: Issuer, carryOut: () => unknown): Eventually<unknown> {
    const fail = (error: unknown): void => {
      if (command.grammar && error instanceof TaskError) {
        issuer.refuse(error.message);
        issuer.failed?.(error);
        return;
      }
      logFailure(this.#log, `The command /${command.name}`, error);
      turnAway(issuer, 'That command failed. The server log has the cause.');
    };
    try {
      const result = carryOut();
      return result instanceof Promise ? result.catch(fail) : undefined;
    } catch (error) {
      return fail(error);
    }
  }
}

function turnAway(issuer: Issuer, why: string): void {
  issuer.reply(why);
  issuer.failed?.(new TaskError(why, BAD_COMMAND));
}

function callOf({ sender, reply }: Issuer, line: string): CommandCall {
  const [label = '', ...args] = line.split(' ').filter((word) => word !== '');
  return { sender, reply, label, args };
}
