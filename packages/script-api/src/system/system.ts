import { facade, membersOf } from '../describe/facade.ts';
import { constant, type Exports } from '../describe/module.ts';
import { boolean, type Handle, instance, nothing, optional, string } from '../describe/types.ts';
import { task } from '../run/link.ts';
import { systemEvents } from '../signals/index.ts';
import { namedTasks } from './named-tasks.ts';
import { scheduling } from './scheduling.ts';

const { property, method } = membersOf<Handle>();

const System = facade<Handle>({
  name: 'System',
  doc: 'Scheduling, script events and the life of the script.',
  members: {
    ...systemEvents,
    ...scheduling,
    ...namedTasks,
    sendScriptEvent: method(
      'Sends a message to the `scriptEventReceive` of every script, and to plugins. `id` is `<namespace>:<path>`.',
      { id: string, message: optional(string) },
      nothing,
      (_, { id, message }) => void task('server.sendScriptEvent', { id, message }),
    ),
    isEditorWorld: property('False: a server has no editor.', boolean, () => false),
  },
  lacks: 'serverSystemInfo',
});

export const systemExports: Exports = {
  facades: [System],
  constants: { system: constant('Also a global.', instance('System'), { facade: 'System' }) },
};
