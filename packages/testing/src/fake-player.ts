import type { GameMode, Location } from '@yeow/catalogue';
import {
  beside,
  blockOf,
  type Controls,
  canReach,
  type Face,
  Items,
  isPlayerName,
  keyOf,
  offlineProfile,
  opposite,
  type Player,
} from '@yeow/engine';
import { withoutColours } from './board.ts';
import type { Item, Side, TestPlayer } from './player-types.ts';
import { Screen } from './screen.ts';
import type { Place } from './server-types.ts';
import type { Stage } from './stage.ts';

/** Where a block to place against is looked for, in order. */
const SIDES: readonly Face[] = ['down', 'north', 'south', 'west', 'east', 'up'];

/** A test's player: the controls that the network gives a client, and the screen that its packets would draw. */
export class FakePlayer extends Screen implements TestPlayer {
  readonly #profile: { readonly name: string; readonly uuid: string };
  readonly #stage: Stage;
  readonly #controls: Controls;
  /** Numbers the guesses that a client makes at blocks. */
  #sequence = 0;
  #isOnGround = true;

  static async join(stage: Stage, name: string, isOp: boolean): Promise<FakePlayer> {
    if (!isPlayerName(name)) throw new Error(`"${name}" is no player's name. Give up to 16 letters, digits and "_".`);
    if (isOp) stage.operators.add(offlineProfile(name).uuid);
    const player = new FakePlayer(stage, name);
    await stage.stepper.tick();
    while (!player.self && player.kickReason === undefined) await stage.stepper.tick();
    if (!player.self) throw new Error(`${name} could not join: ${player.kickReason}`);
    return player;
  }

  private constructor(stage: Stage, name: string) {
    const { game } = stage.engine;
    const profile = offlineProfile(name);
    super(new Items(game.materials));
    this.#profile = profile;
    this.#stage = stage;
    this.#controls = game.join(profile, this.session);
  }

  get name(): string {
    return this.#profile.name;
  }

  get uuid(): string {
    return this.#profile.uuid;
  }

  get isOnline(): boolean {
    return this.#body.isOnline;
  }

  get location(): Location {
    return { ...this.#body.location };
  }

  get gameMode(): GameMode {
    return this.#body.gameMode;
  }

  get health(): number {
    return this.#body.vitals.health;
  }

  get inventory(): (Item | null)[] {
    return structuredClone(this.#body.inventory.slots.map((stack) => this.items.toPlugin(stack)));
  }

  count(type: string): number {
    return this.inventory.reduce((sum, item) => sum + (item?.type === keyOf(type) ? item.amount : 0), 0);
  }

  chat(message: string): Promise<string[]> {
    return this.#type((does) => does.chat(message));
  }

  command(line: string): Promise<string[]> {
    return this.#type((does) => does.command(line.replace(/^\//, '')));
  }

  complete(text: string): Promise<string[]> {
    const ask = (does: Controls): void => {
      this.completions = [];
      does.complete(0, text.replace(/^\/?/, '/'));
    };
    return this.#act(ask, () => [...this.completions]);
  }

  moveTo({ x, y, z }: Place, { onGround = true } = {}): Promise<void> {
    return this.#act((does) => {
      this.#isOnGround = onGround;
      does.move({ position: { x, y, z }, onGround });
    });
  }

  look(yaw: number, pitch: number): Promise<void> {
    return this.#act((does) => does.move({ look: { yaw, pitch }, onGround: this.#isOnGround }));
  }

  teleport(place: Place): Promise<void> {
    return this.#act(() => this.#stage.run('player.teleport', { ...this.location, ...place, uuid: this.uuid }));
  }

  sneak(isSneaking = true): Promise<void> {
    return this.#act((does) => does.setSneaking(isSneaking));
  }

