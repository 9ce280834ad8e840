/**
 * A form is a locked menu, so it is the game that keeps items from moving, whatever becomes of the script. The game also
 * closes a run's menus when it ends.
 */
import type { PlayerHandle } from '../handles.ts';
import { task, tasks } from '../run/link.ts';
import { listen } from '../run/listen.ts';
import { expectResult, waitTicks } from '../run/results.ts';
import type { Page } from './layout.ts';
import { FormRejectError } from './rejection.ts';
import type { Answer } from './responses.ts';

/** Ids are shared by the whole server, and tell any script's forms from plugins' menus. */
const ANY_FORM = 'yeow:form/';
const OWN_FORM = `${ANY_FORM}${Math.random().toString(36).slice(2)}/`;

/** An answered menu stays this long, so that the next form takes its place with no flicker, from `system.run` too. */
const LINGER_TICKS = 2;
const PICKING_CLICKS = ['LEFT', 'RIGHT', 'SHIFT_LEFT', 'SHIFT_RIGHT'];
const BUSY: Answer = { cancelationReason: 'UserBusy' };

let count = 0;
/** The ids of this run's menus that linger. */
const answered = new Set<string>();

function requireOnline({ uuid, name }: PlayerHandle): void {
  if (!task('player.isOnline', { uuid })) throw new FormRejectError(`${name} has quit before answering the form.`);
}

function isBusy({ uuid }: PlayerHandle): boolean {
  const open = task('inventory.getOpen', { uuid });
  return open !== null && !answered.has(open.id ?? '');
}

export function showForm(player: PlayerHandle, title: string, pages: readonly Page[]): Promise<Answer> {
  if (!isBusy(player)) return open(player, title, pages);
  // The window may be another script's, and lingering. The wait also paces the usual loop that tries until it shows.
  return waitTicks(LINGER_TICKS + 1).then(() => {
    requireOnline(player);
    return isBusy(player) ? BUSY : open(player, title, pages);
  });
}

export function closeForm({ uuid }: PlayerHandle): void {
  if (task('inventory.getOpen', { uuid })?.id?.startsWith(ANY_FORM)) task('inventory.closePlayer', { uuid });
}

function open(player: PlayerHandle, title: string, pages: readonly Page[]): Promise<Answer> {
  const id = OWN_FORM + ++count;
  const result = expectResult<Answer>();
  const undos: (() => void)[] = [];
  let [page = []] = pages;
  const contents = () => ({ id, items: page.map((cell) => cell?.item ?? null) });

  function finish(read: () => Answer): void {
    for (const undo of undos) undo();
    answered.add(id);
    result.settle(() => {
      retire(id);
      return read();
    });
  }

  function click(slot: number): void {
    const { selection, page: turnTo } = page[slot] ?? {};
    if (selection !== undefined) finish(() => ({ selection }));
    if (turnTo === undefined) return;
    page = pages[turnTo] as Page;
    task('inventory.setContents', contents());
  }

  function closed(): Answer {
    requireOnline(player);
    return { cancelationReason: 'UserClosed' };
  }

  try {
    const own = { inventoryId: [id], player: [player.uuid] };
    const picking = { ...own, isTop: [true], action: PICKING_CLICKS };
    // The lock cancels the click, so that there is no after event.
    const clicks = { signal: 'a form', stage: 'before', event: 'inventoryClick', where: picking } as const;
    undos.push(listen(clicks, ({ fields }) => click(fields.slot)));
    undos.push(listen({ signal: 'a form', stage: 'after', event: 'inventoryClose', where: own }, () => finish(closed)));
    const [, , hasOpened] = tasks(
      ['inventory.create', { id, size: page.length, title, locked: true }],
      ['inventory.setContents', contents()],
      ['inventory.open', { id, uuid: player.uuid }],
    );
    if (!hasOpened) finish(() => BUSY);
  } catch (error) {
    finish(() => {
      throw error;
    });
  }
  return result.promise;
}

function retire(id: string): void {
  const destroy = (): void => {
    answered.delete(id);
    task('inventory.destroy', { id });
  };
  try {
    // It rejects if the run ends first, and its menus with it.
    waitTicks(LINGER_TICKS).then(destroy, () => {});
  } catch {
    // The run has no slot left to wait in.
    destroy();
  }
}
