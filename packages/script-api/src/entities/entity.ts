import { NotSupportedError } from '../describe/errors.ts';
import { changing, facade, lasting, membersOf } from '../describe/facade.ts';
import { boolean, list, nothing, optional, string } from '../describe/types.ts';
import type { EntityHandle } from '../handles.ts';
import { dynamicProperties } from '../properties/members.ts';
import { task, tasks } from '../run/link.ts';
import { identityOf, scoreboardIdentity } from '../scoreboard/index.ts';
import { commandMembers } from '../world/commands.ts';
import { entityComponents } from './components.ts';
import { effectMembers } from './effects.ts';
import { harm } from './harm.ts';
import { motion } from './motion.ts';
import { placement } from './placement.ts';
import { entityGone, isPlayer, isPresent } from './presence.ts';
import { entityQuery, matches } from './query.ts';
import { settingMembers } from './settings.ts';

function nameTagOf(entity: EntityHandle): string {
  return task('entity.getCustomName', { uuid: entity.uuid }) || (isPlayer(entity) ? entity.name : '');
}

function setNameTag(entity: EntityHandle, value: string): void {
  const { uuid } = entity;
  tasks(
    ['entity.setCustomName', { uuid, value }],
    isPlayer(entity)
      ? ['player.setPlayerListName', { uuid, name: value.replaceAll('\n', ' ') }]
      : ['entity.setCustomNameVisible', { uuid, value: value !== '' }],
  );
}

function runCommand(entity: EntityHandle, command: string) {
  if (isPlayer(entity)) return task('command.run', { uuid: entity.uuid, command });
  throw new NotSupportedError(`Entity.runCommand is not supported by Yeow for a ${entity.type}, only for a player.`);
}

const { property, method, action } = membersOf<EntityHandle>();
const tag = { tag: string };

export const Entity = facade<EntityHandle>({
  name: 'Entity',
  doc: 'A player, a mob, or any other thing that is no block. Once it is gone, only `id`, `typeId` and `isValid` work.',
  key: ({ uuid }) => uuid,
  gone: entityGone,
  members: {
    id: lasting(property('Its UUID, which lasts across restarts.', string, ({ uuid }) => uuid)),
    typeId: lasting(property('Such as `minecraft:player` or `minecraft:zombie`.', string, ({ type }) => type)),
    isValid: lasting(property('False once it is gone. A player is valid again when they return.', boolean, isPresent)),
    nameTag: changing(
      property(
        "It floats above the entity. But a player's shows in the player list until they leave, and not above their head.",
        string,
        nameTagOf,
        setNameTag,
      ),
    ),
    scoreboardIdentity: property('Undefined until it has a score.', optional(scoreboardIdentity), identityOf),
    ...placement,
    ...motion,
    ...harm,
    ...effectMembers,
    ...settingMembers,
    ...entityComponents,
    ...dynamicProperties<EntityHandle>(({ uuid }) => uuid),

    getTags: method(
      'They are saved with it, and shared with all scripts, plugins and commands.',
      {},
      list(string),
      ({ uuid }) => task('entity.getTags', { uuid }),
    ),
    hasTag: method('Letter case counts.', tag, boolean, ({ uuid }, { tag }) => task('entity.hasTag', { uuid, tag })),
    addTag: action(
      'False if it has the tag. Throws past 255 characters, or 1,024 tags.',
      tag,
      boolean,
      ({ uuid }, { tag }) => task('entity.addTag', { uuid, tag }),
    ),
    removeTag: action('False if it lacks the tag.', tag, boolean, ({ uuid }, { tag }) =>
      task('entity.removeTag', { uuid, tag }),
    ),
    matches: method('Whether the query would find it.', { options: entityQuery }, boolean, (self, { options }) =>
      matches(self, options),
    ),

    ...commandMembers('Runs a command as this player, with the rights of a level 2 operator.', runCommand),
    remove: action('Takes it out of the world, with no death. Throws for a player.', {}, nothing, ({ uuid }) =>
      task('entity.remove', { uuid }),
    ),
  },
  lacks: `getAllBlocksStandingOn getBlockStandingOn getProperty isClimbing isFalling isInWater isSleeping isSwimming
    localizationKey nameplateDepthTested nameplateRenderDistance playAnimation resetProperty setProperty triggerEvent`,
});
