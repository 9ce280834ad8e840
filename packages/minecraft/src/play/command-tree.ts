import type { Update } from '@yeow/game';
import type { Packet } from './player-packets.ts';

const NODE_TYPES = { root: 0, literal: 1, argument: 2 };

function node(type: keyof typeof NODE_TYPES, children: number[], extraNodeData?: object): object {
  const flags = {
    unused: 0,
    allows_restricted: 0,
    has_custom_suggestions: Number(type === 'argument'),
    has_redirect_node: 0,
    has_command: Number(type !== 'root'),
    command_node_type: NODE_TYPES[type],
  };
  return { flags, children, extraNodeData };
}

/** Commands take free text, so every label leads to one shared argument, which the server completes. */
export function commandTree({ labels }: Extract<Update, { kind: 'commands' }>): Packet {
  const argument = node('argument', [], {
    name: 'args',
    parser: 'brigadier:string',
    properties: 'GREEDY_PHRASE',
    suggestionType: 'minecraft:ask_server',
  });
  const literals = labels.map((name) => node('literal', [0], { name }));
  const literalIndices = labels.map((_, index) => 1 + index);
  const nodes = [argument, ...literals, node('root', literalIndices)];
  return ['declare_commands', { nodes, rootIndex: nodes.length - 1 }];
}
