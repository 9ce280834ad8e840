import { task } from '../run/link.ts';

let items: ReadonlySet<string> | undefined;

/** Bedrock's textures are often named backwards, or with a word more: `apple_golden`, `book_normal`, `wood_axe`. */
function* spellingsOf(name: string): Generator<string> {
  const words = name.split('_').filter((word) => word !== 'colored');
  yield name;
  yield name.replace(/^(gold|wood)_/, '$1en_');
  yield [...words.slice(1), words[0]].join('_');
  yield words.slice(0, -1).join('_');
}

/** The item that a path such as `textures/items/diamond` names, if any. An item's id will do too. */
export function itemFor(iconPath: string): string | undefined {
  items ??= new Set(task('server.getItems', {}).filter((key) => key !== 'minecraft:air'));
  const name = iconPath.toLowerCase().replace(/^.*[/:]|\.\w+$/g, '');
  return Array.from(spellingsOf(name), (spelling) => `minecraft:${spelling}`).find((key) => items?.has(key));
}
