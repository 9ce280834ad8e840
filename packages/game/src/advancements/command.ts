import { TaskError, type TypedCommand } from '@yeow/catalogue';
import { gameCommand, keyword, nameOfAll, overload } from '../commands/declare.ts';
import type { IssuedCall } from '../commands/issuer.ts';
import { quoted } from '../commands/syntax/reader.ts';
import type { Player } from '../players/player.ts';
import type { Advancement } from './advancement.ts';
import type { Advancements } from './advancements.ts';

/** Of advancements times players, since a command runs in one tick. */
const MAX_CHANGES = 8192;

const targets = { type: 'players' } as const;
const reach = { type: 'choice', choices: ['from', 'through', 'until'] } as const;

/** Ancestors come before their descendants. `from` leaves out the former, and `until` the latter. */
function lineOf(start: Advancement, all: readonly Advancement[], how: (typeof reach.choices)[number]): Advancement[] {
  const byKey = new Map<string | undefined, Advancement>(all.map((each) => [each.key, each]));
  const childrenOf = Map.groupBy(all, ({ parent }) => parent);
  // A set is walked as it grows, and ends a circle.
  const [up, down] = [new Set([start]), new Set([start])];
  if (how !== 'from') for (const { parent } of up) up.add(byKey.get(parent) ?? start);
  if (how !== 'until') for (const { key } of down) for (const child of childrenOf.get(key) ?? []) down.add(child);
  return [...new Set([...[...up].reverse(), ...down])];
}

export function advancementCommand(advancements: Advancements): TypedCommand {
  const advancement = { type: 'key', complete: () => advancements.definitions.all.map(({ key }) => key) } as const;

  function named(key: string): Advancement {
    const found = advancements.definitions.find(key);
    if (!found) throw new TaskError(`Unknown advancement ${quoted(key)}`);
    return found;
  }

  const overloadsOf = (verb: 'grant' | 'revoke') => {
    function apply(players: readonly Player[], chosen: readonly Advancement[], call: IssuedCall, criterion?: string) {
      if (players.length * chosen.length > MAX_CHANGES) {
        throw new TaskError(`Advancements times players can be ${MAX_CHANGES} at most. Choose fewer`);
      }
      const changes = (player: Player, each: Advancement): boolean => {
        const criteria = criterion === undefined ? each.criteria : [criterion];
        return verb === 'grant'
          ? advancements.award(player, each, criteria, call.cause)
          : advancements.revoke(player, each, criteria);
      };
      const changed = players.filter((player) => chosen.filter((each) => changes(player, each)).length > 0);
      const whole = chosen.length === 1 ? `the advancement ${chosen[0]?.key}` : `${chosen.length} advancements`;
      const what = criterion === undefined ? whole : `the criterion ${quoted(criterion)} of ${whole}`;
      const [done, to, why] = verb === 'grant' ? ['Granted', 'to', 'granted already'] : ['Revoked', 'from', 'not held'];
      if (changed.length === 0) throw new TaskError(`Could not ${verb} ${what} ${to} ${nameOfAll(players)}: ${why}`);
      call.report(`${done} ${what} ${to} ${nameOfAll(changed)}`);
    }

    const criterion = { type: 'text', optional: true } as const;
    return [
      overload(verb, { targets, everything: keyword('everything') }, (args, call) =>
        apply(args.targets, advancements.definitions.all, call),
      ),
      overload(verb, { targets, only: keyword('only'), advancement, criterion }, (args, call) => {
        const chosen = named(args.advancement);
        if (args.criterion !== undefined && !chosen.criteria.includes(args.criterion)) {
          throw new TaskError(`The advancement ${chosen.key} has no criterion ${quoted(args.criterion)}`);
        }
        apply(args.targets, [chosen], call, args.criterion);
      }),
      overload(verb, { targets, reach, advancement }, (args, call) =>
        apply(args.targets, lineOf(named(args.advancement), advancements.definitions.all, args.reach), call),
      ),
    ];
  };

  return gameCommand('advancement', 'op', 'Grants or revokes advancements.', [
    ...overloadsOf('grant'),
    ...overloadsOf('revoke'),
  ]);
}
