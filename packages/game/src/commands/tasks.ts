import type { Handlers } from '@yeow/catalogue';
import type { Commands } from './commands.ts';

export const commandTasks = (commands: Commands): Handlers<'command'> => ({
  'command.dispatch': ({ command }, caller) => commands.dispatch(command, caller),
});
