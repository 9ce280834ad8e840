import type { GameTasks } from '@yeow/catalogue';
import { parseLegacy } from '../text/index.ts';
import { type GameModeParts, setGameMode } from './game-modes.ts';
import type { Hiding } from './hiding.ts';
import { SKIN_PROPERTY } from './player.ts';
import type { Stances } from './stances.ts';
import type { Wardrobe } from './wardrobe.ts';

export interface BodyParts extends GameModeParts {
  readonly stances: Stances;
  readonly wardrobe: Wardrobe;
  readonly hiding: Hiding;
}

export function bodyTasks(parts: BodyParts) {
  const { roster, stances, wardrobe, hiding } = parts;
  return {
    'player.getGamemode': ({ uuid }) => roster.get(uuid).gameMode,
    'player.setGamemode': ({ uuid, value }, caller) => setGameMode(parts, roster.get(uuid), value, caller),
    'player.getAllowFlight': ({ uuid }) => roster.get(uuid).mayFly,
    'player.setAllowFlight': ({ uuid, value }) => stances.allowFlight(roster.get(uuid), value),
    'player.isFlying': ({ uuid }) => roster.get(uuid).isFlying,
    'player.setFlying': ({ uuid, value }) => stances.setFlying(roster.get(uuid), value),
    'player.isSneaking': ({ uuid }) => roster.get(uuid).isSneaking,
    'player.isSprinting': ({ uuid }) => roster.get(uuid).isSprinting,
    'player.getWalkSpeed': ({ uuid }) => roster.get(uuid).abilities.walkSpeed,
    'player.setWalkSpeed': ({ uuid, value }) => stances.setWalkSpeed(roster.get(uuid), value),
    'player.getFlySpeed': ({ uuid }) => roster.get(uuid).abilities.flySpeed,
    'player.setFlySpeed': ({ uuid, value }) => stances.setFlySpeed(roster.get(uuid), value),

    'player.getDisplayName': ({ uuid }) => roster.get(uuid).displayName,
    'player.setDisplayName': ({ uuid, value }) => {
      const player = roster.get(uuid);
      player.displayName = value ?? player.name;
    },
    'player.setPlayerListName': ({ uuid, name }) =>
      wardrobe.setListName(roster.get(uuid), name ? parseLegacy(name) : undefined),
    'player.getSkin': ({ uuid }) => {
      const skin = roster.get(uuid).properties.find(({ name }) => name === SKIN_PROPERTY);
      return skin ? { value: skin.value, signature: skin.signature ?? null } : null;
    },
    'player.setSkin': ({ uuid, skin }, caller) =>
      wardrobe.setSkin(
        roster.get(uuid),
        skin ? { value: skin.value, signature: skin.signature ?? undefined } : undefined,
        caller,
      ),

    'player.hidePlayer': ({ uuid, other }, caller) => hiding.hide(roster.get(uuid), roster.get(other), caller),
    'player.showPlayer': ({ uuid, other }, caller) => hiding.show(roster.get(uuid), roster.get(other), caller),
    'player.canSee': ({ uuid, other }) => !roster.get(uuid).hidden.has(roster.get(other)),
  } satisfies Partial<GameTasks>;
}
