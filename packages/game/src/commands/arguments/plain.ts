import type { Argument, GameMode } from '@yeow/catalogue';
import { BARE, decimalOf, integerOf, MAX_INTEGER, Mistake } from '../syntax/reader.ts';
import { fixed, type Kind } from './kind.ts';

export const GAME_MODES: readonly GameMode[] = ['survival', 'creative', 'adventure', 'spectator'];

/** Bedrock's. */
export const SHORT_GAME_MODES: ReadonlyMap<string, GameMode> = new Map([
  ['s', 'survival'],
  ['c', 'creative'],
  ['a', 'adventure'],
  ['0', 'survival'],
  ['1', 'creative'],
  ['2', 'adventure'],
]);

const TICKS_PER_UNIT: Readonly<Record<string, number>> = { d: 24_000, s: 20, t: 1, '': 1 };

/** A type that is one word, which `convert` turns into a value or refuses. */
function oneWord<Value>(
  expects: Kind<Value>['expects'],
  convert: (word: string, argument: Argument) => Value | undefined,
): Kind<Value> {
  return {
    expects,
    read(reader, argument) {
      const start = reader.at;
      const value = convert(reader.word(), argument);
      if (value === undefined) throw new Mistake(start);
      return fixed(value);
    },
  };
}

function bounds({ min, max }: Argument, unit = ''): string {
  if (min !== undefined) return max === undefined ? ` of at least ${min}${unit}` : ` from ${min} to ${max}${unit}`;
  return max === undefined ? '' : ` of at most ${max}${unit}`;
}

function within(value: number | undefined, { min = -Infinity, max = Infinity }: Argument): number | undefined {
  return value !== undefined && value >= min && value <= max ? value : undefined;
}

export const word: Kind<string> = {
  expects: () => 'a word of letters A to Z, digits and _ . + -',
  read: (reader) => fixed(reader.take(BARE)),
};

export const string: Kind<string> = {
  expects: () => 'a plain word, or text in "quotes"',
  read: (reader) => fixed(reader.string()),
};

export const text: Kind<string> = {
  expects: () => 'some text',
  read: (reader) => fixed(reader.take(/.*/sy).trimEnd()),
  words: Infinity,
};

export const integer = oneWord(
  (argument) => `an integer${bounds(argument)}`,
  (typed, argument) => within(integerOf(typed), argument),
);

export const number = oneWord(
  (argument) => `a number${bounds(argument)}`,
  (typed, argument) => within(decimalOf(typed), argument),
);

export const boolean: Kind<boolean> = {
  ...oneWord(
    () => 'true or false',
    (typed) => [true, false].find((value) => String(value) === typed.toLowerCase()),
  ),
  suggest: () => ['false', 'true'],
};

export const gameMode: Kind<GameMode> = {
  ...oneWord(
    () => 'survival, creative, adventure or spectator',
    (typed) => GAME_MODES.find((mode) => mode === typed.toLowerCase()),
  ),
  suggest: () => GAME_MODES,
};

export const duration: Kind<number> = {
  ...oneWord(
    (argument) => `a duration${bounds({ min: 0, max: MAX_INTEGER, ...argument }, ' ticks')} (such as 1d, 10s or 5t)`,
    (typed, argument) => {
      const unit = /[dst]?$/.exec(typed.slice(-1).toLowerCase())?.[0] ?? '';
      const count = decimalOf(typed.slice(0, typed.length - unit.length));
      if (count === undefined || count < 0) return undefined;
      const ticks = Math.round(count * (TICKS_PER_UNIT[unit] ?? 1));
      return ticks > MAX_INTEGER ? undefined : within(ticks, argument);
    },
  ),
  suggest: (typed) => (decimalOf(typed) === undefined ? [] : [`${typed}d`, `${typed}s`, `${typed}t`]),
};
