import type { ReadType } from '../arguments/kinds.ts';
import type { May, Node } from './grammar.ts';

/** A point in a line, as a client is told of it. */
export interface CommandNode {
  /** Whether the line may end here. */
  readonly runs: boolean;
  readonly words: readonly (readonly [word: string, node: CommandNode])[];
  readonly args: readonly (readonly [argument: CommandArgument, node: CommandNode])[];
}

export interface CommandArgument {
  readonly name: string;
  readonly type: ReadType;
  readonly min?: number;
  readonly max?: number;
  /** Whether only the server can complete it. */
  readonly asksServer: boolean;
}

/** The part of a grammar that leads to something which the sender may run. */
export function clientTree(node: Node, may: May): CommandNode {
  return {
    runs: node.overload !== undefined,
    words: [...node.words]
      .filter(([, child]) => child.branch.gates.every(may))
      .map(([word, child]) => [word, clientTree(child, may)] as const)
      .filter(([, child]) => child.runs || child.words.length + child.args.length > 0),
    args: node.args.map(({ argument: { name, type, min, max, complete }, node: child }) => [
      { name, type, min, max, asksServer: complete !== undefined || type === 'world' },
      clientTree(child, may),
    ]),
  };
}
