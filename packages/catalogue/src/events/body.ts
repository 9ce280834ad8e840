import type { EventFamily } from '../declare.ts';
import { bool, int, list, named, object, string } from '../shapes.ts';
import { gameMode, key, legacy, location, locationPatch, message } from '../values.ts';
import { remains, remainsMods } from './combat.ts';
import { actor } from './player.ts';

const translated = named('MessageObject', object({ key: string, args: list(string), text: legacy }));

export const bodyEvents = {
  playerGameModeChange: {
    doc: "A player's game mode is about to change, by a task or by `/gamemode`.",
    fields: { ...actor, oldGameMode: gameMode, newGameMode: gameMode },
    cancellable: true,
    mods: {},
  },
  playerToggleSneak: {
    doc: 'A player starts or stops sneaking. Cancelling keeps it from the server and other players, but not from their own client.',
    fields: { ...actor, sneaking: bool },
    cancellable: true,
    mods: {},
  },
  playerToggleFlight: {
    doc: 'A player who may fly starts or stops flying.',
    fields: { ...actor, flying: bool },
    cancellable: true,
    mods: {},
  },
  playerExpChange: {
    doc: 'A player has picked up an orb, or has been given experience points or had them taken by `/xp add`. A handler may add a bonus with `player.giveExp`, which does not raise this.',
    fields: { ...actor, amount: int },
    cancellable: false,
    mods: {},
  },
  playerLevelChange: {
    doc: "A player's experience level has changed.",
    fields: { ...actor, oldLevel: int, newLevel: int },
    cancellable: false,
    mods: {},
  },
  playerDeath: {
    doc: 'A player is about to die. If cancelled, they keep their health. `killer` may be an attacker of the last 5 seconds. `keepInventory` keeps items and experience. Of `drops`, only how a handler changes the list counts, so the changes of several add up. An empty message announces nothing.',
    fields: { ...actor, deathMessage: translated, deathType: key, keepInventory: bool, ...remains },
    cancellable: true,
    mods: { deathMessage: message, keepInventory: bool, ...remainsMods },
  },
  playerRespawn: {
    doc: 'A dead player is about to respawn. The location may be changed to one in any loaded world.',
    fields: { ...actor, respawnLocation: location },
    cancellable: false,
    mods: { respawnLocation: locationPatch },
  },
} as const satisfies EventFamily;
