import { offlinePlayerTasks } from './offline-player.ts';
import { pdcTasks } from './pdc.ts';
import { storeTasks } from './store.ts';

export const dataTasks = { ...pdcTasks, ...storeTasks, ...offlinePlayerTasks };
