import { TaskError } from '@yeow/catalogue';

export interface Size {
  /** Objectives, filled slots, scores, teams and their entries. */
  readonly rows: number;
  /** Of their names and texts. */
  readonly characters: number;
}

/** How much a board may hold, or all the boards of a plugin. */
export class Quota {
  readonly #holder: string;
  readonly #max: Size;
  #shared: Quota | undefined;
  #rows = 0;
  #characters = 0;

  /** What is taken from this one is taken from `shared` too. */
  constructor(holder: string, max: Size, shared?: Quota) {
    this.#holder = holder;
    this.#max = max;
    this.#shared = shared;
  }

  /** Takes both or throws. A negative amount is given back. */
  take(rows: number, characters: number): void {
    const max = this.#max;
    if (this.#rows + rows > max.rows) throw this.#refusal(`${max.rows} objectives, scores, teams and team entries`);
    if (this.#characters + characters > max.characters) throw this.#refusal(`${max.characters} characters`);
    this.#shared?.take(rows, characters);
    this.#rows += rows;
    this.#characters += characters;
  }

  /** Gives back all that it has taken from the shared one. */
  release(): void {
    this.#shared?.take(-this.#rows, -this.#characters);
    this.#shared = undefined;
  }

  #refusal(limit: string): TaskError {
    return new TaskError(`${this.#holder} may hold ${limit} in all. Remove some first.`, 'IllegalStateException');
  }
}
