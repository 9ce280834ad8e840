import { TaskError, type TypedCommand } from '@yeow/catalogue';
import { gameCommand, keyword, nameOfAll, overload } from '../commands/declare.ts';
import type { Subjects } from './subjects.ts';
import { addTag, hasRoomForTag, MAX_TAGS, removeTag } from './tags.ts';

const targets = { type: 'entities' } as const;
/** A client takes no bare colon in a `string`, and scripts' tags often have one. */
const NAMES = [{ type: 'string' }, { type: 'key' }] as const;

const nameOf = (all: readonly { name: string }[]): string => nameOfAll(all, 'entities');

export function tagCommand({ subjects }: { readonly subjects: Subjects }): TypedCommand {
  const subjectsOf = (uuids: readonly string[]) => uuids.map((uuid) => subjects.get(uuid));
  return gameCommand('tag', 'op', "Changes or shows entities' tags.", [
    ...NAMES.flatMap((name) => [
      overload('', { targets, add: keyword('add'), name }, ({ targets, name }, call) => {
        const changed = subjectsOf(targets).filter((subject) => hasRoomForTag(subject) && addTag(subject, name));
        if (changed.length === 0) throw new TaskError(`The target has that tag already, or has ${MAX_TAGS} tags`);
        call.report(`Added tag '${name}' to ${nameOf(changed)}`);
      }),
      overload('', { targets, remove: keyword('remove'), name }, ({ targets, name }, call) => {
        const changed = subjectsOf(targets).filter((subject) => removeTag(subject, name));
        if (changed.length === 0) throw new TaskError('The target does not have that tag');
        call.report(`Removed tag '${name}' from ${nameOf(changed)}`);
      }),
    ]),
    overload('', { targets, list: keyword('list') }, ({ targets: uuids }, call) => {
      const targets = subjectsOf(uuids);
      const tags = [...new Set(targets.flatMap(({ labels }) => [...labels.tags]))].sort();
      const owner = `${nameOf(targets)} ${targets.length === 1 ? 'has' : 'have'}`;
      call.reply(tags.length === 0 ? `${owner} no tags` : `${owner} ${tags.length} tags: ${tags.join(', ')}`);
    }),
  ]);
}
