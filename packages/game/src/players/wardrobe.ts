import { isDeepStrictEqual } from 'node:util';
import type { Caller } from '@yeow/catalogue';
import type { Windows } from '../inventories/index.ts';
import type { Component } from '../text/index.ts';
import type { Outfit, Skin } from './looks.ts';
import type { Player } from './player.ts';
import { sendToAll } from './session.ts';
import type { Sight } from './sight.ts';

interface Parts {
  readonly sight: Sight;
  readonly windows: Windows;
}

/** Changes how players look, for all who see them. */
export class Wardrobe {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  setListName(player: Player, listName: Component | undefined): void {
    if (isDeepStrictEqual(listName, player.looks.listName)) return;
    player.looks = { ...player.looks, listName };
    this.#parts.sight.tabList.update(player);
  }

  setOutfit(player: Player, { skinParts, mainHand }: Outfit): void {
    if (skinParts === player.looks.skinParts && mainHand === player.looks.mainHand) return;
    player.looks = { ...player.looks, skinParts, mainHand };
    if (!player.isOnline) return;
    const { rations, tabList } = this.#parts.sight;
    rations.tell(player, 'outfit', () => {
      sendToAll([player.session, ...player.watchers], { kind: 'dressed', player });
      tabList.update(player);
    });
  }

  /** A client reads a skin once, from the tab list, for each body that it makes. So both are made anew. */
  setSkin(player: Player, skin: Skin | undefined, cause: Caller): void {
    if (isDeepStrictEqual(skin, player.looks.skin)) return;
    player.looks = { ...player.looks, skin };
    if (!player.isOnline) return;
    const { sight, windows } = this.#parts;
    sight.bodies.withdraw(player);
    sight.tabList.remove(player);
    sight.tabList.announce(player);
    sight.bodies.review(player);
    // A dead player gets a new body by respawning.
    if (player.isDead) return;
    windows.close(player, cause);
    sight.renew(player);
  }
}
