export { lifeCommands } from './commands.ts';
export { Life } from './life.ts';
export { lifeTasks } from './tasks.ts';
