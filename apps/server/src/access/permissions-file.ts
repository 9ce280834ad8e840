import { DEFAULT_GROUP, type Grants, type GroupTable, isPlayerName } from '@yeow/engine';
import { type Item, readOrCreate, YamlFile } from '../folder/index.ts';
import { normalUuid } from './fields.ts';

const FILE = 'permissions.yml';
const MAX_GROUPS = 1000;
const NODE = /^-?(\*|[^\s*,!-][^\s*,]*?(\.\*)?)$/;

const DEFAULT_TEXT = `# Permission groups. "/permissions reload" reads this file again.
#
# A node is granted as it stands, and denied with a "-" before it. "homes.*" covers all that
# begins with "homes.", and "*" covers everything; that one needs its quotes.
#
# The first of these to speak of a node decides: the player's own list, their groups in the
# order given (each before those it inherits from), the default group. Within one list the
# closest match wins. If none speaks of it, the node's own default holds.
version: 1

groups:
  # Everyone is in this group, operators too.
  default:
    permissions: []
  # builder:
  #   inherits: [default]
  #   permissions:
  #     - minecraft.command.gamemode
  #     - homes.*
  #     - -homes.admin

# By UUID or by name. A name may pass to another account, and a UUID does not.
players:
  # Steve:
  #   groups: [builder]
  #   permissions: [minecraft.command.tp]
`;

/** Reads `permissions.yml`, creating it if it is missing. A mistake rejects with a `StartError` that names its line. */
export async function readGroups(dir: string): Promise<GroupTable> {
  const yaml = new YamlFile(FILE, await readOrCreate(dir, FILE, DEFAULT_TEXT));
  refuseBukkitFormat(yaml);
  const { version, groups, players } = yaml.fields(yaml.root, ['version', 'groups', 'players']);
  if (version && yaml.text(version) !== '1') {
    throw yaml.error(version, 'this version of Yeow reads only "version: 1". Update Yeow, or correct the line.');
  }

  const groupItems = yaml.byKey(groups, (name) => name.toLowerCase());
  if (groups && groupItems.size > MAX_GROUPS) throw yaml.error(groups, `there may be ${MAX_GROUPS} groups at most.`);
  const playerItems = yaml.byKey(players, (key, item) => {
    const player = isPlayerName(key) ? key.toLowerCase() : normalUuid(key);
    if (player) return player;
    throw yaml.error(item, `${JSON.stringify(key)} is neither a player's name nor a UUID.`);
  });

  const readGroupName = (item: Item): string => {
    const name = yaml.text(item).toLowerCase();
    if (name === DEFAULT_GROUP || groupItems.has(name)) return name;
    throw yaml.error(item, `there is no group ${JSON.stringify(name)}. Add it under "groups", or correct the name.`);
  };
  const readNode = (item: Item): string => {
    const node = yaml.text(item).toLowerCase();
    if (NODE.test(node)) return node;
    throw yaml.error(item, `${JSON.stringify(node)} is not a node such as homes.set, homes.* or -homes.admin.`);
  };
  const readAll = (items: Map<string, Item>, groupsKey: 'inherits' | 'groups'): Map<string, Grants> =>
    new Map(
      items.entries().map(([key, item]) => {
        const { [groupsKey]: names, permissions } = yaml.fields(item, [groupsKey, 'permissions']);
        return [key, { groups: yaml.list(names).map(readGroupName), nodes: yaml.list(permissions).map(readNode) }];
      }),
    );

  const table = { groups: readAll(groupItems, 'inherits'), players: readAll(playerItems, 'groups') };
  const circle = findCircle(table.groups);
  if (circle) {
    const first = groupItems.get(circle[0] ?? '') ?? yaml.root;
    throw yaml.error(first, `groups inherit in a circle (${circle.join(', ')}). Remove one of the links.`);
  }
  return table;
}

function refuseBukkitFormat(yaml: YamlFile): void {
  for (const [key, item] of yaml.byKey(yaml.root, (name) => name.toLowerCase())) {
    if (key === 'groups' || key === 'players') continue;
    // A misspelt "groups" has a "default" too, but no dot.
    if (yaml.hasAnyKey(item, ['children', 'description', ...(key.includes('.') ? ['default'] : [])])) {
      throw yaml.error(
        item,
        `${JSON.stringify(key)} is declared in Bukkit's format, which Yeow does not read. Move the file away, and ` +
          'list the nodes under a group in the one that the next start writes.',
      );
    }
  }
}

function findCircle(groups: GroupTable['groups']): string[] | undefined {
  const cleared = new Set<string>();
  const path = new Set<string>();
  const search = (names: Iterable<string>): string[] | undefined => {
    for (const name of names) {
      if (path.has(name)) return [...[...path].slice([...path].indexOf(name)), name];
      if (cleared.has(name)) continue;
      path.add(name);
      const circle = search(groups.get(name)?.groups ?? []);
      if (circle) return circle;
      path.delete(name);
      cleared.add(name);
    }
    return undefined;
  };
  return search(groups.keys());
}
