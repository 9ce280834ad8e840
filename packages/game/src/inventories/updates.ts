import type { Player } from '../players/player.ts';

export type InventoryUpdate = { kind: 'inventory' | 'equipped'; player: Player };
