import type { GameTasks } from '@yeow/catalogue';
import type { Features } from '../game.ts';
import type { Windows } from '../inventories/index.ts';
import type { Actor } from '../players/actor.ts';
import { sendToAll } from '../players/session.ts';
import type { Building } from './building.ts';
import type { BuildingControls } from './controls.ts';

export { Building } from './building.ts';
export type * from './controls.ts';
export type { Face } from './faces.ts';

export type BuildingUpdate = never;

export function buildingControls(
  { player, submit }: Actor,
  { building, windows }: { readonly building: Building; readonly windows: Windows },
): BuildingControls {
  return {
    swing: (hand) => sendToAll(player.watchers, { kind: 'swung', player, hand }),
    dig: (stage, position, sequence) => submit(() => building.dig(player, stage, position, sequence)),
    useOnBlock: (click, sequence) => submit(() => building.place(player, click, sequence)),
    useItem: (sequence) => submit(() => player.session.send({ kind: 'settled', sequence })),
    pickBlock: (position) =>
      submit(() => {
        const type = building.itemAt(player, position);
        if (type) windows.pick(player, { type, count: 1 });
      }),
  };
}

export const buildingTasks = (_parts: Features) => ({}) satisfies Partial<GameTasks>;
