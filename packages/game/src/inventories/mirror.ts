import type { ItemStack } from '../items/index.ts';
import type { Player } from '../players/player.ts';
import type { Guess, GuessedStack } from './controls.ts';
import { isSameStack, type Slot } from './slot.ts';
import type { Window } from './window.ts';

/** A slot, where a client shows it. */
interface Place {
  readonly windowId: number;
  readonly at: number;
  readonly slot: Slot;
  shown: ItemStack | undefined | 'unknown';
}

/** State ids have 15 bits. */
const STATE_IDS = 0x8000;

/** What a window counts as, beside its stacks' components. */
const WINDOW_BYTES = 4096;
const MAX_EAGER_BYTES = 4 * WINDOW_BYTES;

const placesOf = ({ id, slots }: Window): Place[] =>
  slots.map((slot, at) => ({ windowId: id, at, slot, shown: slot.stack }));
const isTrue = ({ slot, shown }: Place): boolean => shown !== 'unknown' && isSameStack(shown, slot.stack);

/** What one client shows of its slots, cursor and held slot, so that it is sent only what differs. */
export class Mirror {
  readonly #player: Player;
  readonly #own: readonly Place[];
  #window: Window;
  /** The window's places in order, then those of the own window that it lacks: armour and the off hand. */
  #places: readonly Place[];
  #cursor: ItemStack | undefined;
  #heldSlot: number;
  #stateId = 0;
  #gauges: readonly number[] = [];
  /** The sum of the containers' revisions at the last comparison. */
  #revisions: number | undefined;
  /** The player's, and their inventory's, at the last flush. */
  #rebirths: number;
  #ownRevision: number;
  #isLost = false;
  #eagerBytes = 0;

  /** The client has just been shown all of its own window. */
  constructor(player: Player, own: Window) {
    this.#player = player;
    this.#own = placesOf(own);
    this.#window = own;
    this.#places = this.#own;
    this.#cursor = own.cursor.stack;
    this.#heldSlot = player.inventory.heldSlot;
    this.#rebirths = player.rebirths;
    this.#ownRevision = player.inventory.revision;
  }

  /** Whether the client shows what is there. */
  get isTrue(): boolean {
    return !this.#isLost && isSameStack(this.#cursor, this.#window.cursor.stack) && this.#places.every(isTrue);
  }

  /** The client has another window before it, and is yet to be sent its contents. */
  turnTo(window: Window): void {
    const lacking = (): Place[] => this.#own.filter(({ slot }) => !window.slots.includes(slot));
    this.#window = window;
    this.#gauges = [];
    this.#places = window.stash ? [...placesOf(window), ...lacking()] : this.#own;
    this.#revisions = undefined;
    this.#isLost = true;
  }

  /** The client may show anything in its window. */
  doubtAll(): void {
    this.#isLost = true;
  }

  /** The same for its own window, while it has another. */
  doubtOwn(): void {
    for (const place of this.#own) place.shown = 'unknown';
    this.#revisions = undefined;
  }

  /** The client may show anything in that slot. */
  doubt(slot: Slot): void {
    for (const place of this.#places) if (place.slot === slot) place.shown = 'unknown';
    this.#revisions = undefined;
  }

  /** The client has set a slot of its own window by itself. */
  noteOwnSlot(slot: Slot): void {
    for (const place of this.#own) if (place.slot === slot && this.#places === this.#own) place.shown = slot.stack;
  }

  noteHeldSlot(slot: number): void {
    this.#heldSlot = slot;
  }

  /**
   * Takes in what the client says that it shows after a click. It gives components only as hashes, so a stack is
   * believed only if the client `couldKnow`: it was shown the truth, and the click did as the client's own rules say.
   */
  noteGuess({ stateId, slots, cursor }: Guess, couldKnow: boolean): void {
    const isRight = (guessed: GuessedStack, stack: ItemStack | undefined): boolean =>
      stack ? couldKnow && guessed?.itemId === stack.type.id && guessed.count === stack.count : !guessed;
    for (const [at, guessed] of slots) {
      const place = this.#places[at];
      if (place) place.shown = isRight(guessed, place.slot.stack) ? place.slot.stack : 'unknown';
    }
    this.#cursor = this.#window.cursor.stack;
    this.#revisions = undefined;
    // Another state id means that updates crossed the click. One of the cursor alone has no id, and could do so unseen.
    if (stateId !== this.#stateId || !isRight(cursor, this.#cursor)) this.#isLost = true;
  }

  /** At once, or with the flush if much has been shown in this tick: a client's few bytes can ask for a megabyte. */
  showAll(): void {
    if (this.#eagerBytes >= MAX_EAGER_BYTES) {
      this.#isLost = true;
      return;
    }
    this.#eagerBytes += WINDOW_BYTES;
    for (const { stack } of this.#window.slots) this.#eagerBytes += stack?.components?.sizeBytes ?? 0;
    this.#fill();
  }

  #fill(): void {
    const player = this.#player;
    const { id: windowId, slots, cursor, stash } = this.#window;
    for (const place of this.#places) if (place.windowId === windowId) place.shown = place.slot.stack;
    this.#cursor = cursor.stack;
    this.#isLost = false;
    const stateId = this.#nextStateId();
    if (!stash) player.session.send({ kind: 'inventory', player, stateId });
    else {
      const stacks = slots.map(({ stack }) => stack);
      player.session.send({ kind: 'windowFilled', windowId, stateId, stacks, cursor: cursor.stack });
    }
  }

  flush(): void {
    const { session, inventory } = this.#player;
    this.#noteRebirth();
    if (this.#isLost) this.#fill();
    this.#eagerBytes = 0;
    if (inventory.heldSlot !== this.#heldSlot) session.send({ kind: 'heldSlot', slot: inventory.heldSlot });
    this.#heldSlot = inventory.heldSlot;
    this.#flushGauges();

    let revisions = 0;
    for (const { revision } of this.#window.containers) revisions += revision;
    if (revisions === this.#revisions) return;
    this.#revisions = revisions;
    for (const place of this.#places) {
      if (isTrue(place)) continue;
      const { windowId, at, slot } = place;
      // A client keeps a state id for each window, and answers with that of the open one.
      const stateId = windowId === this.#window.id ? this.#nextStateId() : this.#stateId;
      place.shown = slot.stack;
      session.send({ kind: 'windowSlot', windowId, stateId, slot: at, stack: slot.stack });
    }
    const { stack } = this.#window.cursor;
    if (!isSameStack(stack, this.#cursor)) session.send({ kind: 'cursor', stack });
    this.#cursor = stack;
  }

  #flushGauges(): void {
    const { id: windowId, stash } = this.#window;
    const gauges = stash?.panel?.gauges;
    if (!gauges) return;
    for (const [gauge, value] of gauges.entries()) {
      if (value !== this.#gauges[gauge]) this.#player.session.send({ kind: 'windowGauge', windowId, gauge, value });
    }
    this.#gauges = gauges;
  }

  /** A new player was sent the slots as they were in mid-tick, which may since have been changed back. */
  #noteRebirth(): void {
    const { rebirths, inventory } = this.#player;
    if (rebirths !== this.#rebirths && inventory.revision !== this.#ownRevision) {
      this.doubtOwn();
      this.doubtAll();
    }
    this.#rebirths = rebirths;
    this.#ownRevision = inventory.revision;
  }

  #nextStateId(): number {
    this.#stateId = (this.#stateId + 1) % STATE_IDS;
    return this.#stateId;
  }
}
