import { type CheckedParams, type GameTasks, TaskError } from '@yeow/catalogue';
import type { Roster } from '../players/roster.ts';
import type { Addresses } from './addresses.ts';
import { Plan } from './plan.ts';
import type { Slot } from './slot.ts';
import { type Stash, slotIn } from './stash.ts';

/** The tasks that move whatever a slot holds. Both ends are found before either changes. */
export function slotTasks(roster: Roster, addresses: Addresses) {
  function between<T>(
    { from, fromSlot, to }: CheckedParams<'inventory.moveSlot'>,
    edit: (plan: Plan, source: Slot, target: Stash) => T,
  ) {
    return addresses.whenLoaded([from, to], () => {
      const [source, target] = [addresses.find(from), addresses.find(to)];
      if (typeof source === 'string') throw new TaskError(source);
      if (typeof target === 'string') throw new TaskError(target);
      const plan = new Plan();
      const result = edit(plan, slotIn(source, fromSlot), target);
      plan.apply();
      return result;
    });
  }

  return {
    'inventory.moveSlot': (params) =>
      between(params, (plan, source, target) => {
        const slots = typeof params.toSlot === 'number' ? [slotIn(target, params.toSlot)] : target.storage;
        const { stack } = source;
        if (!stack) return 0;
        // Taken out first, since the slot may be one of the targets.
        plan.set(source, undefined);
        const left = plan.add(slots, stack);
        if (left > 0) plan.set(source, { ...stack, count: left + (plan.get(source)?.count ?? 0) });
        return left;
      }),
    'inventory.swapSlots': (params) =>
      between(params, (plan, source, target) => plan.exchange(source, slotIn(target, params.toSlot))),
    'player.getHeldSlot': ({ uuid }) => roster.get(uuid).inventory.heldSlot,
    'player.setHeldSlot': ({ uuid, value }) => {
      roster.get(uuid).inventory.heldSlot = value;
    },
  } satisfies Partial<GameTasks>;
}
