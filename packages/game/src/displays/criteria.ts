import { TaskError } from '@yeow/catalogue';
import type { Player } from '../players/player.ts';
import type { Board } from './board.ts';
import type { Boards } from './boards.ts';

/** The criteria that mirror a player's state, in lower case. */
const GAUGES = new Map<string, (player: Player) => number>([
  ['health', ({ vitals }) => Math.ceil(vitals.health)],
  ['food', ({ vitals }) => vitals.food],
  ['level', ({ experience }) => experience.level],
]);

const MAX_SCORE = 2 ** 31 - 1;

type Reading = Pick<Player, 'vitals' | 'experience' | 'deaths'>;

/** Keeps the scores that follow from what happens to players, on every board. */
export class Criteria {
  readonly #boards: Boards;
  /** Of each online player, when their scores were last set. */
  readonly #readings = new Map<Player, Reading | undefined>();

  constructor(boards: Boards) {
    this.#boards = boards;
  }

  entered(player: Player): void {
    this.#readings.set(player, undefined);
  }

  left(player: Player): void {
    this.#follow(player, this.#readings.get(player));
    this.#readings.delete(player);
  }

  /** Gives a new objective the scores of those who are online. */
  fill(board: Board, name: string): void {
    for (const player of this.#readings.keys()) keep(board, name, player, 0);
  }

  flush(): void {
    for (const [player, last] of this.#readings) this.#follow(player, last);
  }

  #follow(player: Player, last: Reading | undefined): void {
    const { vitals, experience, deaths } = player;
    if (vitals === last?.vitals && experience === last.experience && deaths === last.deaths) return;
    this.#readings.set(player, { vitals, experience, deaths });
    for (const board of this.#boards.all) {
      for (const name of board.objectives.rows.keys()) keep(board, name, player, deaths - (last?.deaths ?? 0));
    }
  }
}

function keep(board: Board, name: string, player: Player, newDeaths: number): void {
  const criteria = board.objectives.get(name)?.criteria.toLowerCase() ?? '';
  const scores = board.scoresOf(name);
  const hasDied = criteria === 'deathcount' && newDeaths > 0;
  const value = hasDied ? (scores?.get(player.name) ?? 0) + newDeaths : GAUGES.get(criteria)?.(player);
  try {
    if (value !== undefined) scores?.set(player.name, Math.min(value, MAX_SCORE));
  } catch (error) {
    // A board that is full takes no new entries, and there is no task to refuse.
    if (!(error instanceof TaskError)) throw error;
  }
}
