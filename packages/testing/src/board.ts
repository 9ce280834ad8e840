import { toPlain, type Update } from '@yeow/engine';
import type { SidebarView } from './player-types.ts';

/** A client shows no more. */
const SIDEBAR_LINES = 15;

interface Objective {
  title: string;
  readonly scores: Map<string, { readonly value: number; readonly text: string | undefined }>;
}

export const withoutColours = (text: string): string => text.replace(/§./g, '');

/** The scoreboard as a client has it. */
export class Board {
  readonly #objectives = new Map<string, Objective>();
  readonly #teams = new Map<string, { readonly prefix: string; readonly suffix: string }>();
  readonly #teamOf = new Map<string, string>();
  #inSidebar: string | undefined;

  get sidebar(): SidebarView | undefined {
    const objective = this.#inSidebar === undefined ? undefined : this.#objectives.get(this.#inSidebar);
    if (!objective) return undefined;
    const rows = [...objective.scores]
      .filter(([entry]) => !entry.startsWith('#'))
      .sort(([a, first], [b, second]) => second.value - first.value || a.localeCompare(b, 'en'))
      .slice(0, SIDEBAR_LINES);
    const lines = rows.map(([entry, { text = withoutColours(entry) }]) => {
      const { prefix = '', suffix = '' } = this.#teams.get(this.#teamOf.get(entry) ?? '') ?? {};
      return prefix + text + suffix;
    });
    return { title: objective.title, lines, scores: rows.map(([, { value }]) => value) };
  }

  /** Ignores what is not about it. */
  show(update: Update): void {
    switch (update.kind) {
      case 'objective': {
        const { scores = new Map() } = this.#objectives.get(update.name) ?? {};
        this.#objectives.set(update.name, { title: toPlain(update.title), scores });
        break;
      }
      case 'objectiveGone':
        this.#objectives.delete(update.name);
        if (this.#inSidebar === update.name) this.#inSidebar = undefined;
        break;
      case 'slot':
        if (update.slot === 'SIDEBAR') this.#inSidebar = update.objective;
        break;
      case 'scores':
        for (const { entry, value, text } of update.scores) {
          const scores = this.#objectives.get(update.objective)?.scores;
          if (value === undefined) scores?.delete(entry);
          else scores?.set(entry, { value, text: text && toPlain(text) });
        }
        break;
      case 'teams':
        for (const { name, prefix, suffix } of update.teams) {
          this.#teams.set(name, { prefix: toPlain(prefix), suffix: toPlain(suffix) });
        }
        break;
      case 'teamGone':
        for (const [entry, team] of this.#teamOf) if (team === update.name) this.#teamOf.delete(entry);
        break;
      case 'teamJoined':
        for (const entry of update.entries) this.#teamOf.set(entry, update.name);
        break;
      case 'teamLeft':
        for (const entry of update.entries) this.#teamOf.delete(entry);
        break;
    }
  }
}
