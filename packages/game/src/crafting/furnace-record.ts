import { type Compound, field, numberOf, tag } from '@yeow/storage';

/** 1.21.4, which renamed the timers. */
const RENAMED_IN = 4189;

/** Each with its key, and the one that it had before. */
const TIMERS = {
  litTicks: ['lit_time_remaining', 'BurnTime'],
  fuelTicks: ['lit_total_time'],
  cookedTicks: ['cooking_time_spent', 'CookTime'],
  recipeTicks: ['cooking_total_time', 'CookTimeTotal'],
} as const;

/** What a furnace saves beside its items. */
export type FurnaceRecord = Record<keyof typeof TIMERS, number> & {
  /** By recipe: how many it has made since a player last took any. */
  readonly used: Map<string, number>;
};

export function readFurnace(nbt: Compound): FurnaceRecord {
  const ticks = ([key, old = key]: readonly [string, string?]): number =>
    Math.max(0, Math.min(32_767, Math.trunc(numberOf(nbt[key] ?? nbt[old]) ?? 0)));
  const used = Object.entries(field(nbt, 'RecipesUsed', 'compound') ?? {});
  return {
    litTicks: ticks(TIMERS.litTicks),
    fuelTicks: Math.max(ticks(TIMERS.fuelTicks), ticks(TIMERS.litTicks)),
    cookedTicks: ticks(TIMERS.cookedTicks),
    recipeTicks: ticks(TIMERS.recipeTicks),
    used: new Map(used.map(([key, count]) => [key, Math.max(0, numberOf(count) ?? 0)])),
  };
}

/** Under the names that a chunk of that version has, since vanilla will upgrade it. */
export function writeFurnace(record: FurnaceRecord, dataVersion: number): Compound {
  const used = record.used.entries().map(([key, count]) => [key, tag('int', count)] as const);
  const nbt: Compound = { RecipesUsed: tag('compound', Object.fromEntries(used)) };
  for (const [timer, keys] of Object.entries(TIMERS)) {
    const current = keys[dataVersion >= RENAMED_IN ? 0 : 1];
    for (const key of keys) nbt[key] = key === current ? tag('short', record[timer as keyof typeof TIMERS]) : undefined;
  }
  return nbt;
}
