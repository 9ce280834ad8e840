import type { Update } from '@yeow/game';
import type { Packet } from './packet.ts';

type CommandList = Extract<Update, { kind: 'commands' }>;
type Tree = NonNullable<CommandList['trees'][number]>;
type Argument = Tree['args'][number][0];

/** A frame holds 2 MiB. Labels are served first, and a tree that does not fit is replaced by free text. */
const MAX_LABEL_BYTES = 768 * 1024;
const MAX_TREE_BYTES = 1024 * 1024;
/** At most, beside its name: flags, counts, its index in its parent, a parser with bounds, and the suggestion type. */
const NODE_BYTES = 56;
const INDEX_BYTES = 3;

const NODE_TYPES = { root: 0, literal: 1, argument: 2 };

const FREE_TEXT: Tree = {
  runs: true,
  words: [],
  args: [
    [
      { name: 'args', type: 'text', asksServer: true },
      { runs: true, words: [], args: [] },
    ],
  ],
};

function bounds({ min, max }: Argument): object {
  return {
    flags: { unused: 0, min_present: Number(min !== undefined), max_present: Number(max !== undefined) },
    min,
    max,
  };
}

/**
 * minecraft-data calls the bit for "only one" `onlyAllowEntities`. The bit for "only players" stays clear, since with
 * it a client refuses `@e` and UUIDs.
 */
const entities = (isSingle: boolean) => ({ unused: 0, onlyAllowPlayers: 0, onlyAllowEntities: Number(isSingle) });

const PARSERS: Record<Argument['type'], (argument: Argument) => [parser: string, properties?: unknown]> = {
  word: () => ['brigadier:string', 'SINGLE_WORD'],
  string: () => ['brigadier:string', 'QUOTABLE_PHRASE'],
  text: () => ['brigadier:string', 'GREEDY_PHRASE'],
  integer: (argument) => ['brigadier:integer', bounds(argument)],
  number: (argument) => ['brigadier:double', bounds(argument)],
  boolean: () => ['brigadier:bool'],
  player: () => ['minecraft:entity', entities(true)],
  players: () => ['minecraft:entity', entities(false)],
  entities: () => ['minecraft:entity', entities(false)],
  profile: () => ['minecraft:game_profile'],
  profiles: () => ['minecraft:game_profile'],
  position: () => ['minecraft:vec3'],
  blockPosition: () => ['minecraft:block_pos'],
  rotation: () => ['minecraft:rotation'],
  block: () => ['minecraft:block_state'],
  item: () => ['minecraft:item_stack'],
  itemStack: () => ['minecraft:item_stack'],
  gameMode: () => ['minecraft:gamemode'],
  duration: ({ min = 0 }) => ['minecraft:time', { min }],
  world: () => ['minecraft:dimension'],
  key: () => ['minecraft:resource_location'],
  scoreHolders: () => ['minecraft:score_holder', { unused: 0, allowMultiple: 1 }],
};

function weigh({ words, args }: Tree): number {
  const children = [...words, ...args.map(([{ name }, child]) => [name, child] as const)];
  return children.reduce((sum, [name, child]) => sum + NODE_BYTES + Buffer.byteLength(name) + weigh(child), 0);
}

/** The packet's list of nodes, in which children come before their parents. */
class Nodes {
  readonly list: object[] = [];

  add(type: keyof typeof NODE_TYPES, runs: boolean, children: number[], data?: object, asksServer = false): number {
    const flags = {
      unused: 0,
      allows_restricted: 0,
      has_custom_suggestions: Number(asksServer),
      has_redirect_node: 0,
      has_command: Number(runs),
      command_node_type: NODE_TYPES[type],
    };
    const extraNodeData = asksServer ? { ...data, suggestionType: 'minecraft:ask_server' } : data;
    return this.list.push({ flags, children, extraNodeData }) - 1;
  }

  addChildren({ words, args }: Tree): number[] {
    const names = new Set(words.map(([word]) => word));
    // A client's second question cancels its first, and it then shows nothing. The one answer covers all siblings.
    const asker = args.find(([{ asksServer }]) => asksServer)?.[0];
    return [
      ...words.map(([name, child]) => this.add('literal', child.runs, this.addChildren(child), { name })),
      ...args.map(([argument, child], index) => {
        // A client merges siblings of one name, whatever their types. No declared name or word has a space.
        const name = names.has(argument.name) ? `${argument.name} ${index + 1}` : argument.name;
        names.add(name);
        const [parser, properties] = PARSERS[argument.type](argument);
        const data = { name, parser, properties };
        return this.add('argument', child.runs, this.addChildren(child), data, argument === asker);
      }),
    ];
  }
}

/** Whatever is left out for lack of room still runs when it is typed. */
export function commandTree({ labels, trees }: CommandList): Packet {
  const nodes = new Nodes();
  const childrenOf = new Map([[FREE_TEXT, nodes.addChildren(FREE_TEXT)]]);
  const literals: number[] = [];
  let labelRoom = MAX_LABEL_BYTES;
  let treeRoom = MAX_TREE_BYTES;
  for (const [index, name] of labels.entries()) {
    labelRoom -= 4 * INDEX_BYTES + Buffer.byteLength(name);
    if (labelRoom < 0) break;
    let tree = trees[index] ?? FREE_TEXT;
    const links = INDEX_BYTES * (tree.words.length + tree.args.length);
    const bytes = links + (childrenOf.has(tree) || links > treeRoom ? 0 : weigh(tree));
    if (bytes > treeRoom) tree = FREE_TEXT;
    treeRoom -= bytes;
    const children = childrenOf.get(tree) ?? nodes.addChildren(tree);
    childrenOf.set(tree, children);
    literals.push(nodes.add('literal', tree.runs, children, { name }));
  }
  const rootIndex = nodes.add('root', false, literals);
  return ['declare_commands', { nodes: nodes.list, rootIndex }];
}
