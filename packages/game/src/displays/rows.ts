import type { DISPLAY_SLOTS, OPTION_STATUSES, TEAM_COLORS } from '@yeow/catalogue';

export type DisplaySlot = (typeof DISPLAY_SLOTS)[number];
export type OptionStatus = (typeof OPTION_STATUSES)[number];

/** Texts are kept as the plugin wrote them, so that one which is set again is known at a glance, unparsed. */
export interface Objective {
  readonly criteria: string;
  readonly title: string;
}

export interface Team {
  /** Null for the team's name, as plain text. */
  readonly title: string | null;
  readonly prefix: string;
  readonly suffix: string;
  readonly color: (typeof TEAM_COLORS)[number] | 'RESET';
  readonly allowFriendlyFire: boolean;
  readonly canSeeFriendlyInvisibles: boolean;
  readonly nameTagVisibility: OptionStatus;
  readonly deathMessageVisibility: OptionStatus;
  readonly collisionRule: OptionStatus;
}

export const NEW_TEAM: Team = {
  title: null,
  prefix: '',
  suffix: '',
  color: 'RESET',
  allowFriendlyFire: true,
  canSeeFriendlyInvisibles: true,
  nameTagVisibility: 'ALWAYS',
  deathMessageVisibility: 'ALWAYS',
  collisionRule: 'ALWAYS',
};

/** A row is replaced, never changed. */
export type Row = Objective | Team | string | number;

export function isSameRow(a: Row | undefined, b: Row | undefined): boolean {
  if (typeof a !== 'object' || typeof b !== 'object') return a === b;
  return Object.entries(a).every(([name, value]) => Reflect.get(b, name) === value);
}

/** The characters in its texts. */
export function lengthOf(row: Row | null | undefined): number {
  if (typeof row === 'string') return row.length;
  if (typeof row !== 'object' || row === null) return 0;
  return Object.values(row).reduce((sum: number, value) => sum + lengthOf(value), 0);
}
