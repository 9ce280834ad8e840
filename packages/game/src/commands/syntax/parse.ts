import type { Overload } from '@yeow/catalogue';
import type { Materials } from '../../materials/materials.ts';
import { fixed, type Reading } from '../arguments/kind.ts';
import { KINDS, type ReadArgument } from '../arguments/kinds.ts';
import type { Branch, Node } from './grammar.ts';
import { Mistake, Reader } from './reader.ts';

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
  /** Where the word or argument begins. */
  readonly start: number;
  readonly mistake: Mistake;
}

export interface Parse {
  readonly match: Match | undefined;
  /** Of every reading that was tried before the match. Never empty if there is no match. */
  readonly deadEnds: readonly DeadEnd[];
}

/**
 * Reads a line from `start`. As in a client, a word of the grammar rules out the arguments beside it, and otherwise
 * each is tried in turn. No node is visited twice, so a line costs at most the size of the grammar.
 */
export function parse(root: Node, line: string, start: number, materials: Materials): Parse {
  const deadEnds: DeadEnd[] = [];

  function visit(node: Node, from: number, readings: readonly Reading[]): Match | undefined {
    const reader = new Reader(line, from);
    reader.skipSpaces();
    const start = reader.at;
    if (start === line.length && node.overload) return { overload: node.overload, branch: node.branch, readings };
    const typed = reader.word();
    const follow = (word: string, child: Node) =>
      visit(child, reader.at, child.branch === node.branch ? [...readings, fixed(word)] : readings);

    const exact = node.words.get(typed);
    if (exact) return follow(typed, exact);
    deadEnds.push({ node, start, mistake: new Mistake(start) });
    for (const { argument, node: child } of node.args) {
      const cursor = new Reader(line, start);
      const reading = read(cursor, argument, materials);
      if (reading instanceof Mistake) {
        deadEnds.push({ node, argument, start, mistake: reading });
        continue;
      }
      const match = visit(child, cursor.at, [...readings, reading]);
      if (match) return match;
    }
    const lowered = typed.toLowerCase();
    const loose = node.words.entries().find(([word]) => word.toLowerCase() === lowered);
    return loose && follow(...loose);
  }

  return { match: visit(root, start, []), deadEnds };
}

/** Reads one whole argument, which ends at a space or with the line. */
export function read(reader: Reader, argument: ReadArgument, materials: Materials): Reading | Mistake {
  const start = reader.at;
  try {
    const reading = KINDS[argument.type].read(reader, argument, materials);
    return reader.at > start && reader.isAtBreak ? reading : new Mistake(start);
  } catch (thrown) {
    if (thrown instanceof Mistake) return thrown;
    throw thrown;
  }
}
