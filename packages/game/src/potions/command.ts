import { TaskError, type TypedCommand } from '@yeow/catalogue';
import { gameCommand, keyword, nameOfAll, overload } from '../commands/declare.ts';
import type { IssuedCall } from '../commands/issuer.ts';
import { isLiving, type Living } from '../entities/index.ts';
import { MAX_LEVEL } from '../items/registries.ts';
import { onOneLine } from '../text/index.ts';
import { effectType, FOR_EVER, isInstant } from './kinds.ts';
import type { PotionEffects } from './potion-effects.ts';

const DEFAULT_SECONDS = 30;

const who = { targets: { type: 'entities' }, effect: { type: 'key' } } as const;
const seconds = { type: 'integer', min: 1, max: 1_000_000, optional: true } as const;
const how = {
  amplifier: { type: 'integer', min: 0, max: MAX_LEVEL, optional: true },
  hideParticles: { type: 'boolean', optional: true },
} as const;

interface Gift {
  readonly targets: readonly string[];
  readonly effect: string;
  readonly amplifier: number | undefined;
  readonly hideParticles: boolean | undefined;
}

function livingAmong(uuids: readonly string[], { scene }: IssuedCall): Living[] {
  return uuids.flatMap((uuid) => scene.subjects.findEntity(uuid) ?? []).filter(isLiving);
}

const named = (all: readonly Living[]): string => onOneLine(nameOfAll(all, 'targets'));

export function effectCommand(effects: PotionEffects): TypedCommand {
  function give({ targets, effect, amplifier = 0, hideParticles }: Gift, call: IssuedCall, time?: number): void {
    const type = effectType(effect);
    // An instant effect's time is in ticks, as in vanilla.
    const ticksLeft = time === FOR_EVER ? time : isInstant(type) ? (time ?? 1) : 20 * (time ?? DEFAULT_SECONDS);
    const looks = { isAmbient: false, showsParticles: !hideParticles, showsIcon: !hideParticles };
    const given = livingAmong(targets, call).filter((one) =>
      effects.add(one, { type, amplifier, ticksLeft, ...looks }),
    );
    if (given.length === 0) throw new TaskError('Nobody got the effect: they are immune, or have something stronger');
    call.report(`Applied effect ${type} to ${named(given)}`);
  }

  return gameCommand('effect', 'op', 'Gives and takes potion effects.', [
    overload('give', { ...who, seconds, ...how }, (gift, call) => give(gift, call, gift.seconds)),
    overload('give', { ...who, time: keyword('infinite'), ...how }, (gift, call) => give(gift, call, FOR_EVER)),
    overload(
      'clear',
      { targets: { ...who.targets, optional: true }, effect: { ...who.effect, optional: true } },
      ({ targets, effect }, call) => {
        const { sender } = call;
        if (!targets && !sender.isPlayer) throw new TaskError('A player is required to run this command here');
        const type = effect === undefined ? undefined : effectType(effect);
        const rid = livingAmong(targets ?? [sender.uuid], call).filter((one) =>
          type ? effects.remove(one, type) : effects.clear(one),
        );
        if (rid.length === 0) throw new TaskError(`Nobody had ${type ?? 'an effect'} to remove`);
        call.report(`Removed ${type ? `effect ${type}` : 'every effect'} from ${named(rid)}`);
      },
    ),
  ]);
}
