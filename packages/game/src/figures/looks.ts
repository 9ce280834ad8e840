import type { Face } from '../building/index.ts';
import type { ItemStack } from '../items/index.ts';
import type { Skin } from '../players/looks.ts';
import type { Component } from '../text/index.ts';

type Angles = readonly [pitch: number, yaw: number, roll: number];

export type Limb = 'head' | 'body' | 'left_arm' | 'right_arm' | 'left_leg' | 'right_leg';

/** What clients see of a figure beyond its type. Each suits only some types. It is replaced, never changed. */
export interface FigureLooks {
  readonly isBaby?: boolean;
  /** A mob that has a target raises its arms. */
  readonly isAggressive?: boolean;
  /** Of a text display. */
  readonly text?: Component;
  /** Of any display. */
  readonly billboard?: 'fixed' | 'vertical' | 'horizontal' | 'center';
  readonly scale?: number;
  /** Of a mannequin. */
  readonly skin?: Skin;
  /** In a frame or an item display, or what was thrown. */
  readonly item?: ItemStack | undefined;
  /** In eighths of a turn. */
  readonly itemRotation?: number;
  /** Of a block display or a falling block. */
  readonly blockState?: number;
  /** Of a frame or a painting. */
  readonly facing?: Face;
  /** The key of its variant. */
  readonly painting?: string;
  /** The points of an orb. */
  readonly experience?: number;
  /** Of an arrow. */
  readonly isCritical?: boolean;
  readonly isStuck?: boolean;
  /** Of an armour stand. */
  readonly stand?: {
    readonly isSmall: boolean;
    readonly hasArms: boolean;
    readonly hasBasePlate: boolean;
    /** It has no body to click or hit. */
    readonly isMarker: boolean;
    /** In degrees. */
    readonly pose: Readonly<Partial<Record<Limb, Angles>>>;
  };
}
