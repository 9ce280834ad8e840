import { enumeration, list, nullable, optional, record, string } from '../describe/types.ts';
import { findEntity } from '../entities/query.ts';
import { block, blockOf, dimension, dimensionOf, entity, vector3 } from '../handles.ts';
import { task } from '../run/link.ts';
import { field, plain } from './fields.ts';
import { filter, lifecycle, on, type Signals } from './signal.ts';

export const scriptEventSource = enumeration('ScriptEventSource', {
  Block: 'Block',
  Entity: 'Entity',
  NPCDialogue: 'NPCDialogue',
  Server: 'Server',
});

const isLive = (world: string | null): world is string => world !== null && task('world.get', { name: world }) !== null;

const UNLOADING =
  'The script is about to be unloaded or reloaded, or the server to stop. It may still change the world.';

export const systemSignals: Signals = {
  startup: lifecycle('startup', 'before', 'The script has loaded. Each load gets it once.', {
    eventClass: 'StartupEvent',
    lacks: 'blockComponentRegistry customCommandRegistry dimensionRegistry itemComponentRegistry',
  }),
  scriptUnload: lifecycle('unload', 'before', UNLOADING),
  shutdown: lifecycle('unload', 'before', UNLOADING, { eventClass: 'ShutdownEvent' }),
  watchdogTerminate: lifecycle(undefined, 'before', 'It never comes, since the watchdog here never stops the server.', {
    lacks: 'cancel terminateReason',
  }),
  scriptEventReceive: on('scriptEvent').after(
    '`/scriptevent`, a script or a plugin has sent a message.',
    {
      id: plain('id', string, 'The whole of `<namespace>:<path>`.'),
      message: plain('message', string, 'Empty if there was none.'),
      sourceType: plain('sourceType', scriptEventSource, '`Entity` for a player, and otherwise `Server`.'),
      sourceKey: plain('sourceKey', string, '`player:<uuid>`, `console`, `plugin:<name>` or `script:<id>`.'),
      position: plain('position', vector3, 'Where the command ran, or else the main spawn.'),
      sourceEntityId: plain('sourceEntityId', nullable(string), 'The UUID of the entity that sent it.'),
      sourceEntity: field(
        'Null unless an entity sent it, and is still there.',
        nullable(entity),
        ({ sourceEntityId }) => findEntity(sourceEntityId) ?? null,
      ),
      sourceBlock: field('Null unless a block sent it.', nullable(block), ({ sourceType, world, position }) =>
        sourceType === 'Block' && isLive(world) ? blockOf(world, position) : null,
      ),
      dimension: field('Null unless it was sent from one that is still loaded.', nullable(dimension), ({ world }) =>
        isLive(world) ? dimensionOf(world) : null,
      ),
      initiator: field('Undefined, since there are no NPC dialogues.', optional(entity), () => undefined),
    },
    {
      eventClass: 'ScriptEventCommandMessageAfterEvent',
      filter: filter(
        record('ScriptEventMessageFilterOptions', { namespaces: optional(list(string)) }),
        ({ namespaces }) => (namespaces ? { where: { namespace: namespaces } } : {}),
      ),
    },
  ),
};
