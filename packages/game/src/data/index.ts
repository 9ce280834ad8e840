import type { Handlers } from '@yeow/catalogue';
import { offlinePlayerTasks } from './offline-player-tasks.ts';
import type { Parts } from './parts.ts';
import { pdcTasks } from './pdc-tasks.ts';
import { Replies } from './replies.ts';
import { storeTasks } from './store-tasks.ts';

export function dataTasks(parts: Parts): Handlers<'pdc' | 'store' | 'offlinePlayer'> {
  const replies = new Replies();
  return { ...pdcTasks(parts, replies), ...storeTasks(parts, replies), ...offlinePlayerTasks(parts, replies) };
}