  breakBlock(place: Place): Promise<void> {
    const { stepper } = this.#stage;
    const start = async (does: Controls): Promise<void> => {
      const position = this.#withinReach(place);
      does.dig('start', position, ++this.#sequence);
      await stepper.settle();
      // The game times a dig that is finished early, and breaks the block when that is due.
      if (this.#body.digging) does.dig('finish', position, ++this.#sequence);
    };
    return this.#act(start, async () => {
      while (this.#controls.isDigging()) await stepper.tick();
    });
  }

  placeBlock(place: Place, type?: string): Promise<void> {
    return this.#act(async (does) => {
      const position = this.#withinReach(place);
      const { materials } = this.#stage.engine.game;
      const side = SIDES.find((face) => {
        const state = this.#body.world.stateAt(beside(position, face));
        return state !== undefined && materials.typeOf(state).isSolid;
      });
      if (!side) throw new Error(`No solid block touches ${spell(position)}, so ${this.name} can place nothing there.`);
      if (type !== undefined) await this.#hand(type);
      this.#useOn(does, beside(position, side), opposite(side));
    });
  }

  clickBlock(place: Place, side: Side = 'up'): Promise<void> {
    return this.#act((does) => this.#useOn(does, this.#withinReach(place), side));
  }

  writeSign(lines: readonly string[]): Promise<void> {
    return this.#act((does) => {
      if (!this.signEditor) throw new Error(`${this.name} has no sign open. Place or click one first.`);
      const { position, side } = this.signEditor;
      this.signEditor = undefined;
      does.writeSign(
        position,
        side,
        Array.from({ length: 4 }, (_, at) => lines[at] ?? ''),
      );
    });
  }

  hold(item: Parameters<TestPlayer['hold']>[0]): Promise<void> {
    return this.#act(() => this.#hand(item));
  }

  selectSlot(slot: number): Promise<void> {
    return this.#act((does) => does.holdSlot(slot));
  }

  useItem(): Promise<void> {
    return this.#act((does) => does.useItem(++this.#sequence));
  }

  releaseItem(): Promise<void> {
    return this.#act((does) => does.releaseItem());
  }

  dropItem(): Promise<void> {
    return this.#act((does) => does.dropHeld(false));
  }

  clickSlot(target: number | string, { right = false, shift = false } = {}): Promise<void> {
    return this.#act((does) => {
      const slot = typeof target === 'number' ? target : this.#slotOf(target);
      does.click({ windowId: this.windowId, slot, mode: shift ? 'quickMove' : 'pickUp', button: right ? 1 : 0 });
    });
  }

  closeMenu(): Promise<void> {
    return this.#act((does) => {
      const { windowId } = this;
      this.forgetWindow();
      does.closeWindow(windowId);
    });
  }

  attack({ uuid }: { readonly uuid: string }): Promise<void> {
    return this.#act((does) => does.attack(this.#entityIdOf(uuid)));
  }

  clickEntity({ uuid }: { readonly uuid: string }): Promise<void> {
    return this.#act((does) => does.useOnEntity(this.#entityIdOf(uuid), 'main'));
  }

  respawn(): Promise<void> {
    return this.#act((does) => does.respawn());
  }

  quit(): Promise<void> {
    return this.#act((does) => does.leave());
  }

  /** `join` gives out no player without one. */
  get #body(): Player {
    return this.self as Player;
  }

  /** A step: the action, a tick, and then whatever gives its result. */
  #act<T = void>(action: (does: Controls) => unknown, finish?: () => T | Promise<T>): Promise<T> {
    return this.#stage.step(async () => {
      if (!this.isOnline)
        throw new Error(`${this.name} is not online${this.kickReason ? `: ${this.kickReason}` : '.'}`);
      // As a client that has landed says by itself.
      if (this.#isOnGround && !this.#body.isOnGround) this.#controls.move({ onGround: true });
      await action(this.#controls);
      await this.#stage.stepper.tickCommand();
      return finish?.() as T;
    });
  }

  #type(action: (does: Controls) => void): Promise<string[]> {
    let before = 0;
    const note = (does: Controls): void => {
      before = this.messages.length;
      action(does);
    };
    return this.#act(note, () => this.messages.slice(before));
  }

  async #hand(item: Parameters<TestPlayer['hold']>[0]): Promise<void> {
    const { uuid } = this;
    await this.#stage.run('player.setItemInMainHand', { uuid, item: typeof item === 'string' ? { type: item } : item });
  }

  #useOn(does: Controls, position: Place, face: Face): void {
    const height = face === 'up' ? 1 : face === 'down' ? 0 : 0.5;
    does.useOnBlock({ position, face, height, hand: 'main' }, ++this.#sequence);
  }

  /** The game ignores a click from too far, which a test would take for a plugin's refusal. */
  #withinReach(place: Place): Place {
    const position = blockOf(place);
    if (canReach(this.#body, position)) return position;
    throw new Error(`${this.name}, at ${spell(this.location)}, cannot reach ${spell(position)}. Call moveTo first.`);
  }

  #slotOf(wanted: string): number {
    const { menu } = this;
    if (!menu) throw new Error(`${this.name} has no menu open.`);
    const names = menu.slots.map((item) => withoutColours(item?.meta?.displayName ?? ''));
    const slot = menu.slots.findIndex((item, at) => item && (names[at] === wanted || item.type === keyOf(wanted)));
    if (slot >= 0) return slot;
    const offered = new Set(menu.slots.flatMap((item, at) => (item ? names[at] || item.type : [])));
    throw new Error(`The menu "${menu.title}" has no "${wanted}", only: ${[...offered].join(', ')}`);
  }

  #entityIdOf(uuid: string): number {
    const entityId = this.entityIds.get(uuid);
    if (entityId === undefined)
      throw new Error(`${this.name} has not seen ${uuid}. Is it near, and has a tick passed?`);
    return entityId;
  }
}

const spell = ({ x, y, z }: Place): string => `${x}, ${y}, ${z}`;
