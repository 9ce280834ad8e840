import type { Log, Verdict } from '@yeow/catalogue';
import type { Events } from '../actions/events.ts';
import type { Eventually } from '../actions/eventually.ts';
import type { Displays } from '../displays/index.ts';
import { hearsOfDeath } from '../displays/teams.ts';
import type { Drops } from '../drops/index.ts';
import type { Windows } from '../inventories/index.ts';
import type { Items } from '../items/index.ts';
import type { Orbs } from '../orbs/index.ts';
import type { Player } from '../players/player.ts';
import type { PlayerRecords } from '../players/records.ts';
import type { Roster } from '../players/roster.ts';
import { sendToAll } from '../players/session.ts';
import type { Sight } from '../players/sight.ts';
import { type Component, onOneLine, parseMessage, toPlain } from '../text/index.ts';
import { deathMessage } from './death-messages.ts';
import type { Dying } from './dying.ts';
import { NO_EXPERIENCE } from './experience.ts';
import type { Levels } from './levels.ts';
import { droppable, remainsOf } from './remains.ts';

export interface PlayerDeathParts {
  readonly events: Events;
  readonly roster: Roster;
  readonly records: PlayerRecords;
  readonly sight: Sight;
  readonly windows: Windows;
  readonly drops: Drops;
  readonly orbs: Orbs;
  readonly items: Items;
  readonly displays: Displays;
  readonly log: Log;
}

type Parts = PlayerDeathParts & { readonly levels: Levels };

const experienceLeftBy = ({ experience }: Player): number => Math.min(7 * experience.level, 100);

export function raisePlayerDeath(player: Player, dying: Dying, parts: Parts): Eventually<Verdict<'playerDeath'>> {
  const { events, items, windows, drops, orbs, levels } = parts;
  const { fate, killer } = dying;
  const { inventory } = player;
  const { message, args } = deathMessage(player, fate, killer);
  const keepInventory = player.world.level.rules.isOn('keepInventory') || player.gameMode === 'spectator';
  const held = [inventory, inventory.cursor, inventory.grid].flatMap(({ slots }) => slots);
  const shown = keepInventory ? [] : droppable(held);
  const experience = keepInventory ? 0 : experienceLeftBy(player);

  function die(mods: Verdict<'playerDeath'>['mods']): void {
    const keeps = mods.keepInventory ?? keepInventory;
    // Before the window closes, which would drop what is on the cursor of a full inventory.
    const lost = keeps ? [] : [inventory, inventory.cursor, inventory.grid].flatMap((one) => one.takeAll());
    windows.close(player, fate.caller);
    if (!keeps) lost.push(...inventory.takeAll());
    drops.scatter(player.world, player.location, remainsOf(droppable(lost), shown, mods.drops, parts));
    const points = keeps ? (mods.experience ?? 0) - experience : (mods.experience ?? experienceLeftBy(player));
    if (points > 0) orbs.scatter(player.world, player.location, points);
    fall(player, mods.deathMessage === undefined ? message : parseMessage(mods.deathMessage), parts);
    // Last, since a listener may act at once.
    if (!keeps) levels.set(player, NO_EXPERIENCE, fate.caller);
  }

  return events.raise('playerDeath', {
    cause: fate.caller,
    fields: () => ({
      ...player.asActor,
      deathMessage: { key: message.translate, args, text: toPlain(message) },
      deathType: `minecraft:${fate.type}`,
      keepInventory,
      killer: killer?.uuid ?? null,
      projectile: fate.projectile?.uuid ?? null,
      drops: shown.flatMap((stack) => items.toPlugin(stack) ?? []),
      experience,
    }),
    settle: ({ cancelled, mods }) => dying.conclude(cancelled, () => die(mods)),
  });
}

function fall(player: Player, message: Component, { records, sight, roster, displays, log }: Parts): void {
  const { world, session } = player;
  player.vitals = { ...player.vitals, health: 0 };
  player.deaths++;
  player.halt();
  records.note(player);

  const isTold = world.level.rules.isOn('showDeathMessages') && toPlain(message) !== '';
  session.send({ kind: 'died', player, message: isTold ? message : { text: '' } });
  session.send({ kind: 'vitals', player });
  sight.bodies.fell(player);
  if (!isTold) return;
  const told = roster.online.filter((other) => hearsOfDeath(displays.boards, other, player));
  sendToAll(
    told.map((other) => other.session),
    { kind: 'message', text: message },
  );
  log.info(onOneLine(toPlain(message)));
}
