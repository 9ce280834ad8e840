import type { GameMode as Mode } from '@yeow/catalogue';
import { InvalidArgumentError } from '../describe/errors.ts';
import { either, enumeration, string } from '../describe/types.ts';

/** These are also the members' names in `@minecraft/server` 1.x. */
export const BY_MODE = {
  adventure: 'Adventure',
  creative: 'Creative',
  spectator: 'Spectator',
  survival: 'Survival',
} as const;

export const GameMode = enumeration('GameMode', {
  Adventure: 'Adventure',
  Creative: 'Creative',
  Spectator: 'Spectator',
  Survival: 'Survival',
  ...BY_MODE,
});

/** In any letter case. */
export const anyGameMode = either(GameMode, string);

export function modeOf(given: string): Mode {
  const mode = given.toLowerCase();
  if (Object.hasOwn(BY_MODE, mode)) return mode as Mode;
  throw new InvalidArgumentError(`There is no game mode "${given}". There are: ${Object.values(BY_MODE).join(', ')}.`);
}
