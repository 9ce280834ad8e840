/** Under the names that an operator writes in `serverThreadBudget`. docs/settings.md says what each means. */
export const DEFAULT_SCRIPT_SETTINGS = {
  targetTickMillis: 50,
  minScriptBudgetMillis: 15,
  maxScriptBudgetMillis: 35,
  fixedReserveMillis: 1,
  gameHeadroomMultiplier: 1.2,
  historyWindowTicks: 10,
  emergencyPreFinalCutoffMillis: 40,
  lifecycleReserveMillis: 5,
  overdueAfterTicks: 10,
  maxOverdueEntriesPerKindPerTick: 8,
  maxOrdinaryQueue: 4096,
  maxOrdinaryQueuePerScript: 512,
  maxLifecycleQueue: 256,
  maxLifecycleEntriesPerTick: 32,
  maxAfterEventOccurrences: 8192,
  maxAfterEventOccurrencesPerScript: 2048,
  maxGuestEntriesPerTick: 4096,
  watchdogMillis: 250,
  maxBudgetPerScriptMillis: 35,
  maxBeforeMillisPerTick: 10,
  predictDurations: true,
};

export type ScriptSettings = Readonly<typeof DEFAULT_SCRIPT_SETTINGS>;

type NumberKey = Exclude<keyof ScriptSettings, 'predictDurations'>;

/** The sum of the `parts` may not exceed the `whole`. */
const BOUNDS: readonly { parts: readonly NumberKey[]; whole: NumberKey }[] = [
  { parts: ['minScriptBudgetMillis'], whole: 'maxScriptBudgetMillis' },
  { parts: ['maxScriptBudgetMillis', 'fixedReserveMillis'], whole: 'targetTickMillis' },
  { parts: ['emergencyPreFinalCutoffMillis'], whole: 'targetTickMillis' },
  { parts: ['lifecycleReserveMillis'], whole: 'targetTickMillis' },
  { parts: ['maxOrdinaryQueuePerScript'], whole: 'maxOrdinaryQueue' },
  { parts: ['maxAfterEventOccurrencesPerScript'], whole: 'maxAfterEventOccurrences' },
];

export interface Inconsistency {
  readonly keys: readonly (keyof ScriptSettings)[];
  /** Names each key, after `prefix`, with its value. */
  readonly problem: string;
}

export function findInconsistencies(settings: ScriptSettings, prefix = ''): Inconsistency[] {
  const spell = (key: NumberKey): string => `${prefix}${key} (${settings[key]})`;
  const isBroken = ({ parts, whole }: (typeof BOUNDS)[number]): boolean =>
    parts.reduce((sum, key) => sum + settings[key], 0) > settings[whole];
  return BOUNDS.filter(isBroken).map(({ parts, whole }) => ({
    keys: [...parts, whole],
    problem: `${parts.map(spell).join(' plus ')} must not exceed ${spell(whole)}.`,
  }));
}
