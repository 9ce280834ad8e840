import type { Chunk } from '../world/chunk.ts';
import { chunkOf } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import { ChunkView, type ViewShape, viewShape } from './chunk-view.ts';
import type { Player } from './player.ts';
import type { Roster } from './roster.ts';
import { sendToAll } from './session.ts';

/** What one flush may spend on sending chunks, over all players: 24 flat ones, or fewer that are built up. */
const CHUNK_BUDGET = 48;
const costOf = ({ sections }: Chunk): number => 1 + sections.filter(({ data }) => data !== 0).length;

/** The chunk that a player stands in and its neighbours, without which the client keeps its loading screen up. */
const FIRST_CHUNKS = 9;

/** Keeps each client's picture of the world true: its chunks, the time, and the other players. */
export class Sight {
  readonly #world: World;
  readonly #roster: Roster;
  readonly #viewDistance: number;
  readonly #shape: ViewShape;
  /** In the order in which they get their next chunk. */
  readonly #views = new Map<Player, ChunkView>();

  constructor(world: World, roster: Roster, viewDistance: number) {
    this.#world = world;
    this.#roster = roster;
    this.#viewDistance = viewDistance;
    this.#shape = viewShape(viewDistance);
  }

  /** Shows the world to a player who has just come online, and the player to the world. */
  add(player: Player): void {
    const { session } = player;
    const others = this.#roster.online.filter((other) => other !== player);
    session.send({ kind: 'entered', player, spawn: this.#world.spawn });
    session.send({ kind: 'placed', location: player.location });
    session.send({ kind: 'time', ...this.#world.time });
    if (others.length > 0) session.send({ kind: 'listed', players: others });
    this.#roster.sendToAll({ kind: 'listed', players: [player] });
    session.send({ kind: 'chunksComing' });

    const view = new ChunkView(session, this.#world.chunks, this.#shape);
    this.#views.set(player, view);
    this.follow(player);
    for (let sent = 0; sent < FIRST_CHUNKS; sent++) view.showNext();
    session.send({ kind: 'inventory', player });
    session.send({ kind: 'vitals' });
  }

  remove(player: Player): void {
    this.#views.get(player)?.close();
    this.#views.delete(player);
    for (const other of this.#views.keys()) other.watchers.delete(player.session);
    sendToAll(player.watchers, { kind: 'vanished', player });
    player.watchers.clear();
    this.#roster.sendToAll({ kind: 'unlisted', player });
  }

  /** To be called after each change of a player's location. */
  follow(player: Player): void {
    const view = this.#views.get(player);
    if (view?.centerOn(chunkOf(player.location.x), chunkOf(player.location.z))) {
      view.prefetch();
      for (const other of this.#views.keys()) if (other !== player) this.#reconsider(player, other);
    }
    sendToAll(player.watchers, { kind: 'moved', player });
  }

  /** Whether the client has been sent the chunk that its player is in. */
  hasGround(player: Player): boolean {
    return this.#views.get(player)?.hasCenter ?? false;
  }

  flush(): void {
    this.#world.changes.flush();
    if (this.#world.takeTimeSync()) this.#roster.sendToAll({ kind: 'time', ...this.#world.time });

    let budget = CHUNK_BUDGET;
    // A view that gets a chunk goes to the back, where this loop meets it again. So all share the budget evenly.
    for (const [player, view] of this.#views) {
      const chunk = view.showNext();
      if (!chunk) continue;
      this.#views.delete(player);
      this.#views.set(player, view);
      budget -= costOf(chunk);
      if (budget <= 0) break;
    }
    for (const view of this.#views.values()) view.prefetch();
  }

  /** Sight is mutual: both see each other, or neither does. */
  #reconsider(a: Player, b: Player): void {
    const apart = (axis: 'x' | 'z'): number => Math.abs(chunkOf(a.location[axis]) - chunkOf(b.location[axis]));
    const inRange = Math.max(apart('x'), apart('z')) <= this.#viewDistance;
    if (inRange === a.watchers.has(b.session)) return;
    for (const [player, { session }] of [[a, b] as const, [b, a] as const]) {
      if (inRange) player.watchers.add(session);
      else player.watchers.delete(session);
      session.send({ kind: inRange ? 'appeared' : 'vanished', player });
    }
  }
}
