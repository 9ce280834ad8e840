import { either, list, optional, record, string, type Type, type ValueOf } from '../describe/types.ts';
import { task } from '../run/link.ts';
import { type Piece, toMarkup } from './markup.ts';

const score = record('RawMessageScore', { name: optional(string), objective: optional(string) });

export interface RawMessage {
  rawtext?: readonly RawMessage[] | undefined;
  score?: ValueOf<typeof score> | undefined;
  text?: string | undefined;
  translate?: string | undefined;
  with?: readonly string[] | RawMessage | undefined;
}

export const rawMessage: Type<RawMessage> = record('RawMessage', () => ({
  rawtext: optional(list(rawMessage)),
  score: optional(score),
  text: optional(string),
  translate: optional(string),
  with: optional(either(list(string), rawMessage)),
}));

export const message = either(string, rawMessage, list(either(string, rawMessage)));
export type Message = ValueOf<typeof message>;

const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

/**
 * What to give a task that takes a `Message` or a `Text`. A string has `§` codes, and is never read as MiniMessage.
 * `reader` is the name that `*` stands for in a score.
 */
export function toMessage(value: Message, reader?: string): string {
  return toMarkup(piecesOf(value, reader));
}

/** For where only `§` text will do. A translation is then its key. */
export function toLegacyText(value: Message): string {
  return piecesOf(value, undefined)
    .map((piece) => (typeof piece === 'string' ? piece : piece.key))
    .join('');
}

export function piecesOf(value: Message, reader: string | undefined): Piece[] {
  if (typeof value === 'string') return [value];
  if (isList(value)) return value.flatMap((part) => piecesOf(part, reader));
  const pieces: Piece[] = [value.text ?? ''];
  if (value.translate) {
    const given = value.with ?? [];
    const args: readonly Message[] = isList(given) ? given : (given.rawtext ?? [given]);
    pieces.push({ key: value.translate, args: args.map((arg) => piecesOf(arg, reader)) });
  }
  if (value.score) {
    const { name = '', objective = '' } = value.score;
    pieces.push(`${task('scoreboard.getScore', { objective, entry: name === '*' ? (reader ?? name) : name }) ?? ''}`);
  }
  return pieces.concat(piecesOf(value.rawtext ?? [], reader));
}
