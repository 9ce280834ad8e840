import type { Log } from '@yeow/catalogue';
import { ActionQueue } from '../actions/action-queue.ts';
import type { Events } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Immediacy } from '../actions/immediacy.ts';
import type { Chat } from '../chat/chat.ts';
import type { CommandLists } from '../commands/command-lists.ts';
import type { Life } from '../life/index.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Permissions } from '../permissions/permissions.ts';
import type { GameSettings } from '../settings.ts';
import { type Component, parseLegacy, toPlain } from '../text/index.ts';
import type { Worlds } from '../worlds/worlds.ts';
import type { Movement } from './movement.ts';
import { Player } from './player.ts';
import type { Profile } from './profile.ts';
import type { Past, PlayerRecords } from './records.ts';
import type { Roster } from './roster.ts';
import type { Session } from './session.ts';
import type { Sight } from './sight.ts';

const FULL: Component = { text: 'The server is full' };
const CLOSED: Component = { text: 'Server closed' };
const UNREADABLE: Component = { text: 'Your saved data could not be read. The server log has the cause.' };
const REPLACED: Component = { text: 'You logged in from another location' };

interface Parts {
  readonly mechanics: readonly Mechanic[];
  readonly settings: GameSettings;
  readonly worlds: Worlds;
  readonly records: PlayerRecords;
  readonly movement: Movement;
  readonly life: Life;
  readonly roster: Roster;
  readonly permissions: Permissions;
  readonly sight: Sight;
  readonly chat: Chat;
  readonly commandLists: CommandLists;
  readonly events: Events;
  readonly log: Log;
  readonly immediacy: Immediacy;
  whyClosed(): string | undefined;
  nextEntityId(): number;
}

/** A player's time on the server. Joining is its first action and quitting its last, so neither overlaps another. */
export class Stay {
  readonly player: Player;
  readonly queue: ActionQueue;
  readonly #parts: Parts;
  readonly #over = Promise.withResolvers<void>();
  #hasEnded = false;

  constructor(player: Player, parts: Parts) {
    this.player = player;
    this.queue = new ActionQueue(player.name, parts.log, parts.immediacy);
    this.#parts = parts;
  }

  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  /** Resolves once the quit has been heard to the end. */
  get over(): Promise<void> {
    return this.#over.promise;
  }

  /** A player whose record cannot be read stays out, or a blank one would be saved over it. */
  begin(): Eventually<unknown> {
    const { records, mechanics, log } = this.#parts;
    const enter = (past: Past): unknown => this.#hasEnded || this.#enter(past);
    let reading = records.read(this.player);
    for (const mechanic of mechanics) {
      if (mechanic.prepare) reading = andThen(reading, (past) => andThen(mechanic.prepare?.(this.player), () => past));
    }
    if (!(reading instanceof Promise)) return enter(reading);
    return reading.then(enter, (error: Error) => {
      log.error(`The saved data of ${this.player.name} could not be read: ${error.message}`);
      this.kick(UNREADABLE);
    });
  }

  #enter(past: Past): Eventually<unknown> {
    const { player } = this;
    const { records, roster, sight, movement, commandLists, events } = this.#parts;
    records.restore(player, past);
    player.isOnline = true;
    roster.add(player);
    sight.add(player);
    movement.holdUntilGround(player);
    commandLists.send(player);
    for (const mechanic of this.#parts.mechanics) mechanic.entered?.(player);

    const joinMessage = `§e${player.name} joined the game`;
    const outcome = events.raise('playerJoin', {
      fields: () => ({ ...player.asActor, joinMessage }),
      settle: ({ mods }) => {
        sight.introduce(player);
        return this.#announce(mods.joinMessage, joinMessage);
      },
    });
    if (player.isArriving) sight.awaken(player);
    return outcome;
  }

  kick(reason: Component): void {
    if (this.#hasEnded) return;
    this.#parts.log.info(`${this.player.name} was disconnected: ${toPlain(reason)}`);
    this.player.session.close(reason);
    this.end();
  }

  end(): void {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    const hadEntered = this.player.isOnline;
    this.player.isOnline = false;
    const farewells: Eventually<unknown>[] = [];
    if (hadEntered) {
      // First, while it is still known whom they are hidden from.
      this.#parts.sight.remove(this.player);
      for (const mechanic of this.#parts.mechanics) farewells.push(mechanic.left?.(this.player));
      // Now, since the quit may be parked while everything is saved, and again with what its listeners have done.
      this.#parts.records.save(this.player);
    }
    this.queue.clear();
    if (hadEntered)
      this.queue.submit(() => andThen(this.#parts.life.deaths.verdictOn(this.player), () => this.#quit()));
    for (const farewell of farewells) this.queue.submit(() => farewell);
    this.queue.submit(() => {
      if (hadEntered) {
        this.#parts.records.save(this.player);
        this.#parts.roster.remove(this.player);
      }
      this.#over.resolve();
    });
  }

  #quit(): Eventually<unknown> {
    const quitMessage = `§e${this.player.name} left the game`;
    return this.#parts.events.raise('playerQuit', {
      awaitsObservers: true,
      fields: () => ({ ...this.player.asActor, quitMessage }),
      settle: ({ mods }) => this.#announce(mods.quitMessage, quitMessage),
    });
  }

  #announce(modified: string | null | undefined, original: string): undefined {
    const message = modified === undefined ? original : modified;
    if (message) this.#parts.chat.broadcast(parseLegacy(message));
  }
}

/** Who may join, and when. One person has one stay at a time: a new login ends the old one and waits for its quit. */
export class Stays {
  readonly #parts: Parts;
  /** The newest stay of each UUID. It is over only after all the earlier ones. */
  readonly #newest = new Map<string, Stay>();
  #isClosed = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  refusalFor({ uuid }: Profile): Component | undefined {
    if (this.#isClosed) return CLOSED;
    const text = this.#parts.whyClosed();
    if (text !== undefined) return { text };
    if (this.#parts.permissions.bypassesPlayerLimit(uuid)) return undefined;
    // A login that waits for its earlier self has not ended, so it keeps its seat meanwhile.
    const others = [...this.#newest.values()].filter((stay) => !stay.hasEnded && stay.player.uuid !== uuid);
    return others.length >= this.#parts.settings.maxPlayers ? FULL : undefined;
  }

  begin(profile: Profile, session: Session): Stay {
    const { settings, worlds } = this.#parts;
    const player = new Player(profile, this.#parts.nextEntityId(), session, settings.gameMode, worlds.main);
    const stay = new Stay(player, this.#parts);
    const refusal = this.refusalFor(profile);
    if (refusal) {
      stay.kick(refusal);
      return stay;
    }

    const earlier = this.#newest.get(profile.uuid);
    this.#newest.set(profile.uuid, stay);
    stay.over.then(() => this.#newest.get(profile.uuid) === stay && this.#newest.delete(profile.uuid));
    earlier?.kick(REPLACED);
    stay.queue.submit(() => andThen(earlier?.over, () => stay.hasEnded || stay.begin()));
    return stay;
  }

  kick(player: Player, reason: Component): void {
    if (player.isOnline) this.#newest.get(player.uuid)?.kick(reason);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    const stays = [...this.#newest.values()];
    for (const stay of stays) stay.kick(CLOSED);
    await Promise.all(stays.map((stay) => stay.over));
  }
}
