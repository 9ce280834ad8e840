import { MAX_SIDEBAR_LINES } from '@yeow/catalogue';
import type { Session } from '../players/session.ts';
import { parseLine } from './lines.ts';
import type { Score } from './updates.ts';

/** No board may have an objective of this name. */
export const SIDEBAR_OBJECTIVE = 'yeow:sidebar';

/** A client dresses an entry in its team's prefix, so these are unlike any that plugins put in teams. */
const ENTRIES = Array.from({ length: MAX_SIDEBAR_LINES }, (_, index) => `yeow:${index.toString(16)}`);

/** As the plugin wrote it. */
export interface Sidebar {
  readonly title: string;
  readonly lines: readonly string[];
}

/** Sends what differs. Each line is a score with a text, whose value is its place and is not shown. */
export function tellSidebar(session: Session, told: Sidebar | undefined, { title, lines }: Sidebar): void {
  const objective = SIDEBAR_OBJECTIVE;
  if (title !== told?.title) {
    session.send({ kind: 'objective', name: objective, isNew: !told, title: parseLine(title), scoresAs: 'nothing' });
  }
  const scores: Score[] = [];
  for (let index = 0; index < MAX_SIDEBAR_LINES; index++) {
    const line = lines[index];
    if (line === told?.lines[index]) continue;
    const entry = ENTRIES[index] as string;
    if (line === undefined) scores.push({ entry, value: undefined });
    else scores.push({ entry, value: MAX_SIDEBAR_LINES - index, text: parseLine(line) });
  }
  if (scores.length > 0) session.send({ kind: 'scores', objective, scores });
}
