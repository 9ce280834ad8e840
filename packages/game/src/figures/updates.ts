import type { Figure } from './figure.ts';

export type FigureUpdate =
  /** `figurePlaced` tells where it is and how fast it goes. */
  | { kind: 'figureAppeared' | 'figureRestyled' | 'figureEquipped' | 'figurePlaced'; figure: Figure }
  /** Each has made the move that its `shown` holds. */
  | { kind: 'figuresMoved'; figures: readonly Figure[] };
