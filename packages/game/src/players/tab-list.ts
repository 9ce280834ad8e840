import type { Player } from './player.ts';
import type { Roster } from './roster.ts';
import type { Update } from './session.ts';

const LATENCY_INTERVAL_TICKS = 100;

/** Each client's list of the online players: all but those hidden from it. */
export class TabList {
  readonly #roster: Roster;
  /** The players whose latency has changed since the last batch. */
  readonly #measured = new Set<Player>();
  #flushes = 0;

  constructor(roster: Roster) {
    this.#roster = roster;
  }

  add(player: Player): void {
    const others = this.#roster.online.filter((other) => other !== player);
    if (others.length > 0) player.session.send({ kind: 'listed', players: others });
    this.announce(player);
  }

  announce(player: Player): void {
    this.#tell(player, { kind: 'listed', players: [player] });
  }

  /** To be called after a change of a player's game mode or looks. */
  update(player: Player): void {
    if (player.isOnline) this.#tell(player, { kind: 'relisted', player });
  }

  remove(player: Player): void {
    this.#tell(player, { kind: 'unlisted', player });
  }

  setLatency(player: Player, latencyMs: number): void {
    if (latencyMs !== player.latencyMs) this.#measured.add(player);
    player.latencyMs = latencyMs;
  }

  flush(): void {
    if (++this.#flushes % LATENCY_INTERVAL_TICKS !== 0 || this.#measured.size === 0) return;
    const all = { kind: 'latencies', players: [...this.#measured].filter(({ isOnline }) => isOnline) } as const;
    this.#measured.clear();
    for (const { session, hidden } of this.#roster.online) {
      const update = hidden.size === 0 ? all : { ...all, players: all.players.filter((other) => !hidden.has(other)) };
      if (update.players.length > 0) session.send(update);
    }
  }

  #tell(subject: Player, update: Update): void {
    for (const { session, hidden } of this.#roster.online) if (!hidden.has(subject)) session.send(update);
  }
}
