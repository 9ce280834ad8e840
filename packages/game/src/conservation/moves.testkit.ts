import * as fc from 'fast-check';
import type { Scene } from './scene.testkit.ts';
import { HOME } from './site.testkit.ts';

/** Each with its weight, its parameters, and what it does. `who` is the client of one of the two players. */
export type Steps = Record<string, [number, object, (scene: Scene, who: any, params: any) => unknown]>;

export const OUTSIDE = -999;
export const upTo = fc.nat;
export const oneOf = (...values) => fc.constantFrom(...values);
export const nth = (all, index) => all[index % all.length];
export const any = upTo(99);
export const flag = oneOf(false, true);

export const walkTo = ({ does }, { x, z }) => does.move({ position: { x, y: HOME.y, z }, onGround: true });
export const useOn = ({ does }, position) => does.useOnBlock({ position, face: 'up', height: 1, hand: 'main' }, 1);
export const click = ({ does, windowId }, mode, slot, button, guess?) =>
  does.click({ windowId, mode, slot, button, guess });

export function windowKind(scene: Scene, client) {
  const address = scene.openedBy(client);
  if (!address) return 'own window';
  if (address.id || address.enderChest) return address.id ? 'menu' : 'ender chest';
  return client.top.length > 27 ? 'double chest' : address.type.replace('minecraft:', '');
}

export function shut(who) {
  who.does.closeWindow(who.windowId);
  who.windowId = 0;
}
