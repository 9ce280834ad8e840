import { type Caller, TaskError } from '@yeow/catalogue';
import { pluginOf } from '../data/parts.ts';
import type { Drops } from '../drops/index.ts';
import type { Roster } from '../players/roster.ts';
import type { Component } from '../text/index.ts';
import type { Worlds } from '../worlds/worlds.ts';
import { Menu, type Refund } from './menu.ts';

/** For one plugin, with its workers. */
export const MAX_MENUS = 10_000;
const SIZES = [9, 18, 27, 36, 45, 54];

interface Parts {
  readonly roster: Roster;
  readonly worlds: Worlds;
  readonly drops: Drops;
}

/** Every plugin's menus. Ids are shared, since events carry them to all plugins. */
export class Menus {
  readonly #parts: Parts;
  readonly #byId = new Map<string, Menu>();
  /** By the maker's name, so that a sweep asks each maker once. */
  readonly #makers = new Map<string, { readonly maker: Caller; readonly menus: Set<Menu> }>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  find(id: string): Menu | undefined {
    const menu = this.#byId.get(id);
    return menu?.isPresent() ? menu : undefined;
  }

  /** Takes the place of the plugin's own menu of that id. */
  create(id: string, size: number, title: Component, isLocked: boolean, maker: Caller): void {
    if (!SIZES.includes(size)) throw new TaskError(`"size" must be one of ${SIZES.join(', ')}, not ${size}`);
    this.sweep();
    const plugin = pluginOf(maker);
    const old = this.#byId.get(id);
    if (old && pluginOf(old.maker) !== plugin) {
      throw new TaskError(`The inventory "${id}" belongs to ${pluginOf(old.maker)}. Choose another id`);
    }
    if (!old && this.#countOf(plugin) >= MAX_MENUS) {
      const advice = 'Destroy those that it no longer shows';
      throw new TaskError(`A plugin may have ${MAX_MENUS} inventories. ${advice}`, 'IllegalStateException');
    }
    if (old) this.destroy(old);
    const menu = new Menu(id, size, title, isLocked, maker);
    const made = this.#makers.get(maker.name) ?? { maker, menus: new Set() };
    made.menus.add(menu);
    this.#makers.set(maker.name, made);
    this.#byId.set(id, menu);
  }

  destroy(menu: Menu): void {
    menu.discard();
    this.#byId.delete(menu.id);
    this.#makers.get(menu.maker.name)?.menus.delete(menu);
  }

  /** Destroys the menus of the plugins that are gone, and gives players back what those never knew of. */
  sweep(): void {
    for (const [name, { maker, menus }] of this.#makers) {
      if (!maker.isGone) continue;
      this.#makers.delete(name);
      for (const menu of menus) {
        this.destroy(menu);
        for (const refund of menu.refunds()) this.#pay(refund);
      }
    }
  }

  #countOf(plugin: string): number {
    const own = this.#makers.values().filter(({ maker }) => pluginOf(maker) === plugin);
    return own.reduce((count, { menus }) => count + menus.size, 0);
  }

  #pay({ uuid, location, stack }: Refund): void {
    const { roster, worlds, drops } = this.#parts;
    const player = roster.find(uuid);
    const world = worlds.find(location.world);
    if (player) drops.give(player, stack);
    else drops.scatter(world ?? worlds.main, world ? location : worlds.main.spawn, [stack]);
  }
}
