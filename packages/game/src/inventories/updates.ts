import type { Player } from '../players/player.ts';
import type { Component } from '../text/index.ts';

/** The shape of a window's top half. */
export type Layout = `9x${1 | 2 | 3 | 4 | 5 | 6}` | '3x3' | 'hopper' | 'shulkerBox';

export type InventoryUpdate =
  | { kind: 'inventory' | 'equipped'; player: Player }
  | { kind: 'windowOpened'; windowId: number; layout: Layout; title: Component }
  | { kind: 'windowClosed'; windowId: number };
