/** The properties of event objects. Each reads the fields of the game's event, and some answer it. */
import type { Message } from '@yeow/catalogue';
import { type Member, membersOf, type Property } from '../describe/facade.ts';
import { boolean, type Handle, nullable, optional, string, type Type } from '../describe/types.ts';
import { findEntity } from '../entities/query.ts';
import * as handles from '../handles.ts';
import { task } from '../run/link.ts';
import type { Cast } from '../run/requests.ts';
import { toMessage } from '../text/messages.ts';

export interface EventHandle<F> extends Handle {
  readonly fields: F;
  answer(changes: object): void;
}

export type Stage = 'before' | 'after';

/** `F` is what it needs of the game's event. */
export type Field<F> = Property<EventHandle<F>>;

export type EventMember<F> = Member<EventHandle<F>>;

/** One that differs between the stages. */
export type Staged<F> = { readonly [S in Stage]?: EventMember<F> };

export function field<F, T>(doc: string, type: Type<T>, get: (fields: F) => NoInfer<T>): Field<F> {
  return membersOf<EventHandle<F>>().property(doc, type, ({ fields }) => get(fields));
}

/** A field that a before handler can set. `modsOf` gives the game's mods for a value. */
export function mod<F, T>(
  doc: string,
  type: Type<T>,
  get: (fields: F) => NoInfer<T>,
  modsOf: (value: NoInfer<T>, fields: F) => object,
): Field<F> {
  const set = ({ fields, answer }: EventHandle<F>, value: T): void => answer(modsOf(value, fields));
  return { ...field(doc, type, get), set };
}

/** The game's field of that name, as it is. */
export function plain<K extends string, T>(name: K, type: Type<T>, doc: string): Field<Readonly<Record<K, T>>> {
  return field(doc, type, (fields) => fields[name]);
}

/** The game's field and mod of that name, as they are. */
export function plainMod<K extends string, T>(name: K, type: Type<T>, doc: string): Field<Readonly<Record<K, T>>> {
  return { ...plain(name, type, doc), set: (event, value) => event.answer({ [name]: value }) };
}

/** One whose mod the game would read as MiniMessage. A script's text has `§` codes only. */
export function textMod<K extends string>(name: K, doc: string): Field<Readonly<Record<K, Message>>> {
  const textOf = (message: Message): string => (typeof message === 'string' ? message : (message?.text ?? ''));
  return mod(
    doc,
    string,
    (fields) => textOf(fields[name]).replace(/^§r/, ''),
    (text) => ({ [name]: text && toMessage(text) }),
  );
}

export const only = <F>(stage: Stage, member: EventMember<F>): Staged<F> => ({ [stage]: member });

export const cancel = only('before', plainMod('cancelled', boolean, 'Set it before the handler returns to refuse.'));

export interface Actor {
  readonly player: string;
  readonly playerName: string;
}
export const actorOf = ({ player, playerName }: Actor): handles.PlayerHandle => handles.playerOf(player, playerName);

export const player: Field<Actor> = field('The player who acts.', handles.player, actorOf);

export const playerIfOnline: Field<Actor> = field('Null once they have left.', nullable(handles.player), (fields) =>
  task('player.isOnline', { uuid: fields.player }) ? actorOf(fields) : null,
);

export const identity = {
  playerId: plain('player', string, "The player's UUID."),
  playerName: plain('playerName', string, "The player's name."),
};

export const actor = { player, ...identity };

export const heldItem: Field<{ readonly item: handles.Item | null }> = field(
  'A copy of what was in the hand, if anything.',
  optional(handles.itemStack),
  ({ item }) => handles.itemStackOf(item),
);

/** One that the event names. It is undefined if it was gone by then, unless the event has its `type`. */
export function entityIn(fields: object, uuid: string | null | undefined, type?: string | null) {
  if (!uuid) return undefined;
  const known = (fields as { cast?: Cast }).cast?.[uuid];
  if (known) return known.name === undefined ? handles.entityOf(uuid, known.type) : handles.playerOf(uuid, known.name);
  if (type === 'minecraft:player') return handles.playerOf(uuid, '');
  return type ? handles.entityOf(uuid, type) : findEntity(uuid);
}

export interface Subject {
  readonly entity: string;
  readonly entityType: string;
}

/** Who an event is about. */
export const subjectOf = (fields: Subject | Actor): handles.EntityHandle =>
  'entity' in fields ? (entityIn(fields, fields.entity, fields.entityType) as handles.EntityHandle) : actorOf(fields);

export const subject = (doc: string): Field<Subject | Actor> => field(doc, handles.entity, subjectOf);

/** The entity whose UUID is in the game's field of that name. */
export function role<K extends string>(name: K, doc: string): Field<Readonly<Record<K, string | null>>> {
  return field(doc, optional(handles.entity), (fields) => entityIn(fields, fields[name]));
}

export const location: Field<handles.Vector3> = field('The exact place.', handles.vector3, (fields) => fields);

export const hand = plain('hand', string, '`main` or `off`.');

type InWorld = { readonly world: string };

export const dimension: Field<InWorld> = field('Where it happens.', handles.dimension, ({ world }) =>
  handles.dimensionOf(world),
);

export const block: Field<InWorld & handles.Vector3> = field(
  'The place, with whatever is there now.',
  handles.block,
  (fields) => handles.blockOf(fields.world, fields),
);
