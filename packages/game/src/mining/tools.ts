import { type Compound, field, listField, numberOf } from '@yeow/storage';
import type { ItemStack } from '../items/index.ts';
import type { BlockType } from '../materials/block-type.ts';
import type { ItemType } from '../materials/materials.ts';
import { DIG_TAGS, needsTool, speedOfTool } from './block-data.ts';

interface Rule {
  /** Names of blocks, and of tags after a `#`. */
  readonly blocks: readonly string[];
  readonly speed?: number | undefined;
  readonly harvests?: boolean | undefined;
}

/** An item's `tool` component. The first rule that has a say about a block counts. */
interface Tool {
  readonly rules: readonly Rule[];
  readonly speed: number;
  /** The durability that a block costs. */
  readonly wear: number;
}

const HAND: Tool = { rules: [], speed: 1, wear: 0 };
const COBWEB: Rule = { blocks: ['cobweb'], speed: 15, harvests: true };
const SWORD: readonly Rule[] = [
  COBWEB,
  { blocks: ['#sword_instantly_mines'], speed: Number.MAX_SAFE_INTEGER },
  { blocks: ['#sword_efficient'], speed: 1.5 },
];
const SHEARS: readonly Rule[] = [
  COBWEB,
  { blocks: ['#leaves'], speed: 15 },
  { blocks: ['#wool'], speed: 5 },
  { blocks: ['vine', 'glow_lichen'], speed: 2 },
];

/** 1 is a hand's. */
export function speedOn(type: BlockType, stack: ItemStack | undefined): number {
  const { rules, speed } = toolOf(stack);
  return rules.find((rule) => rule.speed !== undefined && isAbout(rule, type))?.speed ?? speed;
}

/** Whether the block drops its loot when it is dug with this. */
export function harvests(type: BlockType, stack: ItemStack | undefined): boolean {
  if (!needsTool(type.name)) return true;
  return toolOf(stack).rules.find((rule) => rule.harvests !== undefined && isAbout(rule, type))?.harvests ?? false;
}

export function wearFrom(type: BlockType, stack: ItemStack): number {
  const wears = stack.type.name === 'shears' ? !type.name.endsWith('fire') : type.hardness !== 0;
  return wears ? toolOf(stack).wear : 0;
}

function isAbout({ blocks }: Rule, { name }: BlockType): boolean {
  return blocks.some((entry) => (entry.startsWith('#') ? DIG_TAGS.get(entry.slice(1))?.has(name) : entry === name));
}

function toolOf(stack: ItemStack | undefined): Tool {
  const nbt = stack?.components?.nbt;
  if (!stack || nbt?.['!minecraft:tool']) return HAND;
  const own = field(nbt, 'minecraft:tool', 'compound');
  return own ? readTool(own) : usualTool(stack.type);
}

function usualTool({ id, name }: ItemType): Tool {
  if (name === 'shears') return { rules: SHEARS, speed: 1, wear: 1 };
  if (name === 'trident' || name === 'mace') return { ...HAND, wear: 2 };
  if (name.endsWith('_sword')) return { rules: SWORD, speed: 1, wear: 2 };
  const [, tier, kind] = /^(\w+)_(pickaxe|axe|shovel|hoe)$/.exec(name) ?? [];
  if (!kind) return HAND;
  const rules = [
    { blocks: [`#incorrect_for_${tier === 'golden' ? 'gold' : tier}_tool`], harvests: false },
    { blocks: [`#mineable/${kind}`], speed: speedOfTool(id, kind), harvests: true },
  ];
  return { rules, speed: 1, wear: 1 };
}

function readTool(nbt: Compound): Tool {
  const rules = listField(nbt, 'rules', 'compound').map((rule) => {
    const blocks = [field(rule, 'blocks', 'string') ?? [], listField(rule, 'blocks', 'string')].flat();
    const isCorrect = numberOf(rule.correct_for_drops);
    return {
      blocks: blocks.map((entry) => entry.replace('minecraft:', '')),
      speed: numberOf(rule.speed),
      harvests: isCorrect === undefined ? undefined : isCorrect !== 0,
    };
  });
  return { rules, speed: numberOf(nbt.default_mining_speed) ?? 1, wear: numberOf(nbt.damage_per_block) ?? 1 };
}
