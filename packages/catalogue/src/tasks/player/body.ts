import type { TaskFamily } from '../../declare.ts';
import { skin } from '../../entity-values.ts';
import { bool, done, int, limited, nullable, number, optional, string } from '../../shapes.ts';
import { gameMode, legacy, location, locationPatch, text, uuid } from '../../values.ts';

const MAX_INT = 2 ** 31 - 1;

const speed = limited(number, { minimum: -1, maximum: 1 });
const shownName = optional(limited(legacy, { maxLength: 1024 }));
const pair = { uuid, other: uuid };

const lifeTasks = {
  'player.getHealth': { doc: 'From 0, while dead, to 20.', params: { uuid }, result: number },
  'player.setHealth': {
    doc: 'From 0 to 20, or more with Health Boost. 0 raises `playerDeath`; more calls off a death that awaits its verdict. False if the death was cancelled, or the player is dead.',
    params: { uuid, value: limited(number, { minimum: 0 }) },
    result: bool,
  },
  'player.getFood': { doc: 'From 0 to 20.', params: { uuid }, result: int },
  'player.setFood': { doc: 'The value is brought within 0 to 20.', params: { uuid, value: int }, result: done },
  'player.getSaturation': { doc: 'The reserve behind the food bar.', params: { uuid }, result: number },
  'player.respawn': {
    doc: 'Respawns a dead player, raising `playerRespawn`. Sent while `playerDeath` awaits its verdict, it takes effect if the player does die. False if they are alive, or respawning already.',
    params: { uuid },
    result: bool,
  },
  'player.getBedLocation': {
    doc: 'Where the player would respawn. Null without a respawn point, if its bed is gone or obstructed, or if its world is not loaded.',
    params: { uuid },
    result: nullable(location),
  },
  'player.setBedLocation': {
    doc: "Sets a respawn point that needs no bed. Gaps are filled from the player's location. Null removes it.",
    params: { uuid, location: optional(locationPatch) },
    result: done,
  },
} as const;

const experienceTasks = {
  'player.getExp': { doc: 'The progress within the level, from 0 to 1.', params: { uuid }, result: number },
  'player.setExp': {
    doc: 'Sets the progress within the level, from 0 to 1.',
    params: { uuid, value: limited(number, { minimum: 0, maximum: 1 }) },
    result: done,
  },
  'player.getLevel': { doc: 'The experience level.', params: { uuid }, result: int },
  'player.setLevel': {
    doc: 'Raises `playerLevelChange`. The progress and the total stay as they are.',
    params: { uuid, value: limited(int, { minimum: 0, maximum: MAX_INT }) },
    result: done,
  },
  'player.getTotalExperience': { doc: 'The points given since they were last lost.', params: { uuid }, result: int },
  'player.giveExp': {
    doc: 'Adds points, or takes them if negative. Raises `playerLevelChange` if the level changes, but no `playerExpChange`.',
    params: { uuid, amount: limited(int, { minimum: -MAX_INT - 1, maximum: MAX_INT }) },
    result: done,
  },
} as const;

const abilityTasks = {
  'player.getGamemode': { doc: "The player's game mode.", params: { uuid }, result: gameMode },
  'player.setGamemode': {
    doc: 'Raises `playerGameModeChange`, and allows flight as the new mode does. False if the event was cancelled.',
    params: { uuid, value: gameMode },
    result: bool,
  },
  'player.getAllowFlight': { doc: 'Whether the player may fly.', params: { uuid }, result: bool },
  'player.setAllowFlight': {
    doc: 'Lasts until the game mode changes. False if it would ground a spectator, who always flies.',
    params: { uuid, value: bool },
    result: bool,
  },
  'player.isFlying': { doc: 'Whether the player is flying.', params: { uuid }, result: bool },
  'player.setFlying': {
    doc: 'An error for a player who may not fly. False if it would ground a spectator.',
    params: { uuid, value: bool },
    result: bool,
  },
  'player.isSneaking': { doc: 'Whether the player is sneaking.', params: { uuid }, result: bool },
  'player.isSprinting': { doc: 'Whether the player is sprinting.', params: { uuid }, result: bool },
  'player.getWalkSpeed': { doc: 'Normally 0.2.', params: { uuid }, result: number },
  'player.setWalkSpeed': { doc: 'From -1 to 1.', params: { uuid, value: speed }, result: done },
  'player.getFlySpeed': { doc: 'Normally 0.1.', params: { uuid }, result: number },
  'player.setFlySpeed': { doc: 'From -1 to 1.', params: { uuid, value: speed }, result: done },
} as const;

const appearanceTasks = {
  'player.getDisplayName': { doc: 'The name that chat shows.', params: { uuid }, result: legacy },
  'player.setDisplayName': {
    doc: 'Sets the name that chat shows, until the player quits. Null resets it.',
    params: { uuid, value: shownName },
    result: done,
  },
  'player.setPlayerListName': {
    doc: 'Sets the name in the tab list, until the player quits. Null resets it.',
    params: { uuid, name: shownName },
    result: done,
  },
  'player.getSkin': {
    doc: "The `textures` property of the player's profile. Null if they have none.",
    params: { uuid },
    result: nullable(skin),
  },
  'player.setSkin': {
    doc: "Changes the skin until the player quits. Null restores their own. Other players' clients show it only with the session service's signature.",
    params: { uuid, skin: optional(skin) },
    result: done,
  },
  'player.hidePlayer': {
    doc: 'Hides the body and the tab list entry of `other` from the player, until either quits or this plugin is unloaded.',
    params: pair,
    result: done,
  },
  'player.showPlayer': {
    doc: "Undoes this plugin's `player.hidePlayer`. What other plugins hide stays hidden.",
    params: pair,
    result: done,
  },
  'player.canSee': { doc: 'False while a plugin hides `other` from the player.', params: pair, result: bool },
} as const;

export const bodyTasks = {
  'player.getPing': { doc: 'The round trip in milliseconds, smoothed. 0 at first.', params: { uuid }, result: int },
  'player.getWorld': { doc: "The name of the player's world.", params: { uuid }, result: string },
  'player.performCommand': {
    doc: "Runs a command with the player's permissions, and raises no `playerCommand`. False if there is no such command.",
    params: { uuid, command: text },
    result: bool,
  },
  ...lifeTasks,
  ...experienceTasks,
  ...abilityTasks,
  ...appearanceTasks,
} as const satisfies TaskFamily<'player'>;
