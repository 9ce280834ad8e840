import { TaskError, type TypedCommand } from '@yeow/catalogue';
import { andThen } from '../actions/eventually.ts';
import { gameCommand, keyword, overload } from '../commands/declare.ts';
import type { IssuedCall } from '../commands/issuer.ts';
import type { Subjects } from '../entities/index.ts';
import { onOneLine } from '../text/index.ts';
import { blowBy } from './blows.ts';
import type { Damage } from './damage.ts';
import { damageType } from './damage-types.ts';

interface Values {
  readonly target: readonly string[];
  readonly amount: number;
  readonly type: string | undefined;
  readonly attacker?: readonly string[];
}

export function damageCommand(damage: Damage, subjects: Subjects): TypedCommand {
  function run({ target, amount, type: key = 'generic', attacker }: Values, call: IssuedCall) {
    const type = damageType(key);
    const victim = subjects.living(only(target));
    const blow = blowBy(attacker && subjects.entity(only(attacker)), amount);
    return andThen(damage.hurt(victim, { ...blow, type, caller: call.cause }), (hasLanded) => {
      if (!hasLanded) throw new TaskError('The target is immune to that, or the damage was cancelled');
      call.report(`Applied ${amount} damage to ${onOneLine(victim.name)}`);
    });
  }

  const args = { target: { type: 'entities' }, amount: { type: 'number', min: 0, max: 1e9 } } as const;
  return gameCommand('damage', 'op', 'Hurts a player or a mob.', [
    overload('', { ...args, type: { type: 'key', optional: true } }, run),
    overload('', { ...args, type: { type: 'key' }, by: keyword('by'), attacker: { type: 'entities' } }, run),
  ]);
}

function only([uuid, ...others]: readonly string[]): string {
  if (uuid === undefined || others.length > 0)
    throw new TaskError('Only one entity is allowed, but more were selected');
  return uuid;
}
