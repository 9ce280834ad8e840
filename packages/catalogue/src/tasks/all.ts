import type { Checked, CheckedFields, Sent, SentFields } from '../shapes.ts';
import { advancementTasks } from './advancement.ts';
import { blockTasks } from './block.ts';
import { bossBarTasks } from './boss-bar.ts';
import { commandTasks } from './command.ts';
import { dataTasks } from './data/index.ts';
import { dropTasks } from './drops.ts';
import { entityTasks, worldEntityTasks } from './entity.ts';
import { entityStateTasks } from './entity-state.ts';
import { eventTasks } from './event.ts';
import { explosionTasks } from './explosion.ts';
import { healthTasks } from './health.ts';
import { inventoryTasks } from './inventory.ts';
import { itemTasks } from './item.ts';
import { materialTasks } from './material.ts';
import { permissionTasks } from './permission.ts';
import { playerTasks } from './player/index.ts';
import { potionEffectTasks } from './potion-effect.ts';
import { recipeTasks } from './recipe.ts';
import { scoreboardTasks } from './scoreboard.ts';
import { serverTasks } from './server.ts';
import { signTasks } from './sign.ts';
import { targetTasks } from './target.ts';
import { worldTasks } from './world/index.ts';

export const tasks = {
  ...playerTasks,
  ...entityTasks,
  ...entityStateTasks,
  ...healthTasks,
  ...targetTasks,
  ...potionEffectTasks,
  ...inventoryTasks,
  ...itemTasks,
  ...bossBarTasks,
  ...scoreboardTasks,
  ...worldTasks,
  ...dropTasks,
  ...worldEntityTasks,
  ...explosionTasks,
  ...blockTasks,
  ...signTasks,
  ...recipeTasks,
  ...advancementTasks,
  ...dataTasks,
  ...materialTasks,
  ...serverTasks,
  ...commandTasks,
  ...eventTasks,
  ...permissionTasks,
};

type Tasks = typeof tasks;

export type TaskName = keyof Tasks;
export type RuntimeTaskName = { [T in TaskName]: Tasks[T] extends { servedBy: 'runtime' } ? T : never }[TaskName];
export type GameTaskName = Exclude<TaskName, RuntimeTaskName>;

/** What a plugin sends. */
export type TaskParams<T extends TaskName> = SentFields<Tasks[T]['params']>;
/** What a plugin gets back. */
export type TaskResult<T extends TaskName> = Sent<Tasks[T]['result']>;
/** What a handler gets: valid, with defaults filled in. */
export type CheckedParams<T extends TaskName> = CheckedFields<Tasks[T]['params']>;
/** What a handler returns. */
export type HandlerResult<T extends TaskName> = Checked<Tasks[T]['result']>;
