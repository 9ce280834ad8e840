import { type Caller, type CheckedItem, type GameTasks, LateReply, TaskError } from '@yeow/catalogue';
import type { Drops } from '../drops/index.ts';
import { type ItemStack, type Items, MAX_COUNT, stackSizeOf } from '../items/index.ts';
import type { Roster } from '../players/roster.ts';
import type { Ledger } from '../saving/ledger.ts';
import type { Addresses } from './addresses.ts';
import type { Hand } from './inventory.ts';
import { Plan } from './plan.ts';
import type { Slot } from './slot.ts';
import { type Stash, slotIn } from './stash.ts';
import { type Transferred, transfer } from './transfer.ts';

/** Each stack that a player has no room for becomes an entity. */
const MAX_STACKS_GIVEN = 100;

export interface ItemTaskParts {
  readonly items: Items;
  readonly roster: Roster;
  readonly drops: Drops;
  readonly ledger: Ledger;
}

type MaybeItem = CheckedItem | null | undefined;

/** The tasks that read and move items. Each checks all that it was given before it changes anything. */
export function itemTasks({ items, roster, drops, ledger }: ItemTaskParts, addresses: Addresses) {
  function stackOf(item: MaybeItem, caller: Caller, most = Number.MAX_SAFE_INTEGER): ItemStack | undefined {
    if (item && (item.amount < 0 || item.amount > most)) {
      throw new TaskError(`The "amount" of ${item.type} must be from 0 to ${most}, not ${item.amount}`);
    }
    return items.fromPlugin(item, caller);
  }
  const forSlot = (item: MaybeItem, caller: Caller): ItemStack | undefined => stackOf(item, caller, MAX_COUNT);

  /** Air would make a transfer that succeeds and moves nothing. */
  function goods(name: string, item: CheckedItem, caller: Caller): ItemStack {
    const stack = stackOf(item, caller);
    if (!stack) throw new TaskError(`"${name}" must be 1 or more of a known item, not ${item.amount} of ${item.type}`);
    return stack;
  }

  function read(stash: Stash, slots: readonly Slot[]): (CheckedItem | null)[] {
    stash.menu?.noteRead(slots);
    return slots.map(({ stack }) => items.toPlugin(stack));
  }

  function write(slots: readonly Slot[], stack: ItemStack | undefined): void {
    for (const slot of slots) slot.set(stack);
  }

  function change(edit: (plan: Plan) => number): number {
    const plan = new Plan();
    const left = edit(plan);
    plan.apply();
    return left;
  }

  const inHand = (uuid: string, hand: Hand) => items.toPlugin(roster.get(uuid).inventory.inHand(hand));
  function setHand(uuid: string, hand: Hand, stack: ItemStack | undefined): void {
    const { inventory } = roster.get(uuid);
    inventory.set(inventory.slotOf(hand), stack);
  }

  return {
    'player.getItemInMainHand': ({ uuid }) => inHand(uuid, 'main'),
    'player.getItemInOffHand': ({ uuid }) => inHand(uuid, 'off'),
    'player.setItemInMainHand': ({ uuid, item }, caller) => setHand(uuid, 'main', forSlot(item, caller)),
    'player.setItemInOffHand': ({ uuid, item }, caller) => setHand(uuid, 'off', forSlot(item, caller)),

    'inventory.getSize': (params) => addresses.use(params, ({ slots }) => slots.length),
    'inventory.getType': (params) => addresses.use(params, ({ type }) => type),
    'inventory.getContents': (params) => addresses.use(params, (stash) => read(stash, stash.slots)),
    'inventory.getItem': (params) =>
      addresses.use(params, (stash) => read(stash, [slotIn(stash, params.slot)])[0] ?? null),
    'inventory.setContents': (params, caller) =>
      addresses.use(params, ({ slots }) => {
        const stacks = params.items.slice(0, slots.length).map((item) => forSlot(item, caller));
        for (const [at, stack] of stacks.entries()) slots[at]?.set(stack);
      }),
    'inventory.setItem': (params, caller) =>
      addresses.use(params, (stash) => slotIn(stash, params.slot).set(forSlot(params.item, caller))),
    'inventory.setItems': (params, caller) =>
      addresses.use(params, (stash) => {
        const slots = params.slots.map((slot) => slotIn(stash, slot));
        write(slots, forSlot(params.item, caller));
      }),
    'inventory.fill': (params, caller) =>
      addresses.use(params, ({ slots }) => write(slots, forSlot(params.item, caller))),
    'inventory.clear': ({ slot, ...address }) =>
      addresses.use(address, (stash) =>
        write(typeof slot === 'number' ? [slotIn(stash, slot)] : stash.slots, undefined),
      ),
    'inventory.addItem': (params, caller) =>
      addresses.use(params, ({ type, owner, storage }) => {
        const stack = stackOf(params.item, caller);
        if (!stack) return 0;
        if (type !== 'PLAYER' || !owner || params.dropsRest === false)
          return change((plan) => plan.add(storage, stack));
        const most = MAX_STACKS_GIVEN * stackSizeOf(stack);
        if (stack.count > most) {
          throw new TaskError(`A player can be given ${most} of ${stack.type.key} at once, not ${stack.count}`);
        }
        drops.give(owner, stack);
        return 0;
      }),
    'inventory.removeItem': (params, caller) =>
      addresses.use(params, ({ storage }) => {
        const stack = stackOf(params.item, caller);
        return stack ? change((plan) => plan.remove(storage, stack)) : params.item.amount;
      }),

    'inventory.transfer': ({ from, to, item, inReturn }, caller) => {
      const stack = goods('item', item, caller);
      const payment = inReturn ? goods('inReturn', inReturn, caller) : undefined;
      const result = addresses.whenLoaded([from, to], (): Transferred => {
        const [source, target] = [addresses.find(from), addresses.find(to)];
        if (typeof source === 'string' || typeof target === 'string') return { moved: false, reason: 'gone' };
        return transfer(source, target, stack, payment);
      });
      const saved = (outcome: Transferred): Promise<Transferred> => ledger.committed().then(() => outcome);
      // The lane is held for a chunk, so that later tasks find the move made. The reply then has no other way out.
      if (result instanceof Promise) return result.then((outcome) => (outcome.moved ? saved(outcome) : outcome));
      return result.moved ? new LateReply(saved(result)) : result;
    },
  } satisfies Partial<GameTasks>;
}
