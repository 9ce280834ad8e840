import type { Caller, Log, TypedCommand } from '@yeow/catalogue';
import type { Events } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Chat } from '../chat/chat.ts';
import type { Items } from '../items/index.ts';
import type { Life } from '../life/index.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Player } from '../players/player.ts';
import type { PlayerRecords } from '../players/records.ts';
import type { Roster } from '../players/roster.ts';
import { type Advancement, isDone, type MetCriteria } from './advancement.ts';
import { advancementCommand } from './command.ts';
import { Definitions } from './definitions.ts';
import { Progress, type ProgressParts } from './progress.ts';
import { Screen } from './screen.ts';
import { announcement, messageOf } from './wording.ts';

/** Once a tick has sent this many characters, or served this many players, the others wait for the next. */
const LENGTH_PER_TICK = 65_536;
const PLAYERS_PER_TICK = 8;
const FREE_AWARDS_PER_TICK = 64;

interface Parts extends ProgressParts {
  readonly items: Items;
  readonly roster: Roster;
  readonly records: PlayerRecords;
  readonly events: Events;
  readonly chat: Chat;
  readonly life: Life;
  readonly log: Log;
  date(): number;
}

interface Standing {
  readonly progress: Progress;
  readonly screen: Screen;
}

/** Advancements, and players' progress. */
export class Advancements implements Mechanic {
  readonly definitions: Definitions;
  readonly commands: readonly TypedCommand[] = [advancementCommand(this)];
  readonly #parts: Parts;
  readonly #standings = new WeakMap<Player, Standing>();
  /** Those who may lack a criterion that everyone meets. */
  readonly #due = new Set<Player>();
  /** Those whose screen may be behind, the longest first. */
  readonly #untold = new Set<Player>();
  #revision = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.definitions = new Definitions(parts.items);
  }

  async start(): Promise<void> {
    const { worlds, log } = this.#parts;
    this.definitions.load(await worlds.main.folder.advancementFiles(), log);
  }

  prepare(player: Player): Eventually<unknown> {
    return andThen(Progress.read(player.uuid, this.#parts), (progress) =>
      this.#standings.set(player, { progress, screen: new Screen() }),
    );
  }

  entered(player: Player): void {
    this.#due.add(player);
    this.#untold.add(player);
  }

  left(player: Player): void {
    this.#due.delete(player);
    this.#untold.delete(player);
  }

  metBy(player: Player, { key }: Advancement): MetCriteria {
    return this.#standingOf(player).progress.of(key);
  }

  /** False if the player had met them all. */
  award(player: Player, advancement: Advancement, criteria: readonly string[], cause?: Caller): boolean {
    const before = this.metBy(player, advancement);
    const fresh = criteria.filter((name) => !before.has(name));
    if (fresh.length === 0) return false;
    const nowMs = this.#parts.date();
    const after = new Map([...before, ...fresh.map((name) => [name, nowMs] as const)]);
    this.#set(player, advancement, after);
    if (!isDone(advancement, before) && isDone(advancement, after)) this.#complete(player, advancement, cause);
    return true;
  }

  /** False if the player had met none of them. */
  revoke(player: Player, advancement: Advancement, criteria: readonly string[]): boolean {
    const before = this.metBy(player, advancement);
    const after = new Map(before);
    for (const name of criteria) after.delete(name);
    if (after.size === before.size) return false;
    this.#set(player, advancement, after);
    if (advancement.freeCriteria.length > 0 && player.isOnline) this.#due.add(player);
    return true;
  }

  step(): void {
    this.#noticeDefinitions();
    if (this.#due.size === 0) return;
    let awardsLeft = FREE_AWARDS_PER_TICK;
    for (const player of this.#due.values().take(PLAYERS_PER_TICK).toArray()) {
      this.#due.delete(player);
      for (const advancement of this.definitions.free) {
        if (player.isOnline && this.award(player, advancement, advancement.freeCriteria)) awardsLeft--;
        if (awardsLeft > 0) continue;
        if (player.isOnline) this.#due.add(player);
        return;
      }
    }
  }

  flush(): void {
    this.#noticeDefinitions();
    if (this.#untold.size === 0) return;
    let lengthLeft = LENGTH_PER_TICK;
    for (const player of this.#untold.values().take(PLAYERS_PER_TICK)) {
      this.#untold.delete(player);
      const { progress, screen } = this.#standingOf(player);
      lengthLeft -= screen.tell(player.session, this.definitions.trees, progress);
      if (lengthLeft <= 0) return;
    }
  }

  #noticeDefinitions(): void {
    this.definitions.sweep();
    if (this.#revision === this.definitions.revision) return;
    this.#revision = this.definitions.revision;
    for (const player of this.#parts.roster.online) this.entered(player);
  }

  #standingOf(player: Player): Standing {
    // Nobody enters before `prepare` is done.
    return this.#standings.get(player) as Standing;
  }

  #set(player: Player, { key }: Advancement, met: MetCriteria): void {
    const { progress, screen } = this.#standingOf(player);
    progress.set(key, met);
    screen.changed.add(key);
    if (player.isOnline) this.#untold.add(player);
  }

  #complete(player: Player, { key, display, experience }: Advancement, cause: Caller | undefined): void {
    const { life, records, chat, events } = this.#parts;
    this.#standingOf(player).screen.earned.add(key);
    if (experience !== 0) {
      life.levels.givePoints(player, experience, cause);
      records.note(player);
    }
    if (display?.isAnnounced && player.world.level.rules.isOn('announceAdvancements')) {
      chat.broadcast(announcement(player, display));
    }
    events.raise('playerAdvancementDone', {
      cause,
      fields: () => ({
        ...player.asActor,
        advancement: key,
        ...(display && { title: messageOf(display.title), description: messageOf(display.description) }),
      }),
      settle: () => undefined,
    });
  }
}
