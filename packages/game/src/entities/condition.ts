import type { AnyEntity } from './any-entity.ts';

export interface PotionEffect {
  /** Such as `minecraft:speed`. */
  readonly type: string;
  /** 0 is level I. */
  readonly amplifier: number;
  /** -1 for ever. */
  ticksLeft: number;
  readonly isAmbient: boolean;
  readonly showsParticles: boolean;
  readonly showsIcon: boolean;
}

const NO_EFFECTS: ReadonlyMap<string, PotionEffect> = new Map();
const NOBODY: readonly AnyEntity[] = [];

/** What an entity of any type has. Whoever changes what clients see of it, or what is saved, tells `Conditions`. */
export class Condition {
  isGlowing = false;
  isInvulnerable = false;
  isSilent = false;
  isInvisible = false;
  hasGravity = true;
  fireTicks = 0;
  ticksLived = 0;
  /** By type. It is replaced, never changed. */
  effects = NO_EFFECTS;
  /** Health on top of its own, which goes first. */
  absorption = 0;
  /** In blocks, since it last stood. */
  fallDistance = 0;
  /** Only `Rides` changes these two. */
  vehicle: AnyEntity | undefined = undefined;
  passengers = NOBODY;

  /** 0 without that effect. `name` has no namespace. */
  levelOf(name: string): number {
    return this.effects.size === 0 ? 0 : (this.effects.get(`minecraft:${name}`)?.amplifier ?? -1) + 1;
  }
}

const SAVED = [
  'isGlowing',
  'isInvulnerable',
  'isSilent',
  'isInvisible',
  'hasGravity',
  'fireTicks',
  'absorption',
] as const;

/** What differs from a new entity's. */
export type SavedCondition = Partial<Pick<Condition, (typeof SAVED)[number]>> & { effects?: readonly PotionEffect[] };

const USUAL = new Condition();

export function packCondition(condition: Condition): SavedCondition | undefined {
  const saved: [string, unknown][] = SAVED.flatMap((name) =>
    condition[name] === USUAL[name] ? [] : [[name, condition[name]]],
  );
  if (condition.effects.size > 0)
    saved.push(['effects', Array.from(condition.effects.values(), (one) => ({ ...one }))]);
  return saved.length > 0 ? Object.fromEntries(saved) : undefined;
}

export function unpackCondition({ effects, ...saved }: SavedCondition = {}, into: Condition): void {
  for (const name of SAVED) if (typeof saved[name] === typeof USUAL[name]) Object.assign(into, { [name]: saved[name] });
  if (effects) into.effects = new Map(effects.map((effect) => [effect.type, { ...effect }]));
}
