import type { Session } from '../players/session.ts';
import { isDone } from './advancement.ts';
import type { Progress } from './progress.ts';
import { type Branch, visibleIn } from './tree.ts';

/** In characters. At their worst in bytes, this many and one more advancement still fit a packet. */
const UPDATE_LENGTH = 65_536;
const NOTHING = { kind: 'advancements', resets: false, removed: [], added: [], progress: [], toasts: false } as const;

/** What one client has been told. It keeps that through a respawn and a change of world. */
export class Screen {
  /** The keys whose progress it has yet to hear of. */
  readonly changed = new Set<string>();
  /** Of those, the ones that have become done. */
  readonly earned = new Set<string>();
  #trees: readonly Branch[] | undefined;
  #shown = new Set<string>();

  /** Brings the client up to date, and gives the length of what that took. */
  tell(session: Session, trees: readonly Branch[], progress: Progress): number {
    const visible = visibleIn(trees, (advancement) => isDone(advancement, progress.of(advancement.key)));
    const shown = new Set(visible.map(({ advancement }) => advancement.key));
    const resets = trees !== this.#trees && this.#shown.size > 0;
    const had = resets ? new Set<string>() : this.#shown;
    const removed = [...had.difference(shown)];
    if (resets || removed.length > 0) session.send({ ...NOTHING, resets, removed });

    const news = visible.filter(({ advancement: { key } }) => !had.has(key) || this.changed.has(key));
    for (const batch of batchesOf(news)) {
      const added = batch.filter(({ advancement }) => !had.has(advancement.key));
      const states = batch.map(({ advancement }) => [advancement, progress.of(advancement.key)] as const);
      const { quiet = [], earned = [] } = Object.groupBy(states, ([{ key }]) =>
        this.earned.has(key) ? 'earned' : 'quiet',
      );
      if (added.length + quiet.length > 0) session.send({ ...NOTHING, added, progress: quiet });
      if (earned.length > 0) session.send({ ...NOTHING, progress: earned, toasts: true });
    }
    this.#trees = trees;
    this.#shown = shown;
    this.changed.clear();
    this.earned.clear();
    return news.reduce((sum, { advancement }) => sum + advancement.length, 0);
  }
}

function batchesOf(branches: readonly Branch[]): Iterable<Branch[]> {
  let length = 0;
  const batches = Map.groupBy(branches, ({ advancement }) => {
    length += advancement.length;
    return Math.floor(length / UPDATE_LENGTH);
  });
  return batches.values();
}
