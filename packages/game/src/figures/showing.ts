import { sendToAll } from '../players/session.ts';
import type { World } from '../world/world.ts';
import type { Figure } from './figure.ts';

/** A client spreads a move over this many ticks. */
const MOVE_INTERVAL_TICKS = 3;
/** A client flies what is not living by itself, and needs telling only in one of this many turns. */
const TURNS_PER_CORRECTION = 3;

type Change = 'figureRestyled' | 'figureEquipped' | 'figurePlaced';

/** Tells clients, once a tick, what has become of the figures in their chunks. */
export class Showing {
  readonly #untold: Record<Change, Set<Figure>> = {
    figureRestyled: new Set(),
    figureEquipped: new Set(),
    figurePlaced: new Set(),
  };
  #ticks = 0;

  note(change: Change, figure: Figure): void {
    this.#untold[change].add(figure);
  }

  flush(worlds: readonly World[]): void {
    this.#ticks++;
    for (const world of worlds) if (world.figures.count > 0) this.#tellMoves(world);
    for (const [kind, figures] of Object.entries(this.#untold) as [Change, Set<Figure>][]) {
      for (const figure of figures) {
        if (kind === 'figurePlaced') figure.shown.jumpTo(figure);
        sendToAll(figure.world.figures.viewersOf(figure), { kind, figure });
      }
      figures.clear();
    }
  }

  /** The chunks take turns, and all the moves in one are one update. */
  #tellMoves(world: World): void {
    const { figurePlaced } = this.#untold;
    const correctsNow = Math.floor(this.#ticks / MOVE_INTERVAL_TICKS) % TURNS_PER_CORRECTION === 0;
    for (const [chunk, members] of world.figures.inLoadedChunks()) {
      if ((this.#ticks + chunk.x + chunk.z) % MOVE_INTERVAL_TICKS !== 0) continue;
      const figures: Figure[] = [];
      for (const figure of members) {
        if (!figure.type.isLiving && !correctsNow) continue;
        const progress = figure.shown.follow(figure);
        if (progress === 'still') continue;
        if (progress === 'moved' && figure.type.isLiving) figures.push(figure);
        else figurePlaced.add(figure);
      }
      if (figures.length > 0) sendToAll(chunk.viewers, { kind: 'figuresMoved', figures });
    }
  }
}
