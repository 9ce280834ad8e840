import type { Caller, Handlers } from '@yeow/catalogue';
import type { Json } from '@yeow/storage';
import type { Roster } from '../players/roster.ts';
import type { Advancements } from './advancements.ts';

interface Parts {
  readonly advancements: Advancements;
  readonly roster: Roster;
}

type Target = { readonly uuid: string; readonly key: string };

export function advancementTasks({ advancements, roster }: Parts): Handlers<'advancement'> {
  const { definitions } = advancements;

  /** Without a criterion it changes all of them. */
  function change(how: 'award' | 'revoke', { uuid, key }: Target, caller: Caller, criterion?: string): boolean {
    const [player, advancement] = [roster.get(uuid), definitions.find(key)];
    const criteria = advancement?.criteria.filter((name) => name === (criterion ?? name));
    if (!advancement || !criteria?.length) return false;
    if (how === 'award') advancements.award(player, advancement, criteria, caller);
    else advancements.revoke(player, advancement, criteria);
    return true;
  }

  return {
    'advancement.define': ({ key, definition }, caller) => definitions.define(key, definition as Json, caller),
    'advancement.grant': (target, caller) => change('award', target, caller),
    'advancement.revoke': (target, caller) => change('revoke', target, caller),
    'advancement.awardCriteria': (target, caller) => change('award', target, caller, target.criteria),
    'advancement.revokeCriteria': (target, caller) => change('revoke', target, caller, target.criteria),
    'advancement.getProgress': ({ uuid, key }) => {
      const [player, advancement] = [roster.get(uuid), definitions.find(key)];
      if (!advancement) return null;
      const met = advancements.metBy(player, advancement);
      return {
        awardedCriteria: advancement.criteria.filter((name) => met.has(name)),
        remainingCriteria: advancement.criteria.filter((name) => !met.has(name)),
      };
    },
  };
}
