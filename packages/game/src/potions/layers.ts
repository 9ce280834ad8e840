import type { PotionEffect } from '../entities/index.ts';
import { FOR_EVER } from './kinds.ts';

/** An effect, with the weaker ones of its type that outlast it. It is saved as it is. */
export interface Layered extends PotionEffect {
  /** Strongest first. Each has the ticks that it will have left when the one above them all ends. */
  readonly beneath?: readonly PotionEffect[] | undefined;
}

const lengthOf = ({ ticksLeft }: PotionEffect): number => (ticksLeft === FOR_EVER ? Infinity : ticksLeft);

const shifted = (effect: PotionEffect, ticks: number): PotionEffect =>
  effect.ticksLeft === FOR_EVER ? effect : { ...effect, ticksLeft: effect.ticksLeft + ticks };

function layered([top, ...rest]: readonly PotionEffect[]): Layered | undefined {
  if (!top || rest.length === 0) return top && { ...top };
  return { ...top, beneath: rest.map((effect) => shifted(effect, -top.ticksLeft)) };
}

/** The strongest is in force, and a weaker one is kept if it lasts longer. Undefined if `added` brings nothing. */
export function combined(present: Layered | undefined, added: PotionEffect): Layered | undefined {
  if (!present) return { ...added };
  const { beneath = [], ...top } = present;
  const layers = [top, ...beneath.map((effect) => shifted(effect, top.ticksLeft))];
  const covers = (a: PotionEffect, b: PotionEffect) => a.amplifier >= b.amplifier && lengthOf(a) >= lengthOf(b);
  if (!covers(added, top) && layers.some((layer) => covers(layer, added))) return undefined;
  const kept = [added, ...layers.filter((layer) => !covers(added, layer))];
  return layered(kept.sort((a, b) => b.amplifier - a.amplifier));
}

/** What takes over from an effect that has run out. */
export const successor = ({ beneath = [] }: Layered): Layered | undefined => layered(beneath);
