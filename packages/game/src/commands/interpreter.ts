import { type CommandCall, TaskError, type TypedCall } from '@yeow/catalogue';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Permissions } from '../permissions/permissions.ts';
import type { Scene, Surroundings } from './arguments/kind.ts';
import { KINDS } from './arguments/kinds.ts';
import { gather } from './gather.ts';
import type { Issuer } from './issuer.ts';
import type { Grammar, May } from './syntax/grammar.ts';
import { Line } from './syntax/line.ts';
import { type Opening, openings } from './syntax/openings.ts';
import { type Match, parse } from './syntax/parse.ts';
import { explain, furthest, usages } from './syntax/wording.ts';

export const SELECTOR_NODE = 'minecraft.command.selector';

/** After a mistake. `/help` shows them all. */
const MAX_USAGES = 8;

/** A line, as read. */
export interface Plan {
  /** The permission nodes that the sender needs, beyond the command's own. */
  readonly needs: readonly string[];
  /** Runs the overload, or tells the sender what is wrong. Throws a `TaskError` that is for the sender. */
  carryOut(): unknown;
}

/** Reads and completes the lines of typed commands. A line begins with its label. */
export class Interpreter {
  readonly #surroundings: Surroundings;
  readonly #permissions: Permissions;

  constructor(surroundings: Surroundings, permissions: Permissions) {
    this.#surroundings = surroundings;
    this.#permissions = permissions;
    permissions.register({ node: SELECTOR_NODE, default: 'op' });
  }

  plan(grammar: Grammar, issuer: Issuer, call: CommandCall, line: string): Plan {
    const { match, deadEnds } = parse(grammar, new Line(line, this.#surroundings.materials), afterLabel(line, call));
    if (match) {
      const selects = match.readings.some(({ isSelector }) => isSelector);
      const needs = [...match.branch.gates, ...(selects ? [SELECTOR_NODE] : [])];
      return { needs, carryOut: () => this.#run(match, issuer, call) };
    }
    const ends = furthest(deadEnds);
    const { gates, path } = ends[0].node.branch;
    return {
      needs: gates,
      carryOut: () => {
        const may = this.#may(issuer, gates);
        const lines = usages(grammar, call.label, path, may).map((usage) => `Usage: ${usage.line}`);
        if (lines.length === 0) throw new TaskError('No permission.');
        issuer.refuse(explain(ends, line, may));
        for (const usage of lines.slice(0, MAX_USAGES)) issuer.reply(usage);
        if (lines.length > MAX_USAGES) issuer.reply(`Type /help ${call.label} for the rest.`);
      },
    };
  }

  /** What the line's last word could be. */
  complete(grammar: Grammar, issuer: Issuer, call: CommandCall, line: string): Eventually<string[]> {
    const word = call.args.at(-1) ?? '';
    const found = openings(grammar.root, new Line(line, this.#surroundings.materials), afterLabel(line, call));
    const lists = [...Map.groupBy(found, ({ node }) => node.branch)].map(([{ gates }, within]) =>
      andThen(this.firstDenied(issuer, gates), (denied) =>
        denied === undefined ? gather(within.map((opening) => this.#suggest(opening, issuer, call, word))) : [],
      ),
    );
    return andThen(gather(lists), (all) =>
      [...new Set(all)].filter((match) => match.toLowerCase().startsWith(word.toLowerCase())),
    );
  }

  /** Asks about one node after another, as each question may raise an event. */
  firstDenied(issuer: Issuer, [node, ...rest]: readonly string[]): Eventually<string | undefined> {
    if (node === undefined) return undefined;
    return andThen(this.#permissions.check(issuer.sender.uuid, node, issuer.cause), (allowed) =>
      allowed ? this.firstDenied(issuer, rest) : node,
    );
  }

  #run({ overload, readings }: Match, issuer: Issuer, call: CommandCall): unknown {
    const scene = this.#scene(issuer);
    const values = overload.args.map(({ name }, index) => [name, readings[index]?.resolve(scene)]);
    return overload.run(Object.fromEntries(values), typedCall(issuer, call));
  }

  #suggest(
    { node, argument }: Opening,
    issuer: Issuer,
    call: CommandCall,
    word: string,
  ): Eventually<readonly string[]> {
    const may = this.#may(issuer, node.branch.gates);
    if (!argument) return [...node.words].filter(([, { branch }]) => branch.gates.every(may)).map(([next]) => next);
    return andThen(
      argument.complete?.(typedCall(issuer, call)),
      (custom) => custom ?? KINDS[argument.type].suggest?.(word, this.#scene(issuer), may(SELECTOR_NODE)) ?? [],
    );
  }

  /** The stored permissions, and those that listeners have just allowed. */
  #may({ sender }: Issuer, allowed: readonly string[]): May {
    return (node) => allowed.includes(node) || this.#permissions.isGranted(sender.uuid, node);
  }

  #scene(issuer: Issuer): Scene {
    return {
      ...this.#surroundings,
      self: issuer.player,
      get origin() {
        return issuer.origin();
      },
    };
  }
}

const afterLabel = (line: string, { label }: CommandCall): number => line.indexOf(label) + label.length;

/** The origin is found on use, so that a command which needs none runs before the worlds are loaded. */
function typedCall({ origin, cause, report }: Issuer, call: CommandCall): TypedCall {
  return {
    ...call,
    cause,
    report,
    get origin() {
      return origin();
    },
  };
}
