import { ASPECTS, type Aspect } from '../level/level-state.ts';
import { FLUSH_BUDGET } from '../world/block-changes.ts';
import type { Chunk } from '../world/chunk.ts';
import { chunkOf } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import type { Worlds } from '../worlds/worlds.ts';
import { ChunkView, type ViewShape, viewShape } from './chunk-view.ts';
import type { Player } from './player.ts';
import type { Roster } from './roster.ts';
import { sendToAll, type Update } from './session.ts';

/** What one flush may spend on sending chunks, over all players: 24 flat ones, or fewer that are built up. */
const CHUNK_BUDGET = 48;
const costOf = ({ sections }: Chunk): number => 1 + sections.filter(({ data }) => data !== 0).length;

/** Keeps each client's picture true: its world's chunks, time, weather and border, and the other players there. */
export class Sight {
  readonly #worlds: Worlds;
  readonly #roster: Roster;
  readonly #viewDistance: number;
  readonly #shape: ViewShape;
  readonly #wake: () => void;
  /** In the order in which they get their next chunk. */
  readonly #views = new Map<Player, ChunkView>();
  #flushes = 0;

  /** `wake` is called when there may be chunks for `stream` to send. */
  constructor(worlds: Worlds, roster: Roster, viewDistance: number, wake: () => void) {
    this.#worlds = worlds;
    this.#roster = roster;
    this.#viewDistance = viewDistance;
    this.#shape = viewShape(viewDistance);
    this.#wake = wake;
  }

  /** Shows the world to a player who has just come online, and the player to the world. */
  add(player: Player): void {
    const { session } = player;
    const others = this.#roster.online.filter((other) => other !== player);
    session.send({ kind: 'entered', player, spawn: player.world.spawn });
    if (others.length > 0) session.send({ kind: 'listed', players: others });
    this.#roster.sendToAll({ kind: 'listed', players: [player] });
    this.#enter(player);
  }

  /** To be called when a player's world has changed, in place of `follow`. */
  transfer(player: Player): void {
    // The game's own client forgets these by itself. Others, such as mineflayer, do only if the environment differs.
    const view = this.#views.get(player);
    view?.hideAll();
    for (const other of view?.world.players ?? []) {
      if (other.watchers.has(player.session)) player.session.send({ kind: 'vanished', player: other });
    }
    this.#leave(player);
    player.shownOperatorLevel = 0;
    player.session.send({ kind: 'changedWorld', player });
    this.#enter(player);
  }

  remove(player: Player): void {
    this.#leave(player);
    this.#roster.sendToAll({ kind: 'unlisted', player });
  }

  /** To be called after each change of a player's location. */
  follow(player: Player): void {
    const view = this.#views.get(player);
    if (view?.centerOn(chunkOf(player.location.x), chunkOf(player.location.z))) {
      view.prefetch();
      this.#wake();
      for (const other of player.world.players) if (other !== player) this.#reconsider(player, other);
    }
    sendToAll(player.watchers, { kind: 'moved', player });
  }

  /** Whether the client has been sent the chunk that its player is in. */
  hasGround(player: Player): boolean {
    return this.#views.get(player)?.hasCenter ?? false;
  }

  flush(): void {
    const { all } = this.#worlds;
    // The worlds take turns to go first, so that a busy one cannot keep the budget from the others.
    const first = this.#flushes++;
    let budget = FLUSH_BUDGET;
    for (const index of all.keys()) {
      const world = all[(first + index) % all.length] as World;
      budget = world.changes.flush(budget);
      for (const aspect of world.level.untold) for (const player of world.players) tell(player, aspect);
      world.level.untold.clear();
    }
    if (this.stream(CHUNK_BUDGET)) this.#wake();
  }

  /** Sends chunks until they have cost `budget`. False if there were no more to send before that. */
  stream(budget: number): boolean {
    let left = budget;
    // A view that gets a chunk goes to the back, where this loop meets it again. So all share the budget evenly.
    for (const [player, view] of this.#views) {
      const chunk = view.showNext();
      if (!chunk) {
        view.prefetch();
        continue;
      }
      this.#views.delete(player);
      this.#views.set(player, view);
      left -= costOf(chunk);
      if (left > 0) continue;
      view.prefetch();
      return true;
    }
    return false;
  }

  #enter(player: Player): void {
    const { session, world } = player;
    session.send({ kind: 'placed', location: player.location });
    for (const aspect of ASPECTS) tell(player, aspect);
    session.send({ kind: 'chunksComing' });

    const view = new ChunkView(session, world, this.#shape);
    this.#views.set(player, view);
    world.players.add(player);
    this.follow(player);
    // A client keeps its loading screen up until it has the chunk that it is in and the eight around it.
    for (let sent = 0, left = CHUNK_BUDGET; sent < 9 && left > 0; sent++) {
      const chunk = view.showNext();
      if (chunk) left -= costOf(chunk);
    }
    session.send({ kind: 'inventory', player });
    session.send({ kind: 'vitals' });
  }

  #leave(player: Player): void {
    const view = this.#views.get(player);
    if (!view) return;
    view.close();
    this.#views.delete(player);
    view.world.players.delete(player);
    for (const other of view.world.players) other.watchers.delete(player.session);
    sendToAll(player.watchers, { kind: 'vanished', player });
    player.watchers.clear();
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

function tell(player: Player, aspect: Aspect): void {
  player.session.send(updateOf(player, aspect));
}

function updateOf(player: Player, kind: Aspect): Update {
  const { world } = player;
  if (kind === 'rules') return { kind, player };
  if (kind !== 'time') return { kind, world };
  const { ageTicks, timeOfDay, dayTicks } = world.level.day;
  return { kind, ageTicks, timeOfDay, dayTicks, isRunning: world.level.rules.isOn('doDaylightCycle') };
}
