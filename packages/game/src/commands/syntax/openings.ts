import type { Materials } from '../../materials/materials.ts';
import { KINDS, type ReadArgument } from '../arguments/kinds.ts';
import type { Node } from './grammar.ts';
import { read } from './parse.ts';
import { Mistake, Reader } from './reader.ts';

/** What the last word of a line may belong to: one of a node's arguments, or else its words. */
export interface Opening {
  readonly node: Node;
  readonly argument?: ReadArgument;
}

/** Follows an unfinished line from `from` by every reading, up to the word being typed. */
export function openings(node: Node, line: string, from: number, materials: Materials): Opening[] {
  const reader = new Reader(line, from);
  reader.skipSpaces();
  const start = reader.at;
  const typed = reader.word();
  if (reader.next === undefined) return [{ node }, ...node.args.map(({ argument }) => ({ node, argument }))];

  const exact = node.words.get(typed);
  if (exact) return openings(exact, line, reader.at, materials);
  const lowered = typed.toLowerCase();
  const loose = node.words.entries().find(([word]) => word.toLowerCase() === lowered)?.[1];
  const wordsLeft = line.slice(start).split(/ +/).length;
  return [
    ...node.args.flatMap(({ argument, node: child }) => {
      if (wordsLeft <= (KINDS[argument.type].words ?? 1)) return [{ node, argument }];
      const cursor = new Reader(line, start);
      const isRead = !(read(cursor, argument, materials) instanceof Mistake) && cursor.next === ' ';
      return isRead ? openings(child, line, cursor.at, materials) : [];
    }),
    ...(loose ? openings(loose, line, reader.at, materials) : []),
  ];
}
