import type { Component } from '../text/index.ts';
import type { BarLook } from './boss-bar.ts';
import type { DisplaySlot, Team } from './rows.ts';

export type ScreenUpdate =
  | { kind: 'actionBar'; text: Component }
  | { kind: 'title'; title: Component; subtitle: Component; fadeIn: number; stay: number; fadeOut: number }
  /** A subtitle is shown with the title that is on the screen, or else with the next. */
  | { kind: 'titlePart'; part: 'title' | 'subtitle'; text: Component }
  | { kind: 'titleTimes'; fadeIn: number; stay: number; fadeOut: number }
  | { kind: 'titleCleared'; resetsTimes: boolean }
  | { kind: 'tabHeader'; header: Component; footer: Component }
  /** In place of every earlier pack. */
  | { kind: 'packOffered'; id: string; url: string; hash: string; isForced: boolean; prompt: Component | undefined }
  /** Without a key, every sound. */
  | { kind: 'soundStopped'; key: string | undefined };

export type BarUpdate =
  | { kind: 'barShown' | 'barTitled'; id: string; look: BarLook; title: Component }
  | { kind: 'barHidden' | 'barFilled' | 'barStyled' | 'barFlagged'; id: string; look: BarLook };

/**
 * A client disconnects if it is sent an objective that it has, or told that an entry leaves a team that it is not in.
 * With an objective it forgets its scores and its slot, and with a team its entries.
 */
export type BoardUpdate =
  | { kind: 'objective'; name: string; isNew: boolean; title: Component; scoresAs: 'numbers' | 'hearts' | 'nothing' }
  | { kind: 'objectiveGone'; name: string }
  | { kind: 'slot'; slot: DisplaySlot; objective: string | undefined }
  /** An entry without a value loses its score. One with a `text` is shown as that. */
  | { kind: 'scores'; objective: string; scores: readonly Score[] }
  | { kind: 'teams'; teams: readonly TeamLook[] }
  | { kind: 'teamGone'; name: string }
  | { kind: 'teamJoined' | 'teamLeft'; name: string; entries: readonly string[] };

export interface TeamLook {
  readonly name: string;
  readonly isNew: boolean;
  readonly team: Team;
  readonly title: Component;
  readonly prefix: Component;
  readonly suffix: Component;
}

export interface Score {
  readonly entry: string;
  readonly value: number | undefined;
  readonly text?: Component;
}

export type DisplayUpdate = ScreenUpdate | BarUpdate | BoardUpdate;
