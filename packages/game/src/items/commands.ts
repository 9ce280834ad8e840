import { TaskError, type TypedCall, type TypedCommand } from '@yeow/catalogue';
import { gameCommand, overload, playerOf } from '../commands/declare.ts';
import type { Drops } from '../drops/index.ts';
import type { Player } from '../players/player.ts';
import type { Roster } from '../players/roster.ts';
import { onOneLine, textFromTag, toPlain } from '../text/index.ts';
import type { Items } from './items.ts';
import { displayNameOf } from './registries.ts';
import { type ItemStack, stackSizeOf, withCount } from './stack.ts';

interface Parts {
  readonly items: Items;
  readonly drops: Pick<Drops, 'give'>;
  readonly roster: Roster;
}

/** Vanilla's limit for each player, since what does not fit is dropped. */
const MAX_GIVEN_STACKS = 100;

/** Bedrock's data value. Java's items have none, so it can only be the plain kind or any. */
const DATA = { type: 'integer', min: -1, max: 0 } as const;

export function itemCommands(parts: Parts): TypedCommand[] {
  return [giveCommand(parts), clearCommand(parts)];
}

function giveCommand({ items, drops }: Parts): TypedCommand {
  const args = {
    targets: { type: 'players' },
    item: { type: 'itemStack' },
    count: { type: 'integer', min: 1, optional: true },
    data: { ...DATA, optional: true },
  } as const;
  return gameCommand('give', 'op', 'Gives players an item.', [
    overload('', args, ({ targets, item, count = 1 }, call) => {
      const stack = items.fromPlugin({ ...item, amount: count });
      if (!stack) throw new TaskError("Can't give air");
      const most = MAX_GIVEN_STACKS * stackSizeOf(stack);
      if (count > most) throw new TaskError(`Can't give more than ${most} of ${titleOf(stack)}`);
      for (const player of targets) drops.give(player, stack);
      call.report(
        `Gave ${count} ${titleOf(stack)} to ${targets.length > 1 ? `${targets.length} players` : targets[0]?.name}`,
      );
    }),
  ]);
}

function titleOf({ type, components }: ItemStack): string {
  const name = components?.nbt['minecraft:custom_name'] ?? components?.nbt['minecraft:item_name'];
  return `[${name ? onOneLine(toPlain(textFromTag(name))) : displayNameOf(type)}]`;
}

interface Clearing {
  readonly targets: readonly Player[] | undefined;
  readonly item: string | undefined;
  readonly max: number | undefined;
}

function clearCommand({ roster }: Parts): TypedCommand {
  function run({ targets, item, max = Infinity }: Clearing, call: TypedCall): void {
    const players = targets ?? [playerOf(call, roster)];
    const count = players.reduce((sum, player) => sum + clear(player, item, max), 0);
    const whom = players.length > 1 ? `${players.length} players` : `player ${players[0]?.name}`;
    if (count === 0) throw new TaskError(`No items were found on ${whom}`);
    if (max === 0) call.reply(`Found ${count} matching item(s) on ${whom}`);
    else call.report(`Removed ${count} item(s) from ${whom}`);
  }

  const java = {
    targets: { type: 'players', optional: true },
    item: { type: 'item', optional: true },
    max: { type: 'integer', min: 0, optional: true },
  } as const;
  const bedrock = { targets: { type: 'players' }, item: { type: 'item' }, data: DATA, max: java.max } as const;
  return gameCommand('clear', 'op', 'Takes items from players. With a max of 0, it only counts them.', [
    overload('', java, run),
    overload('', bedrock, run),
  ]);
}

/** Gives how many it took, or with a `max` of 0 how many it found. */
function clear({ inventory }: Player, key: string | undefined, max: number): number {
  let count = 0;
  for (const container of [inventory, inventory.grid, inventory.cursor]) {
    for (const [slot, stack] of container.slots.entries()) {
      if (!stack || (key !== undefined && stack.type.key !== key)) continue;
      const taken = max === 0 ? stack.count : Math.min(stack.count, max - count);
      if (max > 0 && taken > 0) container.set(slot, withCount(stack, stack.count - taken));
      count += taken;
    }
  }
  return count;
}
