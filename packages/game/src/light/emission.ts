import type { BlockState } from '@yeow/catalogue';
import type { BlockType } from '../materials/block-type.ts';

type Rule = (state: BlockState) => number;

const whenLit =
  (level: number): Rule =>
  ({ lit }) =>
    lit ? level : 0;

const TRIAL_SPAWNER: Record<string, number> = { inactive: 0, cooldown: 0, waiting_for_players: 4 };

/** The blocks whose light depends on their state. The first match counts. */
const RULES: readonly (readonly [RegExp, Rule])[] = [
  [/^light$/, ({ level }) => Number(level)],
  [/^(furnace|blast_furnace|smoker)$/, whenLit(13)],
  [/redstone_ore$/, whenLit(9)],
  [/^redstone_(wall_)?torch$/, whenLit(7)],
  [/^(redstone_lamp|campfire)$/, whenLit(15)],
  [/^soul_campfire$/, whenLit(10)],
  [/oxidized_copper_bulb$/, whenLit(4)],
  [/weathered_copper_bulb$/, whenLit(8)],
  [/exposed_copper_bulb$/, whenLit(12)],
  [/copper_bulb$/, whenLit(15)],
  [/candle_cake$/, whenLit(3)],
  [/candle$/, ({ lit, candles }) => (lit ? 3 * Number(candles) : 0)],
  [/^sea_pickle$/, ({ waterlogged, pickles }) => (waterlogged ? 3 + 3 * Number(pickles) : 0)],
  [/^cave_vines/, ({ berries }) => (berries ? 14 : 0)],
  [/^glow_lichen$/, ({ waterlogged, ...faces }) => (Object.values(faces).includes(true) ? 7 : 0)],
  [/^respawn_anchor$/, ({ charges }) => Math.floor((15 * Number(charges)) / 4)],
  [/^trial_spawner$/, ({ trial_spawner_state }) => TRIAL_SPAWNER[String(trial_spawner_state)] ?? 8],
  [/^vault$/, ({ vault_state }) => (vault_state === 'inactive' ? 6 : 12)],
];

/** Enters the light that each state of a block gives. The game data has only `usual`, that of its default state. */
export function fillEmissions(emissions: Uint8Array, type: BlockType, usual: number): void {
  const rule = RULES.find(([names]) => names.test(type.name))?.[1];
  for (let state = type.firstState; state <= type.lastState; state++) {
    emissions[state] = rule ? rule(type.describe(state)) : usual;
  }
}
