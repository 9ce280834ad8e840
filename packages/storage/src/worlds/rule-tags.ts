import { type Compound, field, tag } from '../nbt/index.ts';
import { numberField } from './dat-file.ts';
import { GAME_RULES, type GameRule } from './game-rules.ts';
import type { Level } from './level.ts';
import { clamp, flagTag, intTag } from './number-tags.ts';

/** From 1.21.11, rules have types and namespaced keys. Before, they are strings under their camelCase names. */
const TYPED_RULES_VERSION = 4658;
const FIRE_RADIUS = 'fireSpreadRadiusAroundPlayer';
const DEFAULT_FIRE_RADIUS = 128;

type Rules = Level['gameRules'];

function typedValue(rules: Compound | undefined, rule: GameRule): boolean | number | undefined {
  const value = numberField(rules, `minecraft:${rule.key}`);
  return value === undefined || rule.bounds ? value : (value !== 0) !== rule.isKeyInverted;
}

function textValue(rules: Compound | undefined, rule: GameRule, own: Compound | undefined) {
  const isTrue = (name: string) => {
    const text = field(rules, name, 'string');
    return text === undefined ? undefined : text.toLowerCase() === 'true';
  };
  if (rule.name === FIRE_RADIUS) {
    if (isTrue('doFireTick') === false) return 0;
    return isTrue('allowFireTicksAwayFromPlayer') ? -1 : numberField(own, 'fireRadius');
  }
  if (!rule.bounds) return isTrue(rule.name);
  const text = field(rules, rule.name, 'string') ?? '';
  return /^[-+]?\d+$/.test(text) ? Number(text) : undefined;
}

/** `own` is the level's `Yeow` compound. */
export function readRules(data: Compound, version: number, own: Compound | undefined): Rules {
  const entries = GAME_RULES.map((rule) => {
    const value =
      version >= TYPED_RULES_VERSION
        ? typedValue(field(data, 'game_rules', 'compound'), rule)
        : textValue(field(data, 'GameRules', 'compound'), rule, own);
    const { bounds } = rule;
    return [
      rule.name,
      bounds && typeof value === 'number' ? clamp(value, bounds.min, bounds.max) : (value ?? rule.default),
    ];
  });
  return Object.fromEntries(entries);
}

/** `own` is what the version has no place for. */
export function ruleTags(rules: Rules, version: number): { data: Compound; own: Compound } {
  const tags: Compound = {};
  const own: Compound = {};
  for (const rule of GAME_RULES) {
    const value = rules[rule.name] ?? rule.default;
    if (version >= TYPED_RULES_VERSION) {
      tags[`minecraft:${rule.key}`] = typeof value === 'number' ? intTag(value) : flagTag(value !== rule.isKeyInverted);
    } else if (rule.name === FIRE_RADIUS) {
      const radius = Number(value);
      tags.doFireTick = tag('string', String(radius !== 0));
      tags.allowFireTicksAwayFromPlayer = tag('string', String(radius === -1));
      if (radius > 0 && radius !== DEFAULT_FIRE_RADIUS) own.fireRadius = intTag(radius);
    } else tags[rule.name] = tag('string', String(value));
  }
  return { data: { [version >= TYPED_RULES_VERSION ? 'game_rules' : 'GameRules']: tag('compound', tags) }, own };
}
