import { KINDS, type ReadArgument } from '../arguments/kinds.ts';
import { inAnyCase, type Node } from './grammar.ts';
import type { Line } from './line.ts';
import { Mistake } from './reader.ts';

/** What the last word of a line may belong to: one of a node's arguments, or else its words. */
export interface Opening {
  readonly node: Node;
  readonly argument?: ReadArgument;
}

/** Follows an unfinished line from `from` by every reading, up to the word being typed. */
export function openings(node: Node, line: Line, from: number): Opening[] {
  const { start, word, end } = line.wordFrom(from);
  if (end === line.text.length) return [{ node }, ...node.args.map(({ argument }) => ({ node, argument }))];

  const exact = node.words.get(word);
  if (exact) return openings(exact, line, end);
  const [, loose] = inAnyCase(node, word) ?? [];
  return [
    ...node.args.flatMap(({ argument, node: child }) => {
      if (endsWithin(line, start, KINDS[argument.type].words ?? 1)) return [{ node, argument }];
      const outcome = line.read(start, argument);
      return outcome instanceof Mistake || outcome.end === line.text.length ? [] : openings(child, line, outcome.end);
    }),
    ...(loose ? openings(loose, line, end) : []),
  ];
}

function endsWithin(line: Line, from: number, words: number): boolean {
  if (words === Infinity) return true;
  const { end } = line.wordFrom(from);
  return end === line.text.length || (words > 1 && endsWithin(line, end, words - 1));
}
