import { componentKey, type Tag, tag } from '@yeow/storage';
import { quoted } from '../../commands/syntax/reader.ts';
import { canonical } from '../canonical.ts';
import { COMPONENT_KEYS, ITEMS } from '../registries.ts';
import { MAX_COUNT } from '../stack.ts';
import { FLAT_SHAPES } from './components.ts';
import { compoundIn, entry, int, list, Misfit, optional, type Shape, struct } from './shapes.ts';

export { Misfit };

const MAX_SLOTS = 256;
const MAX_PILE = 64;

const components: Shape = (value, path) => {
  const entries = Object.entries(compoundIn(value, path)).map(([key, each]) => [
    key,
    each && checkComponent(componentKey(key), each, `${path}.`),
  ]);
  return tag('compound', canonical(Object.fromEntries(entries)));
};

const stackFields = struct({
  id: entry('an item', ITEMS),
  count: optional(int(1, MAX_COUNT)),
  components: optional(components, tag('compound', {})),
});
const stack: Shape = (value, path) =>
  tag('compound', { count: tag('int', 1), ...compoundIn(stackFields(value, path), path) });

const SHAPES = new Map(
  Object.entries({
    ...FLAT_SHAPES,
    bundle_contents: list(stack, MAX_PILE),
    charged_projectiles: list(stack, MAX_PILE),
    container: list(struct({ slot: int(0, MAX_SLOTS - 1), item: stack }), MAX_SLOTS),
  }),
);

/** A component that someone typed, as it is stored. `key` is in full, and may begin with `!`. Throws a `Misfit`. */
export function checkComponent(key: string, value: Tag, within = ''): Tag {
  const name = key.replace(/^!?(minecraft:)?/, '');
  if (!COMPONENT_KEYS.has(key.replace(/^!/, ''))) throw new Misfit(`there is no component ${quoted(name)}`);
  if (key.startsWith('!')) return value;
  const shape = SHAPES.get(name);
  if (!shape) throw new Misfit(`the component ${name} is not supported`);
  return shape(value, within + name);
}
