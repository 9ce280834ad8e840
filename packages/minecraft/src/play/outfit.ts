import type { Controls } from '@yeow/game';
import type { Connection } from '../wire/connection.ts';

const ALL_SKIN_PARTS = 0x7f;
const LEFT = 0;

/** Passes on the client's latest choice, and from then on each new one. */
export type OutfitRelay = (controls: Controls) => void;

/** A client sends its settings while it is being configured, before it has controls, and again after each change. */
export function followOutfit(connection: Connection): OutfitRelay {
  let outfit: Parameters<Controls['setOutfit']>[0] | undefined;
  let controls: Controls | undefined;
  connection.on('settings', ({ skinParts, mainHand }: { skinParts: number; mainHand: number }) => {
    outfit = { skinParts: skinParts & ALL_SKIN_PARTS, mainHand: mainHand === LEFT ? 'left' : 'right' };
    controls?.setOutfit(outfit);
  });
  return (given) => {
    controls = given;
    if (outfit) controls.setOutfit(outfit);
  };
}
