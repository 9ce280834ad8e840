import { basicTasks } from './basics.ts';
import { bodyTasks } from './body.ts';
import { handTasks } from './hands.ts';
import { screenTasks } from './screen.ts';

export const playerTasks = { ...basicTasks, ...bodyTasks, ...screenTasks, ...handTasks };
