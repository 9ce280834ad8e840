import { type EventDeclaration, type EventName, events, type GameTasks, scriptCallerName } from '@yeow/catalogue';
import type { Cast } from '@yeow/script-api';

const CALLER = { name: scriptCallerName('') };

/** For each event, the fields that name an entity. The acting `player` comes with a name already. */
const ROLES = new Map(
  Object.entries<EventDeclaration>(events).map(([event, { fields }]) => [
    event,
    Object.keys(fields).filter((name) => name !== 'player' && /^uuid(\?| \| null)?$/.test(`${fields[name]?.notation}`)),
  ]),
);

/** Taken with the event, since they may be gone by the time that an after handler runs. */
export function castOf(tasks: GameTasks, event: EventName, fields: object): Cast | undefined {
  let cast: Record<string, Cast[string]> | undefined;
  for (const role of ROLES.get(event) ?? []) {
    const uuid = Reflect.get(fields, role);
    if (!uuid || !tasks['entity.get']({ uuid }, CALLER)) continue;
    const type = tasks['entity.getType']({ uuid }, CALLER) as string;
    cast ??= {};
    cast[uuid] =
      type === 'minecraft:player' ? { type, name: tasks['entity.getName']({ uuid }, CALLER) as string } : { type };
  }
  return cast;
}
