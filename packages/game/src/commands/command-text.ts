import { TaskError } from '@yeow/catalogue';
import { type Compound, elementsOf, field, listOf, type Tag, tag } from '@yeow/storage';
import { type Component, parseLegacy, textFromTag } from '../text/index.ts';
import type { Scene } from './arguments/kind.ts';
import { scoreHolders } from './arguments/players.ts';
import { BAD_COMMAND } from './issuer.ts';
import { Mistake, quoted, Reader } from './syntax/reader.ts';
import { readSnbt } from './syntax/snbt.ts';

/** What selectors and scores in a text are looked up in. */
export interface Lookup {
  readonly scene: Scene;
  /** The name that a score's `*` stands for. */
  readonly reader?: string | undefined;
}

/** A text as a command has it, which may read differently for each player. */
export type CommandText = (lookup: Lookup) => Component;

/** Reads a Java component, as SNBT or JSON, or Bedrock's `{"rawtext": [...]}`. Anything else is plain text. */
export function readText(typed: string): CommandText {
  const value = /^["'[{]/.test(typed) ? readWhole(typed) : undefined;
  if (value instanceof Mistake && typed.startsWith('{')) {
    throw new TaskError(`The text ${quoted(typed)} cannot be read: ${value.problem}`, BAD_COMMAND);
  }
  if (!value || value instanceof Mistake) return () => parseLegacy(typed);
  return (lookup) => textFromTag(resolve(value, lookup));
}

function readWhole(typed: string): Tag | Mistake {
  const reader = new Reader(typed);
  try {
    const value = readSnbt(reader);
    return reader.next === undefined ? value : new Mistake(reader.at, 'something follows its end');
  } catch (thrown) {
    if (thrown instanceof Mistake) return thrown;
    throw thrown;
  }
}

/** Puts words in the place of selectors and scores, and Java's form in that of Bedrock's. */
function resolve(value: Tag, lookup: Lookup): Tag {
  const all = (list: Tag | undefined): Tag[] =>
    list?.type === 'list' ? elementsOf(list.value).map((each) => resolve(each, lookup)) : [];
  if (value.type === 'list') return listOf(all(value));
  if (value.type !== 'compound') return value;
  const { rawtext, selector, score, with: args, extra, ...rest } = value.value;
  if (rest['']) return resolve(rest[''], lookup);
  if (rawtext) return tag('compound', { text: tag('string', ''), extra: listOf(joined(all(rawtext))) });
  const words = selector || score ? wordsFor(value.value, lookup) : undefined;
  return tag('compound', {
    ...rest,
    ...(words !== undefined && { text: tag('string', words) }),
    ...(args && { with: listOf(all(args.type === 'compound' ? args.value.rawtext : args)) }),
    ...(extra && { extra: listOf(all(extra)) }),
  });
}

/** In Bedrock a `§` code lasts into the next part, and in a Java client only to the end of its string. */
function joined(parts: readonly Tag[]): Tag[] {
  const runs: (Tag | string)[] = [];
  for (const part of parts) {
    const text = part.type === 'compound' ? field(part.value, 'text', 'string') : undefined;
    const last = runs.at(-1);
    if (text !== undefined && typeof last === 'string') runs[runs.length - 1] = last + text;
    else runs.push(text ?? part);
  }
  return runs.map((run) => (typeof run === 'string' ? tag('compound', { text: tag('string', run) }) : run));
}

function wordsFor(part: Compound, { scene, reader }: Lookup): string {
  const selector = field(part, 'selector', 'string');
  if (selector !== undefined) return namesOf(selector, scene).join(', ');
  const score = field(part, 'score', 'compound');
  const holder = field(score, 'name', 'string') ?? '';
  const [name] = holder === '*' ? [reader] : namesOf(holder, scene);
  const scores = scene.board.scoresOf(field(score, 'objective', 'string') ?? '');
  return String((name === undefined ? undefined : scores?.get(name)) ?? '');
}

/** None, where a selector matches nobody. */
function namesOf(typed: string, scene: Scene): string[] {
  if (!typed.startsWith('@')) return [typed];
  try {
    return scoreHolders
      .read(new Reader(typed), { name: 'selector', type: 'scoreHolders' }, scene.materials)
      .resolve(scene);
  } catch (thrown) {
    if (thrown instanceof TaskError) return [];
    if (!(thrown instanceof Mistake)) throw thrown;
    throw new TaskError(
      `The selector ${quoted(typed)} cannot be read: ${thrown.problem ?? 'no such one'}`,
      BAD_COMMAND,
    );
  }
}
