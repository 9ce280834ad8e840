/** What the game's entities have, and Bedrock leaves to a behaviour pack. */

import type { TaskParams } from '@yeow/catalogue';
import { blockPermutation } from '../blocks/permutation.ts';
import { changing, type Members, membersOf } from '../describe/facade.ts';
import {
  boolean,
  either,
  integer,
  nothing,
  nullable,
  number,
  optional,
  record,
  string,
  type Values,
} from '../describe/types.ts';
import { type EntityHandle, entity, itemStack, vector3 } from '../handles.ts';
import { task } from '../run/link.ts';
import { message, toMessage } from '../text/messages.ts';
import { typeOf } from './entity-type.ts';
import { findEntity } from './query.ts';

const worn = optional(nullable(itemStack));
const gearFields = { mainHand: worn, offHand: worn, head: worn, chest: worn, legs: worn, feet: worn };

export const settingFields = {
  invisible: optional(boolean),
  persistent: optional(boolean),
  maxHealth: optional(number),
  attackDamage: optional(number),
  equipment: optional(record('EntityEquipment', gearFields)),
  baby: optional(boolean),
  fuse: optional(integer),
  text: optional(message),
  billboard: optional(string),
  scale: optional(number),
  skin: optional(record('Skin', { value: string, signature: optional(string) })),
  item: optional(itemStack),
  block: optional(blockPermutation),
  facing: optional(string),
  painting: optional(string),
  experience: optional(integer),
};

type Settings = Omit<TaskParams<'entity.configure'>, 'uuid'>;

/** The game checks the words of `billboard` and `facing`. */
export function settingsOf({ equipment, text, item, block, ...plain }: Values<typeof settingFields>): Settings {
  return {
    ...(plain as Settings),
    equipment:
      equipment && Object.fromEntries(Object.entries(equipment).map(([slot, it]) => [slot, it ? it.item : it])),
    text: text === undefined ? undefined : toMessage(text),
    item: item?.item,
    block: block && { type: block.type, state: block.state },
  };
}

const { property, action } = membersOf<EntityHandle>();

const flag = (
  doc: string,
  get: `entity.${'isGlowing' | 'isInvulnerable' | 'isSilent' | 'hasGravity'}`,
  set: `entity.set${'Glowing' | 'Invulnerable' | 'Silent' | 'Gravity'}`,
) =>
  changing(
    property(
      doc,
      boolean,
      ({ uuid }) => task(get, { uuid }),
      ({ uuid }, value) => task(set, { uuid, value }),
    ),
  );

export const settingMembers: Members<EntityHandle> = {
  isGlowing: flag("It is outlined, in its team's colour.", 'entity.isGlowing', 'entity.setGlowing'),
  isInvulnerable: flag('Only the void and `/kill` hurt it.', 'entity.isInvulnerable', 'entity.setInvulnerable'),
  isSilent: flag('It makes no sound.', 'entity.isSilent', 'entity.setSilent'),
  hasGravity: flag('Without it, it stays at its height.', 'entity.hasGravity', 'entity.setGravity'),
  configure: action(
    "Changes the settings that are given, such as a hologram's `text`. Throws for one that does not suit its type.",
    { options: record('EntitySettings', settingFields) },
    nothing,
    ({ uuid }, { options }) => task('entity.configure', { uuid, ...settingsOf(options) }),
  ),
  target: property('What a mob hunts.', optional(entity), (self) =>
    typeOf(self).isLiving ? findEntity(task('entity.getTarget', { uuid: self.uuid })) : undefined,
  ),
  setTarget: action(
    'Has a mob hunt an entity, walk to a place, or with neither stop. A `speed` of 1 is its own. False for no mob.',
    { target: optional(either(entity, vector3)), speed: optional(number) },
    boolean,
    (self, { target, speed }) =>
      typeOf(self).isLiving &&
      task('entity.setTarget', {
        uuid: self.uuid,
        speed,
        ...(target && 'uuid' in target ? { targetUuid: target.uuid } : target),
      }),
  ),
};
