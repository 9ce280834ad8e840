import type { Argument } from '@yeow/catalogue';
import { KINDS } from '../arguments/kinds.ts';
import { type Branch, type Grammar, isWithin, type May } from './grammar.ts';
import type { DeadEnd } from './parse.ts';
import { quoted, Reader } from './reader.ts';

/** Longer lists of words are cut short. */
const MAX_LISTED = 8;
const MAX_EXPECTATIONS = 4;

function notation({ name, choices, optional }: Argument): string {
  const listed = choices && choices.length <= MAX_LISTED ? choices.join('|') : undefined;
  if (optional) return `[${listed ?? `<${name}>`}]`;
  return listed === undefined ? `<${name}>` : choices?.length === 1 ? listed : `(${listed})`;
}

/** Each way to type the command or one of its subcommands, of those that the sender may use. */
export function usages(grammar: Grammar, label: string, path: string, may: May): { line: string; branch: Branch }[] {
  return grammar.overloads
    .filter(({ branch }) => isWithin(branch.path, path) && branch.gates.every(may))
    .map(({ overload, branch }) => ({
      line: [`/${label}`, branch.path, ...overload.args.map(notation)].filter(Boolean).join(' '),
      branch,
    }));
}

/** The dead ends that got furthest into the line, all within one subcommand. */
export function furthest(deadEnds: readonly DeadEnd[]): [DeadEnd, ...DeadEnd[]] {
  const best = deadEnds.reduce((a, b) => (b.mistake.at > a.mistake.at ? b : a));
  const isTied = (end: DeadEnd) => end.mistake.at === best.mistake.at && end.node.branch === best.node.branch;
  return [best, ...deadEnds.filter((end) => end !== best && isTied(end))];
}

/** Says what was expected where the line went wrong. */
export function explain(deadEnds: readonly [DeadEnd, ...DeadEnd[]], line: string, may: May): string {
  for (const { argument, mistake } of deadEnds) {
    if (argument && mistake.problem) return `Invalid <${argument.name}>: ${mistake.problem}.`;
  }
  const found = new Reader(line, deadEnds[0].mistake.at).word();
  const expectations = [...new Set(deadEnds.flatMap((end) => expectation(end, may) ?? []))].slice(0, MAX_EXPECTATIONS);
  const expected = expectations.join(', or ') || 'nothing more';
  return found === '' ? `Incomplete command: expected ${expected}.` : `Expected ${expected}, not ${quoted(found)}.`;
}

function expectation({ node, argument }: DeadEnd, may: May): string | undefined {
  if (argument) return `${KINDS[argument.type].expects(argument)} for <${argument.name}>`;
  const words = [...node.words].filter(([, { branch }]) => branch.gates.every(may)).map(([word]) => word);
  if (words.length <= 1) return words[0] && `"${words[0]}"`;
  const more = words.length > MAX_LISTED ? ` and ${words.length - MAX_LISTED} more` : '';
  return `one of ${words.slice(0, MAX_LISTED).join(', ')}${more}`;
}
