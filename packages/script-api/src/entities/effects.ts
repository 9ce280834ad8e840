import { ArgumentOutOfBoundsError, InvalidArgumentError, InvalidStateError } from '../describe/errors.ts';
import { facade, lasting, type Members, membersOf } from '../describe/facade.ts';
import { boolean, either, type Handle, instance, integer, list, optional, record, string } from '../describe/types.ts';
import type { EntityHandle } from '../handles.ts';
import { withNamespace } from '../items/component.ts';
import { task } from '../run/link.ts';
import { typeOf } from './entity-type.ts';
import { isPresent } from './presence.ts';

const MAX_DURATION_TICKS = 20_000_000;

interface EffectTypeHandle {
  readonly facade: 'EffectType';
  readonly key: string;
}
const effectType = instance<EffectTypeHandle>('EffectType');

interface EffectHandle {
  readonly facade: 'Effect';
  readonly entity: EntityHandle;
  readonly type: string;
}
const effect = instance<EffectHandle>('Effect');

let known: readonly EffectTypeHandle[] | undefined;

function allTypes(): readonly EffectTypeHandle[] {
  known ??= task('server.getPotionEffects', {}).map((key) => ({ facade: 'EffectType', key }));
  return known;
}

const findType = (id: string) => allTypes().find(({ key }) => key === withNamespace(id.toLowerCase()));

function keyOf(given: EffectTypeHandle | string): string {
  const type = typeof given === 'string' ? findType(given) : given;
  if (!type) throw new InvalidArgumentError(`There is no effect "${given}".`);
  return type.key;
}

const activeOn = (entity: EntityHandle) =>
  typeOf(entity).isLiving ? task('entity.getActivePotionEffects', { uuid: entity.uuid }) : [];

const effectsOf = (entity: EntityHandle): EffectHandle[] =>
  activeOn(entity).map(({ type }) => ({ facade: 'Effect', entity, type }));

const effectOf = (entity: EntityHandle, key: string) => effectsOf(entity).find(({ type }) => type === key);

const stateOf = ({ entity, type }: EffectHandle) =>
  isPresent(entity) ? activeOn(entity).find((one) => one.type === type) : undefined;

const { method, action } = membersOf<EntityHandle>();
const which = { effectType: either(effectType, string) };

export const effectMembers: Members<EntityHandle> = {
  addEffect: action(
    'For `duration` ticks, from 1 to 20,000,000. A stronger one stays in force. Undefined if it has no such effect then.',
    {
      ...which,
      duration: integer,
      options: optional(
        record('EntityEffectOptions', { amplifier: optional(integer), showParticles: optional(boolean) }),
      ),
    },
    optional(effect),
    (self, { effectType, duration, options: { amplifier = 0, showParticles: particles } = {} }) => {
      if (duration < 1 || duration > MAX_DURATION_TICKS) {
        throw new ArgumentOutOfBoundsError(`duration must be from 1 to ${MAX_DURATION_TICKS}, not ${duration}.`);
      }
      if (amplifier < 0 || amplifier > 255) {
        throw new ArgumentOutOfBoundsError(`amplifier must be from 0 to 255, not ${amplifier}.`);
      }
      const type = keyOf(effectType);
      if (!typeOf(self).isLiving) return undefined;
      task('entity.addPotionEffect', { uuid: self.uuid, type, duration, amplifier, particles, ambient: false });
      return effectOf(self, type);
    },
  ),
  getEffect: method('Undefined if it has none of that type.', which, optional(effect), (self, { effectType }) =>
    effectOf(self, keyOf(effectType)),
  ),
  getEffects: method('All that it has.', {}, list(effect), effectsOf),
  removeEffect: action('False if it has none of that type.', which, boolean, (self, { effectType }) => {
    const type = keyOf(effectType);
    return effectOf(self, type) !== undefined && task('entity.removePotionEffect', { uuid: self.uuid, type });
  }),
};

const { property } = membersOf<EffectHandle>();
const statics = membersOf<undefined>();

export const effectFacades = [
  facade<EffectHandle>({
    name: 'Effect',
    doc: "An entity's effect of one type, as it is now.",
    gone: (self) => (stateOf(self) ? undefined : new InvalidStateError(`${self.type} has ended. Ask isValid first.`)),
    members: {
      typeId: lasting(property('Such as `minecraft:speed`.', string, ({ type }) => type)),
      isValid: lasting(property('False once it has ended.', boolean, (self) => stateOf(self) !== undefined)),
      amplifier: property('0 is level I.', integer, (self) => stateOf(self)?.amplifier ?? 0),
      duration: property('The ticks that are left, or -1 for ever.', integer, (self) => stateOf(self)?.duration ?? 0),
    },
    lacks: 'displayName',
  }),
  facade<EffectTypeHandle>({
    name: 'EffectType',
    doc: 'A kind of effect.',
    key: ({ key }) => key,
    members: {
      getName: membersOf<EffectTypeHandle>().method('Such as `minecraft:speed`.', {}, string, ({ key }) => key),
    },
  }),
  facade<Handle>({
    name: 'EffectTypes',
    doc: 'The kinds of effect.',
    members: {},
    statics: {
      get: statics.method('Undefined for an unknown one.', { identifier: string }, optional(effectType), (_, args) =>
        findType(args.identifier),
      ),
      getAll: statics.method("All of Java Edition's.", {}, list(effectType), allTypes),
    },
  }),
];
