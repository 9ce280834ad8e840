import type { TaskResult } from '@yeow/catalogue';
import { InvalidArgumentError } from '../describe/errors.ts';
import { facade, membersOf } from '../describe/facade.ts';
import { either, type Handle, instance, integer, list, optional, string, type ValueOf } from '../describe/types.ts';
import { task } from '../run/link.ts';
import { withNamespace } from './component.ts';

export class EnchantmentTypeUnknownIdError extends InvalidArgumentError {}

export type EnchantmentTypeHandle = { readonly facade: 'EnchantmentType' } & TaskResult<'item.getEnchantments'>[number];
export const enchantmentType = instance<EnchantmentTypeHandle>('EnchantmentType');
export const enchantmentTypeOrId = either(enchantmentType, string);

let known: Map<string, EnchantmentTypeHandle> | undefined;

function all(): Map<string, EnchantmentTypeHandle> {
  known ??= new Map(task('item.getEnchantments', {}).map((one) => [one.key, { facade: 'EnchantmentType', ...one }]));
  return known;
}

/** Bedrock calls the curses `binding` and `vanishing`. */
export function findEnchantment(id: string): EnchantmentTypeHandle | undefined {
  const key = withNamespace(id.toLowerCase());
  return all().get(key) ?? all().get(`${key}_curse`);
}

export function enchantmentOf(given: ValueOf<typeof enchantmentTypeOrId>): EnchantmentTypeHandle {
  const type = typeof given === 'string' ? findEnchantment(given) : given;
  if (!type) throw new EnchantmentTypeUnknownIdError(`There is no enchantment "${given}".`);
  return type;
}

const { property } = membersOf<EnchantmentTypeHandle>();
const { method } = membersOf<undefined>();

export const EnchantmentType = facade<EnchantmentTypeHandle>({
  name: 'EnchantmentType',
  doc: 'A kind of enchantment.',
  create: method('Throws for an unknown one.', { enchantmentType: string }, enchantmentType, (_, args) =>
    enchantmentOf(args.enchantmentType),
  ),
  members: {
    id: property('Without a namespace, such as `sharpness`.', string, ({ key }) =>
      key.replace(/^minecraft:|_curse$/g, ''),
    ),
    maxLevel: property('The highest that `addEnchantment` takes.', integer, ({ maxLevel }) => maxLevel),
  },
});

export const EnchantmentTypes = facade<Handle>({
  name: 'EnchantmentTypes',
  doc: 'The kinds of enchantment.',
  members: {},
  statics: {
    get: method('Undefined for an unknown one.', { enchantmentId: string }, optional(enchantmentType), (_, args) =>
      findEnchantment(args.enchantmentId),
    ),
    getAll: method("All of Java Edition's.", {}, list(enchantmentType), () => [...all().values()]),
  },
});
