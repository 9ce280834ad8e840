import type { Connection, PluginTask } from '../tasks/connection.ts';
import type { Prompt, Round } from './round.ts';

/**
 * Stops waiting for plugins that can never answer. A plugin whose thread is blocked in a sync call reads no event.
 * If that call in turn waits for the event, directly or through other plugins' handlers, only a timeout would end it.
 *
 * `rounds` are the open ones that a task raised, oldest first. A cycle is cut at its newest: the older ones' handlers
 * are under way, and can then still give their verdicts.
 */
export function breakDeadlocks(rounds: ReadonlySet<Round>): void {
  for (const round of [...rounds].reverse()) {
    for (const prompt of round.open) {
      if (!waitsFor(prompt, rounds)) continue;
      // A guard need not protect anything from its own plugin.
      if (prompt.subscription.subscriber.connection === round.cause?.sender) round.close(prompt);
      else round.forfeit(prompt);
    }
  }
}

/** Whether the prompted plugin is blocked until the prompt's own round ends. */
function waitsFor({ subscription, round: target }: Prompt, rounds: ReadonlySet<Round>): boolean {
  const prompted = subscription.subscriber.connection;
  const reached = new Set<PluginTask | undefined>(prompted.tasksBlockingThread);
  const visited = new Set<Connection>([prompted]);

  // A set's iterator also yields what is added along the way.
  for (const task of reached) {
    if (task === target.cause) return true;
    for (const round of rounds) {
      if (round.cause !== task) continue;
      for (const { subscription } of round.open) {
        const { connection } = subscription.subscriber;
        if (visited.has(connection)) continue;
        visited.add(connection);
        // Which of its tasks a handler awaits cannot be seen from here, so it may be any.
        for (const next of connection.tasksAwaitingVerdict) reached.add(next);
      }
    }
  }
  return false;
}
