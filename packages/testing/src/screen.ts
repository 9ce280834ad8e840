import {
  type BlockPosition,
  type Component,
  type Items,
  OWN_WINDOW,
  type Player,
  type Session,
  toPlain,
  type Update,
} from '@yeow/engine';
import { Board } from './board.ts';
import type { BossBarView, Item, MenuView, PlayerView, SidebarView } from './player-types.ts';

/** The slots of a window that are the player's own. */
const LOWER_SLOTS = 36;

type Shown<Kind> = Extract<Update, { kind: Kind }>;

/** A client's end of its session: what it has been shown. */
export class Screen implements PlayerView {
  /** These are for the player who acts on it. */
  protected self: Player | undefined;
  protected windowId = OWN_WINDOW;
  protected signEditor: { readonly position: BlockPosition; readonly side: 'front' | 'back' } | undefined;
  protected completions: readonly string[] = [];
  /** Of all that they have seen, by UUID. */
  protected readonly entityIds = new Map<string, number>();
  protected readonly items: Items;
  protected readonly session: Session = {
    congested: false,
    send: (update) => this.#show(update),
    close: (reason) => {
      this.#kickReason = toPlain(reason);
    },
  };
  readonly #messages: string[] = [];
  readonly #titles: string[] = [];
  readonly #actionBars: string[] = [];
  readonly #sounds: string[] = [];
  readonly #bars = new Map<string, BossBarView>();
  readonly #board = new Board();
  #heading: { title?: string; subtitle?: string } = {};
  #kickReason: string | undefined;
  #menu: { readonly title: string; slots: (Item | null)[] } | undefined;

  constructor(items: Items) {
    this.items = items;
  }

  get messages(): string[] {
    return [...this.#messages];
  }

  get title(): string | undefined {
    return this.#heading.title;
  }

  get subtitle(): string | undefined {
    return this.#heading.subtitle;
  }

  get titles(): string[] {
    return [...this.#titles];
  }

  get actionBars(): string[] {
    return [...this.#actionBars];
  }

  get actionBar(): string | undefined {
    return this.#actionBars.at(-1);
  }

  get sounds(): string[] {
    return [...this.#sounds];
  }

  get bossBars(): BossBarView[] {
    return [...this.#bars.values()];
  }

  get sidebar(): SidebarView | undefined {
    return this.#board.sidebar;
  }

  get menu(): MenuView | undefined {
    return structuredClone(this.#menu);
  }

  get kickReason(): string | undefined {
    return this.#kickReason;
  }

  /** The client closes a window without being told to. */
  protected forgetWindow(): void {
    this.windowId = OWN_WINDOW;
    this.#menu = undefined;
  }

  #show(update: Update): void {
    switch (update.kind) {
      case 'entered':
        this.self = update.player;
        break;
      case 'message':
        this.#messages.push(toPlain(update.text));
        break;
      case 'sound':
        this.#sounds.push(update.sound.key);
        break;
      case 'completions':
        this.completions = update.matches;
        break;
      case 'signEditor':
        this.signEditor = update;
        break;
      case 'appeared':
        this.entityIds.set(update.player.uuid, update.player.entityId);
        break;
      case 'figureAppeared':
        this.entityIds.set(update.figure.uuid, update.figure.entityId);
        break;
      case 'actionBar':
        this.#actionBars.push(toPlain(update.text));
        break;
      case 'title':
        this.#showTitle('title', update.title);
        this.#showTitle('subtitle', update.subtitle);
        break;
      case 'titlePart':
        this.#showTitle(update.part, update.text);
        break;
      case 'titleCleared':
        this.#heading = {};
        break;
      case 'barShown':
      case 'barTitled':
      case 'barFilled':
        this.#showBar(update.id, update.look.progress, 'title' in update ? update.title : undefined);
        break;
      case 'barHidden':
        this.#bars.delete(update.id);
        break;
      case 'windowOpened':
        this.windowId = update.windowId;
        this.#menu = { title: toPlain(update.title), slots: [] };
        break;
      case 'windowFilled':
      case 'windowSlot':
        this.#showSlots(update);
        break;
      case 'windowClosed':
      case 'changedWorld':
      case 'respawned':
        this.forgetWindow();
        break;
      default:
        this.#board.show(update);
    }
  }

  #showTitle(part: 'title' | 'subtitle', text: Component): void {
    this.#heading[part] = toPlain(text);
    if (part === 'title') this.#titles.push(toPlain(text));
  }

  #showBar(id: string, progress: number, title: Component | undefined): void {
    this.#bars.set(id, { title: title ? toPlain(title) : (this.#bars.get(id)?.title ?? ''), progress });
  }

  #showSlots(update: Shown<'windowFilled' | 'windowSlot'>): void {
    const menu = this.#menu;
    if (!menu || update.windowId !== this.windowId) return;
    const { items } = this;
    if (update.kind === 'windowFilled')
      menu.slots = update.stacks.slice(0, -LOWER_SLOTS).map((stack) => items.toPlugin(stack));
    else if (update.slot < menu.slots.length) menu.slots[update.slot] = items.toPlugin(update.stack);
  }
}
