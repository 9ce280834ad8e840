import type { Permissions } from '../permissions/permissions.ts';
import type { Player } from '../players/player.ts';
import type { Roster } from '../players/roster.ts';
import type { CommandRegistry } from './registry.ts';
import { type CommandNode, clientTree } from './syntax/client-tree.ts';
import type { Grammar } from './syntax/grammar.ts';

/** The commands that one client is offered. */
export interface CommandList {
  readonly labels: readonly string[];
  /** What follows each label, or undefined for free text. The labels of one command have the very same tree. */
  readonly trees: readonly (CommandNode | undefined)[];
}

/** Tells each client which commands it has, and again after a tick in which that changed. */
export class CommandLists {
  readonly #registry: CommandRegistry;
  readonly #permissions: Permissions;
  readonly #roster: Roster;
  readonly #sent = new WeakMap<Player, CommandList>();
  /** For each grammar, by which of its permissions are held. */
  readonly #trees = new WeakMap<Grammar, Map<string, CommandNode>>();
  #flushedRevision = 0;

  constructor(registry: CommandRegistry, permissions: Permissions, roster: Roster) {
    this.#registry = registry;
    this.#permissions = permissions;
    this.#roster = roster;
  }

  send(player: Player): void {
    const offered = this.#registry.offeredTo(player.uuid);
    const labels = offered.map(([label]) => label);
    const trees = offered.map(([, { grammar }]) => grammar && this.#treeFor(player, grammar));
    const sent = this.#sent.get(player);
    if (sent && areSame(sent.labels, labels) && areSame(sent.trees, trees)) return;
    this.#sent.set(player, { labels, trees });
    player.session.send({ kind: 'commands', labels, trees });
  }

  flush(): void {
    const revision = this.#registry.revision + this.#permissions.revision;
    if (revision === this.#flushedRevision) return;
    this.#flushedRevision = revision;
    for (const player of this.#roster.online) this.send(player);
  }

  #treeFor({ uuid }: Player, grammar: Grammar): CommandNode {
    const may = (node: string) => this.#permissions.isGranted(uuid, node);
    const held = grammar.permissions.map(({ node }) => Number(may(node))).join('');
    const trees = this.#trees.get(grammar) ?? new Map<string, CommandNode>();
    const tree = trees.get(held) ?? clientTree(grammar.root, may);
    this.#trees.set(grammar, trees.set(held, tree));
    return tree;
  }
}

const areSame = <T>(a: readonly T[], b: readonly T[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);
