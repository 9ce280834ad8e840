import { type CommandCall, TaskError } from '@yeow/catalogue';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Permissions } from '../permissions/permissions.ts';
import type { Scene, Surroundings } from './arguments/kind.ts';
import { KINDS } from './arguments/kinds.ts';
import { gather } from './gather.ts';
import { BAD_COMMAND, type IssuedCall, type Issuer } from './issuer.ts';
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
      return { needs, carryOut: () => this.#run(match, issuer, call, line) };
    }
    const ends = furthest(deadEnds);
    const { gates, path } = ends[0].node.branch;
    return {
      needs: gates,
      carryOut: () => {
        const may = this.#may(issuer, gates);
        const lines = usages(grammar, call.label, path, may).map((usage) => `Usage: ${usage.line}`);
        if (lines.length === 0) throw new TaskError('No permission.', BAD_COMMAND);
        const problem = explain(ends, line, may);
        issuer.refuse(problem);
        issuer.failed?.(new TaskError(problem, BAD_COMMAND));
        for (const usage of lines.slice(0, MAX_USAGES)) issuer.reply(usage);
        if (lines.length > MAX_USAGES) issuer.reply(`Type /help ${call.label} for the rest.`);
      },
    };
  }

  /** What the line's last word could be. */
  complete(grammar: Grammar, issuer: Issuer, call: CommandCall, line: string): Eventually<string[]> {
    const word = lastWord(call);
    const found = openings(grammar.root, new Line(line, this.#surroundings.materials), afterLabel(line, call));
    const lists = [...Map.groupBy(found, ({ node }) => node.branch)].map(([{ gates }, within]) =>
      andThen(this.firstDenied(issuer, gates), (denied) =>
        denied === undefined ? gather(within.map((opening) => this.#suggest(opening, issuer, call, line))) : [],
      ),
    );
    return andThen(gather(lists), (all) =>
      [...new Set(all)].filter((match) => match.toLowerCase().startsWith(word.toLowerCase())),
    );
  }

  /** Asks about one node after another, as each question may raise an event. */
  firstDenied(issuer: Issuer, [node, ...rest]: readonly string[]): Eventually<string | undefined> {
    if (node === undefined) return undefined;
    const answer = issuer.may?.(node) ?? this.#permissions.check(issuer.sender.uuid, node, issuer.cause);
    return andThen(answer, (allowed) => (allowed ? this.firstDenied(issuer, rest) : node));
  }

  #run({ overload, readings }: Match, issuer: Issuer, call: CommandCall, line: string): unknown {
    const scene = this.#scene(issuer);
    const values = overload.args.map(({ name }, index) => [name, readings[index]?.resolve(scene)]);
    return overload.run(Object.fromEntries(values), typedCall(issuer, call, line, scene));
  }

  #suggest(
    { node, argument }: Opening,
    issuer: Issuer,
    call: CommandCall,
    line: string,
  ): Eventually<readonly string[]> {
    const may = this.#may(issuer, node.branch.gates);
    if (!argument) return [...node.words].filter(([, { branch }]) => branch.gates.every(may)).map(([next]) => next);
    const scene = this.#scene(issuer);
    return andThen(
      argument.complete?.(typedCall(issuer, call, line, scene)),
      (custom) => custom ?? KINDS[argument.type].suggest?.(lastWord(call), scene, may(SELECTOR_NODE)) ?? [],
    );
  }

  /** The stored permissions, and those that listeners have just allowed. */
  #may({ sender, may }: Issuer, allowed: readonly string[]): May {
    return (node) => allowed.includes(node) || (may?.(node) ?? this.#permissions.isGranted(sender.uuid, node));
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

const lastWord = ({ args }: CommandCall): string => args.at(-1) ?? '';
const afterLabel = (line: string, { label }: CommandCall): number => line.indexOf(label) + label.length;

/** The origin is found on use, so that a command which needs none runs before the worlds are loaded. */
function typedCall(issuer: Issuer, call: CommandCall, line: string, scene: Scene): IssuedCall {
  const { origin, cause, report } = issuer;
  return {
    ...call,
    issuer,
    line,
    scene,
    cause,
    report,
    get origin() {
      return origin();
    },
  };
}
