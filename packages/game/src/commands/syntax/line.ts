import type { Materials } from '../../materials/materials.ts';
import type { Reading } from '../arguments/kind.ts';
import { KINDS, type ReadArgument } from '../arguments/kinds.ts';
import { Mistake, Reader } from './reader.ts';

type Outcome = { readonly reading: Reading; readonly end: number } | Mistake;

/** A command line. It remembers what it has read where, since many overloads may try one type in one place. */
export class Line {
  readonly text: string;
  readonly #materials: Materials;
  readonly #outcomes = new Map<string, Outcome>();

  constructor(text: string, materials: Materials) {
    this.text = text;
    this.#materials = materials;
  }

  /** The next word, which is empty at the end. */
  wordFrom(from: number): { start: number; word: string; end: number } {
    const reader = new Reader(this.text, from);
    reader.skipSpaces();
    return { start: reader.at, word: reader.word(), end: reader.at };
  }

  /** Reads one whole argument, which ends at a space or with the line. */
  read(start: number, argument: ReadArgument): Outcome {
    const key = `${start} ${argument.type} ${argument.min} ${argument.max}`;
    const outcome = this.#outcomes.get(key) ?? this.#readAfresh(start, argument);
    this.#outcomes.set(key, outcome);
    return outcome;
  }

  #readAfresh(start: number, argument: ReadArgument): Outcome {
    const reader = new Reader(this.text, start);
    try {
      const reading = KINDS[argument.type].read(reader, argument, this.#materials);
      return reader.at > start && reader.isAtBreak ? { reading, end: reader.at } : new Mistake(start);
    } catch (thrown) {
      if (thrown instanceof Mistake) return thrown;
      throw thrown;
    }
  }
}
