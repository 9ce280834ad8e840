import type { Caller, Handlers } from '@yeow/catalogue';
import type { Change } from '@yeow/storage';
import { andThen } from '../actions/eventually.ts';
import { type Parts, pluginOf } from './parts.ts';
import type { Replies } from './replies.ts';

const MAX_PAGE_LENGTH = 1024 * 1024;

/** Members that are not declared pass the check, and must not ride along uncounted. */
const toChange = ({ key, value }: Change): Change => ({ key, value });

export function storeTasks({ database, ledger }: Parts, replies: Replies): Handlers<'store'> {
  function transact(caller: Caller, changes: readonly Change[], expected?: readonly Change[]): Promise<boolean> {
    ledger.cut();
    return database.writeStore(pluginOf(caller), changes, expected);
  }
  const write = (caller: Caller, change: Change) => replies.write(transact(caller, [change]).then(() => {}));

  return {
    'store.get': ({ key }, caller) => replies.read(caller, database.readStore(pluginOf(caller), key)),
    'store.set': ({ key, value }, caller) => write(caller, { key, value }),
    'store.delete': ({ key }, caller) => write(caller, { key, value: null }),
    'store.list': ({ prefix, after, descending, limit }, caller) => {
      const range = { prefix, after: after || undefined, isDescending: descending, limit, maxLength: MAX_PAGE_LENGTH };
      const page = andThen(database.listStore(pluginOf(caller), range), ({ entries, hasMore }) => ({
        entries,
        next: (hasMore && entries.at(-1)?.key) || null,
      }));
      return replies.scan(caller, page);
    },
    'store.transact': ({ expect, write }, caller) =>
      replies.write(transact(caller, write.map(toChange), expect?.map(toChange))),
  };
}
