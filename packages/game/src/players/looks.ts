import type { Component } from '../text/index.ts';

/** What a client chooses for its own player. */
export interface Outfit {
  /** Bits 0 to 6 show the cape, the jacket, the left and right sleeve, the left and right leg, and the hat. */
  readonly skinParts: number;
  readonly mainHand: 'left' | 'right';
}

export interface Skin {
  readonly value: string;
  readonly signature?: string | undefined;
}

/** How a player is shown. None of it outlasts their stay. */
export interface Looks extends Outfit {
  /** In place of their own. */
  readonly skin?: Skin | undefined;
  readonly listName?: Component | undefined;
}

export const USUAL_LOOKS: Looks = { skinParts: 0x7f, mainHand: 'right' };
