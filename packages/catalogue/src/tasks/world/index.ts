import { blockTasks } from './blocks.ts';
import { chunkTasks } from './chunks.ts';
import { editTasks } from './edits.ts';
import { effectTasks } from './effects.ts';
import { levelTasks } from './level.ts';
import { worldsTasks } from './worlds.ts';

export const worldTasks = { ...worldsTasks, ...levelTasks, ...blockTasks, ...editTasks, ...effectTasks, ...chunkTasks };
