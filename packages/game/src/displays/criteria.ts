import { TaskError } from '@yeow/catalogue';
import { armorOf } from '../combat/protection.ts';
import type { Living } from '../entities/index.ts';
import type { Player } from '../players/player.ts';
import type { Board } from './board.ts';
import type { Boards } from './boards.ts';

/** What the scores follow. It is replaced, never changed. */
interface Reading {
  readonly health: number;
  readonly food: number;
  readonly level: number;
  readonly armor: number;
  readonly deaths: number;
  readonly inventoryRevision: number;
}

/** The criteria that mirror a player's state. */
const GAUGES = ['health', 'food', 'level', 'armor'] as const;

const MAX_SCORE = 2 ** 31 - 1;

/** Keeps the scores that follow from what happens to players, on every board. */
export class Criteria {
  readonly #boards: Boards;
  /** Of each online player, when their scores were last set. */
  readonly #readings = new Map<Player, Reading | undefined>();
  /** Since the last flush, by killer: how many figures, and which players. */
  readonly #kills = new Map<Player, { figures: number; readonly players: Player[] }>();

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
    for (const player of this.#readings.keys()) keep(board, name, player, read(player), 0);
  }

  countKill(killer: Player, victim: Living): void {
    const kills = this.#kills.get(killer) ?? { figures: 0, players: [] };
    this.#kills.set(killer, kills);
    if (victim.kind === 'player') kills.players.push(victim);
    else kills.figures++;
  }

  flush(): void {
    for (const [player, last] of this.#readings) this.#follow(player, last);
    for (const [killer, { figures, players }] of this.#kills) {
      for (const board of this.#boards.all) {
        for (const name of board.objectives.rows.keys()) keepKills(board, name, killer, figures, players);
      }
    }
    this.#kills.clear();
  }

  #follow(player: Player, last: Reading | undefined): void {
    const now = read(player, last);
    this.#readings.set(player, now);
    if (now.deaths === last?.deaths && GAUGES.every((gauge) => now[gauge] === last[gauge])) return;
    for (const board of this.#boards.all) {
      for (const name of board.objectives.rows.keys()) keep(board, name, player, now, now.deaths - (last?.deaths ?? 0));
    }
  }
}

function read(player: Player, last?: Reading): Reading {
  const { vitals, experience, deaths, inventory, condition } = player;
  const armor = last?.inventoryRevision === inventory.revision ? last.armor : armorOf(player);
  const health = Math.ceil(vitals.health + condition.absorption);
  return { health, food: vitals.food, level: experience.level, armor, deaths, inventoryRevision: inventory.revision };
}

const criteriaOf = (board: Board, name: string): string => board.objectives.get(name)?.criteria.toLowerCase() ?? '';

function keep(board: Board, name: string, player: Player, reading: Reading, newDeaths: number): void {
  const criteria = criteriaOf(board, name);
  const gauge = GAUGES.find((one) => one === criteria);
  if (gauge) put(board, name, player, reading[gauge]);
  else if (criteria === 'deathcount') add(board, name, player, newDeaths);
}

function keepKills(board: Board, name: string, killer: Player, figures: number, players: readonly Player[]): void {
  const criteria = criteriaOf(board, name);
  if (criteria === 'totalkillcount') add(board, name, killer, figures + players.length);
  if (criteria === 'playerkillcount') add(board, name, killer, players.length);
  const colorOf = (player: Player) => board.teams.get(board.entries.get(player.name) ?? '')?.color.toLowerCase();
  for (const victim of players) {
    if (criteria === `teamkill.${colorOf(victim)}`) add(board, name, killer, 1);
    if (criteria === `killedbyteam.${colorOf(killer)}`) add(board, name, victim, 1);
  }
}

function add(board: Board, name: string, player: Player, count: number): void {
  if (count > 0) put(board, name, player, (board.scoresOf(name)?.get(player.name) ?? 0) + count);
}

function put(board: Board, name: string, player: Player, value: number): void {
  try {
    board.scoresOf(name)?.set(player.name, Math.min(value, MAX_SCORE));
  } catch (error) {
    // A board that is full takes no new entries, and there is no task to refuse.
    if (!(error instanceof TaskError)) throw error;
  }
}
