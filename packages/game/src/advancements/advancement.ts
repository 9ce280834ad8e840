import type { ItemStack } from '../items/index.ts';
import type { Component } from '../text/index.ts';

export const ADVANCEMENT_FRAMES = ['task', 'challenge', 'goal'] as const;

export interface AdvancementDisplay {
  readonly icon: ItemStack;
  readonly title: Component;
  readonly description: Component;
  readonly frame: (typeof ADVANCEMENT_FRAMES)[number];
  /** Of a root's tab: the key of a texture, without `textures/` and `.png`. */
  readonly background: string | undefined;
  readonly showsToast: boolean;
  readonly isAnnounced: boolean;
  readonly isHidden: boolean;
}

export interface Advancement {
  readonly key: string;
  readonly parent: string | undefined;
  readonly display: AdvancementDisplay | undefined;
  readonly criteria: readonly string[];
  /** It is done when a criterion of each list is met. */
  readonly requirements: readonly (readonly string[])[];
  /** Those that every player meets, by the trigger `minecraft:tick`. */
  readonly freeCriteria: readonly string[];
  readonly experience: number;
  /** In characters, about what a client is sent of it. */
  readonly length: number;
}

/** When each criterion was met, in milliseconds since 1970. It is replaced, never changed. */
export type MetCriteria = ReadonlyMap<string, number>;

export const isDone = ({ requirements }: Advancement, met: MetCriteria): boolean =>
  met.size > 0 && requirements.every((choices) => choices.some((name) => met.has(name)));
