import { litterPicture } from '../drops/drops.testkit.ts';
import { offlineProfile } from '../index.ts';
import { withCount } from '../items/index.ts';

const range = (from, to) => Array.from({ length: to - from }, (_, at) => from + at);
const CARRIED = [...range(9, 36), ...range(0, 9)];
const OWN_TOP_SIZE = 5;

/** One connection. It knows what its updates have said, and what it has guessed since. */
export class Client {
  readonly congested = false;
  readonly uuid: string;
  readonly does: any;
  /** The server's, which the picture never reads. */
  player: any;
  isConnected = true;
  readonly litter = litterPicture();
  readonly chunks = new Set<string>();
  own = new Array(41).fill(undefined);
  /** The result and the grid. */
  crafting = new Array(OWN_TOP_SIZE).fill(undefined);
  top: any[] = [];
  cursor: any;
  /** The ids of the book's recipes, by key. */
  readonly book = new Map<string, number>();
  heldSlot = 0;
  windowId = 0;
  stateId = 0;
  readonly #figureIds = new Set<number>();
  readonly #entered: (player) => void;

  constructor(game, name, entered) {
    const profile = offlineProfile(name);
    this.uuid = profile.uuid;
    this.#entered = entered;
    this.does = game.join(profile, this);
  }

  /** What the open window shows, in the order of its slots. */
  get shown(): any[] {
    return this.#cells(this.windowId).map(([stacks, at]) => stacks[at]);
  }

  show(slot, stack, windowId = this.windowId): void {
    const [stacks, at] = this.#cells(windowId)[slot];
    stacks[at] = stack;
  }

  /** A client does not wait for the server to take what it throws or places. */
  spendHeld(count): void {
    const held = this.own[this.heldSlot];
    this.own[this.heldSlot] = held && withCount(held, held.count - count);
  }

  close(): void {
    this.isConnected = false;
  }

  send(update): void {
    if (update.kind === 'figureAppeared') this.#figureIds.add(update.figure.entityId);
    const isOfItems = (id) => !this.#figureIds.delete(id);
    const entityIds = update.kind === 'entitiesVanished' && update.entityIds.filter(isOfItems);
    this.litter.apply(entityIds ? { ...update, entityIds } : update);
    const { kind, player, windowId, chunk } = update;
    if (kind === 'entered') {
      this.player = player;
      this.#entered(player);
    }
    if (kind === 'chunkShown') this.chunks.add(`${chunk.x},${chunk.z}`);
    if (kind === 'chunkHidden') this.chunks.delete(`${chunk.x},${chunk.z}`);
    if (kind === 'heldSlot') this.#holdAsTold(update.slot);
    if (kind === 'recipesListed') for (const { id, recipe } of update.entries) this.book.set(recipe.key, id);
    if (kind === 'cursor') this.cursor = update.stack;
    if (kind === 'windowOpened') this.windowId = windowId;
    if (kind === 'windowClosed') this.windowId = 0;
    if (kind === 'inventory') this.#fillOwn(player.inventory, update.stateId);
    if (windowId === this.windowId && update.stateId !== undefined) this.stateId = update.stateId;
    if (kind === 'windowSlot' && [0, this.windowId].includes(windowId)) this.show(update.slot, update.stack, windowId);
    if (kind === 'windowFilled' && windowId === this.windowId) {
      this.top = new Array(update.stacks.length - CARRIED.length);
      for (const [slot, stack] of update.stacks.entries()) this.show(slot, stack);
      this.cursor = update.cursor;
    }
  }

  /** A client reports each change of its held slot, the server's too. That settles one that crossed its own. */
  #holdAsTold(slot): void {
    if (slot !== this.heldSlot) queueMicrotask(() => this.does.holdSlot(slot));
    this.heldSlot = slot;
  }

  #fillOwn({ slots, grid, preview, cursor, heldSlot }, stateId): void {
    this.own = [...slots];
    this.crafting = [...preview.slots, ...grid.slots].slice(0, OWN_TOP_SIZE);
    if (stateId === undefined) this.#holdAsTold(heldSlot);
    if (this.windowId !== 0) return;
    this.cursor = cursor.slots[0];
    this.stateId = stateId ?? 0;
  }

  #cells(windowId): [any[], number][] {
    const cells = (stacks, places) => places.map((at) => [stacks, at]);
    if (windowId !== 0) return [...cells(this.top, range(0, this.top.length)), ...cells(this.own, CARRIED)];
    return [...cells(this.crafting, range(0, OWN_TOP_SIZE)), ...cells(this.own, [39, 38, 37, 36, ...CARRIED, 40])];
  }
}
