import type { Argument, ArgumentType, ArgumentValues } from '@yeow/catalogue';
import { blockPosition, position, rotation } from './coordinates.ts';
import { itemStack } from './item-stack.ts';
import { block, item, key, world } from './keyed.ts';
import type { Kind } from './kind.ts';
import { boolean, duration, gameMode, integer, number, string, text, word } from './plain.ts';
import { entities, player, players, profile, profiles, scoreHolders } from './players.ts';

/** A choice has no kind: the grammar holds each of its words. */
export type ReadType = Exclude<ArgumentType, 'choice'>;
export type ReadArgument = Argument & { readonly type: ReadType };

export const KINDS: { readonly [T in ReadType]: Kind<ArgumentValues[T]> } = {
  word,
  string,
  text,
  integer,
  number,
  boolean,
  player,
  players,
  profile,
  profiles,
  position,
  blockPosition,
  rotation,
  block,
  item,
  itemStack,
  gameMode,
  duration,
  world,
  key,
  scoreHolders,
  entities,
};
