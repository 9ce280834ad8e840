import { field, numberOf, tag } from '@yeow/storage';
import { Components, type ItemStack } from '../items/index.ts';

/** Of the full durability. */
const BONUS = 0.05;

const durabilityOf = ({ type, components }: ItemStack): number =>
  components?.nbt['!minecraft:max_damage']
    ? 0
    : (numberOf(components?.nbt['minecraft:max_damage']) ?? type.maxDurability);

const usesLeftIn = (stack: ItemStack): number =>
  durabilityOf(stack) - (numberOf(stack.components?.nbt['minecraft:damage']) ?? 0);

function cursesOf({ components }: ItemStack) {
  const enchantments = field(components?.nbt, 'minecraft:enchantments', 'compound') ?? {};
  return Object.entries(enchantments).filter(([key]) => key.endsWith('_curse'));
}

/** Two tools of a type make one, which has the uses of both and of their enchantments only the curses. */
export function repaired(stacks: readonly ItemStack[]): ItemStack | undefined {
  const [a, b] = stacks;
  if (!a || stacks.length !== 2 || a.type !== b?.type) return undefined;
  if (stacks.some((stack) => stack.count > 1 || durabilityOf(stack) <= 0)) return undefined;
  const durability = Math.max(durabilityOf(a), durabilityOf(b));
  const damage = Math.max(0, durability - usesLeftIn(a) - usesLeftIn(b) - Math.floor(durability * BONUS));
  const curses = stacks.flatMap(cursesOf);
  const components = Components.of({
    ...(durability !== a.type.maxDurability && { 'minecraft:max_damage': tag('int', durability) }),
    ...(curses.length > 0 && { 'minecraft:enchantments': tag('compound', Object.fromEntries(curses)) }),
    'minecraft:damage': tag('int', damage),
  });
  return { type: a.type, count: 1, components };
}
