import type { Caller } from '@yeow/catalogue';
import type { Events } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { BlockContainers } from '../containers/index.ts';
import type { GridRecipe, Recipes } from '../crafting/index.ts';
import type { Drops } from '../drops/index.ts';
import type { ItemStack, Items } from '../items/index.ts';
import type { Materials } from '../materials/materials.ts';
import type { Actor } from '../players/actor.ts';
import type { Player } from '../players/player.ts';
import type { Rations } from '../players/rations.ts';
import type { Roster } from '../players/roster.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import type { Worlds } from '../worlds/worlds.ts';
import { BlockStashes } from './block-stashes.ts';
import { Clicks } from './clicks.ts';
import type { InventoryControls } from './controls.ts';
import { Creative } from './creative.ts';
import { dropHeld } from './drop-held.ts';
import { HOTBAR_SIZE, OFF_HAND_SLOT } from './inventory.ts';
import { Lids } from './lids.ts';
import { Menus } from './menus.ts';
import { Openings } from './openings.ts';
import { pick } from './pick.ts';
import { Screen } from './screen.ts';
import { slotOf } from './slot.ts';
import { type Stash, titled } from './stash.ts';

interface Parts {
  readonly materials: Materials;
  readonly items: Items;
  readonly events: Events;
  readonly roster: Roster;
  readonly worlds: Worlds;
  readonly drops: Drops;
  readonly recipes: Recipes;
  readonly rations: Rations;
  readonly containers: BlockContainers;
  now(): number;
  random(): number;
}

/** What each player has open, and what their client has been shown of it. */
export class Windows {
  readonly menus: Menus;
  readonly blocks: BlockStashes;
  readonly #drops: Drops;
  readonly #recipes: Recipes;
  readonly #lids: Lids;
  readonly #openings: Openings;
  readonly #clicks: Clicks;
  readonly #creative: Creative;
  readonly #screens = new Map<Player, Screen>();

  constructor(parts: Parts) {
    this.menus = new Menus(parts);
    this.blocks = new BlockStashes(parts);
    this.#drops = parts.drops;
    this.#recipes = parts.recipes;
    this.#lids = new Lids(parts);
    this.#openings = new Openings({ ...parts, lids: this.#lids });
    this.#clicks = new Clicks(parts);
    this.#creative = new Creative(parts);
  }

  /** Opens the container, ender chest or crafting table that a player has clicked. False if that block has no window. */
  openBlock(player: Player, position: BlockPosition): Eventually<boolean> {
    const stash = this.blocks.clickedBy(player, position);
    if (!stash?.front) return false;
    if (this.blocks.isCovered(stash.site)) return true;
    if (!stash.isLocked) return andThen(this.#open(player, stash, true), () => true);
    const text = { ...titled('isLocked', '%s is locked!'), with: [stash.front.title] };
    player.session.send({ kind: 'message', text });
    this.#lids.sound(stash.site, 'chest.locked');
    return true;
  }

  /** For a stash that has a front, from anywhere. True if it opened. */
  open(player: Player, stash: Stash, cause: Caller): Eventually<boolean> {
    return this.#open(player, stash, false, cause);
  }

  /** Closes what the player has open, and puts the cursor's and the grid's items back, before it returns. */
  close(player: Player, cause?: Caller): void {
    const screen = this.#screens.get(player);
    if (screen) this.#openings.close(screen, cause);
  }

  /** What the player has open, other than their own window. */
  openedBy(player: Player): Stash | undefined {
    return this.#screens.get(player)?.window.stash;
  }

  /** Fills the grid of that window from the player's inventory, or else outlines the recipe in it. */
  fillGrid(player: Player, windowId: number, recipe: GridRecipe, isForAll: boolean): Eventually<unknown> {
    const screen = this.#screens.get(player);
    if (screen?.window.id !== windowId) return undefined;
    return andThen(this.#clicks.fill(screen, recipe, isForAll), (wasTried) => {
      const isLacking = wasTried && !player.inventory.grid.slots.some(Boolean);
      if (isLacking) player.session.send({ kind: 'recipeOutlined', windowId, recipe });
    });
  }

  /** Those who have opened a window that shows it, in either half. */
  viewersOf({ slots }: Stash): Player[] {
    const containers = new Set(slots.map(({ container }) => container));
    const showsIt = ({ window }: Screen): boolean =>
      window.stash !== undefined && window.containers.some((container) => containers.has(container));
    return [...this.#screens.values()].filter(showsIt).map(({ player }) => player);
  }

  /** Shows a client its slots again, when it has guessed wrong. */
  correct(player: Player): void {
    this.#screens.get(player)?.mirror.showAll();
  }

  /** The client has changed a slot of its inventory by itself, and is sent it with the next flush. */
  doubt(player: Player, slot: number): void {
    this.#screens.get(player)?.mirror.doubt(slotOf(player.inventory, slot));
  }

  /** Holds such an item: one that the player has, or in creative mode a new one. */
  pick(player: Player, stack: ItemStack): void {
    if (player.canAct) pick(player.inventory, stack, player.gameMode === 'creative');
  }

  entered(player: Player): void {
    this.#screens.set(player, new Screen(player));
    // A server that was killed has left the cursor and the grid as they were.
    this.close(player);
  }

  left(player: Player): Eventually<unknown> {
    // No flush comes between the unloading of plugins and the last quit, when the server stops.
    this.menus.sweep();
    this.close(player);
    const closings = [...(this.#screens.get(player)?.closings ?? [])];
    this.#screens.delete(player);
    return closings.length > 0 ? Promise.all(closings) : undefined;
  }

  /** Closes the windows that cannot stay open. */
  closeStale(cause?: Caller): void {
    for (const screen of this.#screens.values()) if (!screen.mayStay) this.close(screen.player, cause);
  }

  flush(): void {
    this.menus.sweep();
    this.closeStale();
    for (const { mirror, player, window } of this.#screens.values()) {
      window.grid?.refresh(this.#recipes);
      mirror.flush();
      player.equipment.flush();
    }
    this.#lids.flush();
  }

  controlsOf({ player, submit, check }: Actor): InventoryControls {
    const { inventory } = player;
    const act = (action: (screen: Screen) => unknown): void =>
      submit(() => {
        const screen = this.#screens.get(player);
        return screen && action(screen);
      });
    return {
      holdSlot: (slot) => {
        if (!check(slot >= 0 && slot < HOTBAR_SIZE, 'Invalid hotbar slot')) return;
        act(({ mirror }) => {
          inventory.heldSlot = slot;
          mirror.noteHeldSlot(slot);
        });
      },
      swapHands: () =>
        act(() => {
          if (!player.canAct) return;
          const main = inventory.inHand('main');
          inventory.set(inventory.heldSlot, inventory.inHand('off'));
          inventory.set(OFF_HAND_SLOT, main);
        }),
      dropHeld: (isWholeStack) => act((screen) => dropHeld(this.#drops, screen, isWholeStack)),
      click: (click) => act((screen) => this.#clicks.click(screen, click)),
      closeWindow: (windowId) => act((screen) => this.#openings.closeByClient(screen, windowId)),
      conjure: (...stack) => act((screen) => this.#creative.conjure(screen, ...stack)),
      creativeStacks: () => (player.gameMode === 'creative' ? inventory.slots : undefined),
      rearrange: () => act(({ mirror }) => mirror.showAll()),
    };
  }

  #open(player: Player, stash: Stash, isByHand: boolean, cause?: Caller): Eventually<boolean> {
    const screen = this.#screens.get(player);
    return screen !== undefined && this.#openings.open(screen, { stash, world: player.world, isByHand }, cause);
  }
}
