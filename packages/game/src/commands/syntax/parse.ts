import type { Overload } from '@yeow/catalogue';
import { fixed, type Reading } from '../arguments/kind.ts';
import type { ReadArgument } from '../arguments/kinds.ts';
import { type Branch, type Grammar, inAnyCase, type Node } from './grammar.ts';
import type { Line } from './line.ts';
import { Mistake } from './reader.ts';

export interface Match {
  readonly overload: Overload;
  readonly branch: Branch;
  /** One for each of the overload's arguments that was typed. */
  readonly readings: readonly Reading[];
}

/** A way on from a node that the line did not take: one of its arguments, or else its words and its end. */
export interface DeadEnd {
  readonly node: Node;
  readonly argument?: ReadArgument;
  readonly mistake: Mistake;
}

export interface Parse {
  readonly match: Match | undefined;
  /** Never empty if there is no match. */
  readonly deadEnds: readonly DeadEnd[];
}

/**
 * Reads a line from `start`. As in a client, a word of the grammar rules out the arguments beside it, and otherwise
 * each is tried in turn. No node is visited twice, so a line costs at most the size of the grammar.
 */
export function parse({ root, overloads }: Grammar, line: Line, start: number): Parse {
  const deadEnds: DeadEnd[] = [];
  const rankOf = (match: Match) => overloads.findIndex(({ overload }) => overload === match.overload);

  function visit(node: Node, from: number, readings: readonly Reading[]): Match | undefined {
    const { start, word: typed, end } = line.wordFrom(from);
    if (typed === '' && node.overload) return { overload: node.overload, branch: node.branch, readings };
    const follow = (word: string, child: Node) =>
      visit(child, end, child.branch === node.branch ? [...readings, fixed(word)] : readings);

    const exact = node.words.get(typed);
    if (exact) return follow(typed, exact);
    deadEnds.push({ node, mistake: new Mistake(start) });
    let best: Match | undefined;
    for (const { argument, node: child } of node.args) {
      const outcome = line.read(start, argument);
      if (outcome instanceof Mistake) {
        deadEnds.push({ node, argument, mistake: outcome });
        continue;
      }
      const match = visit(child, outcome.end, [...readings, outcome.reading]);
      if (match && (!best || rankOf(match) < rankOf(best))) best = match;
    }
    if (best) return best;
    const loose = inAnyCase(node, typed);
    return loose && follow(...loose);
  }

  return { match: visit(root, start, []), deadEnds };
}
