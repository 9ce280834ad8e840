import type { Player } from './player.ts';
import type { Roster } from './roster.ts';
import type { Update } from './session.ts';

const LATENCY_INTERVAL_TICKS = 100;

/** Each client's list of the online players: all that its player knows of. */
export class TabList {
  readonly #roster: Roster;
  /** The players whose latency has changed since the last batch. */
  readonly #measured = new Set<Player>();
  #flushes = 0;

  constructor(roster: Roster) {
    this.#roster = roster;
  }

  /** Lists the others for a player who has arrived, and the player for them. */
  introduce(player: Player): void {
    const others = this.#roster.online.filter((other) => other !== player);
    const known = others.filter((other) => player.knows(other));
    if (known.length > 0) player.session.send({ kind: 'listed', players: known });
    this.#tell(player, { kind: 'listed', players: [player] }, others);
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
    for (const viewer of this.#roster.online) {
      const players = all.players.filter((other) => viewer.knows(other));
      if (players.length > 0) viewer.session.send(players.length === all.players.length ? all : { ...all, players });
    }
  }

  #tell(subject: Player, update: Update, viewers = this.#roster.online): void {
    for (const viewer of viewers) if (viewer.knows(subject)) viewer.session.send(update);
  }
}
