/** The group that everyone is in. */
export const DEFAULT_GROUP = 'default';

/** What a group or a player is given. All is in lower case. */
export interface Grants {
  /** The groups that it inherits from, or that the player is in. */
  readonly groups: readonly string[];
  /** Each is a node, `*` or `prefix.*`. A leading `-` denies it. */
  readonly nodes: readonly string[];
}

export interface GroupTable {
  /** None inherits from itself, however indirectly. */
  readonly groups: ReadonlyMap<string, Grants>;
  /** By dashed UUID or by name, in lower case. */
  readonly players: ReadonlyMap<string, Grants>;
}

/** Answers for permission groups. The nearest list that speaks of a node decides. */
export class Groups {
  readonly #table: GroupTable;
  readonly #nodeSets: ReadonlyMap<Grants, ReadonlySet<string>>;

  constructor(table: GroupTable) {
    this.#table = table;
    const all = [...table.groups.values(), ...table.players.values()];
    this.#nodeSets = new Map(all.map((grants) => [grants, new Set(grants.nodes)]));
  }

  /** Undefined if no list of the player's speaks of the node, which is in lower case. */
  decide(uuid: string, name: string | undefined, node: string): boolean | undefined {
    const patterns = patternsOf(node);
    for (const grants of this.#listsOf(uuid, name)) {
      const nodes = this.#nodeSets.get(grants);
      for (const pattern of patterns) {
        if (nodes?.has(`-${pattern}`)) return false;
        if (nodes?.has(pattern)) return true;
      }
    }
    return undefined;
  }

  /** The player's own, then their groups as listed, except that a group comes after all that inherit from it. */
  #listsOf(uuid: string, name = ''): Grants[] {
    const { groups, players } = this.#table;
    const own = [uuid, name].flatMap((key) => players.get(key.toLowerCase()) ?? []);
    const farthestFirst = new Set<Grants>();
    const visit = (names: readonly string[]): void => {
      for (const group of names.toReversed().map((groupName) => groups.get(groupName))) {
        if (!group || farthestFirst.has(group)) continue;
        visit(group.groups);
        farthestFirst.add(group);
      }
    };
    visit([...own.flatMap((grants) => grants.groups), DEFAULT_GROUP]);
    return [...own, ...[...farthestFirst].reverse()];
  }
}

/** What covers `a.b.c`, closest first: `a.b.c`, `a.b.*`, `a.*`, `*`. */
function patternsOf(node: string): string[] {
  const wildcards = [...node.matchAll(/\./g)].map(({ index }) => `${node.slice(0, index)}.*`);
  return [node, ...wildcards.reverse(), '*'];
}
