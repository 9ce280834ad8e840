import type { Component } from '../text/index.ts';
import type { Board } from './board.ts';
import { parseLine } from './lines.ts';
import type { Objective, Team } from './rows.ts';
import type { RowChange } from './table.ts';
import type { BoardUpdate, TeamLook } from './updates.ts';

// A client has all the teams of its board, but only the objectives that are in a slot.

/** All of a board, for a client that has none. */
export function* showing(board: Board): Generator<BoardUpdate> {
  for (const name of new Set(board.slots.rows.values())) yield* wholeObjective(board, name);
  for (const [slot, objective] of board.slots.rows) yield { kind: 'slot', slot, objective };
  if (board.teams.rows.size === 0) return;
  yield { kind: 'teams', teams: Array.from(board.teams.rows, ([name, team]) => lookOf(name, team, true)) };
  for (const name of board.teams.rows.keys()) yield { kind: 'teamJoined', name, entries: board.entriesOf(name) };
}

/** Leaves a client that is up to date with no board. */
export function* hiding(board: Board): Generator<BoardUpdate> {
  for (const name of new Set(board.slots.rows.values())) yield { kind: 'objectiveGone', name };
  for (const name of board.teams.rows.keys()) yield { kind: 'teamGone', name };
}

/** Takes the board's changes since the last call, as updates for the clients that had it then. */
export function takeUpdates(board: Board, isSeen: boolean): BoardUpdate[] {
  const changes = {
    slots: board.slots.takeChanges(),
    objectives: board.objectives.takeChanges(),
    scores: new Map(Array.from(board.scores, ([name, scores]) => [name, scores.takeChanges()])),
    teams: board.teams.takeChanges(),
    entries: board.entries.takeChanges(),
  };
  for (const name of board.scores.keys()) if (!board.objectives.get(name)) board.scores.delete(name);
  return isSeen ? [...objectiveUpdates(board, changes), ...teamUpdates(board, changes)] : [];
}

interface Changes {
  readonly slots: ReturnType<Board['slots']['takeChanges']>;
  readonly objectives: readonly RowChange<Objective>[];
  readonly scores: ReadonlyMap<string, readonly RowChange<number>[]>;
  readonly teams: readonly RowChange<Team>[];
  readonly entries: readonly RowChange<string>[];
}

function* objectiveUpdates(board: Board, { slots, objectives, scores }: Changes): Generator<BoardUpdate> {
  const slotsBefore = new Map<string, string | undefined>(board.slots.rows);
  for (const { key, before } of slots) slotsBefore.set(key, before);
  const had = new Set(slotsBefore.values().filter((name) => name !== undefined));
  const has = new Set(board.slots.rows.values());

  for (const name of had.difference(has)) yield { kind: 'objectiveGone', name };
  for (const name of has.difference(had)) yield* wholeObjective(board, name);
  for (const { key, after } of objectives)
    if (after && had.has(key) && has.has(key)) yield objectiveUpdate(key, after, false);
  for (const objective of has.intersection(had)) {
    const changed = scores.get(objective)?.map(({ key, after }) => ({ entry: key, value: after }));
    if (changed?.length) yield { kind: 'scores', objective, scores: changed };
  }
  for (const { key, after } of slots) yield { kind: 'slot', slot: key, objective: after };
}

/** Entries leave before any joins, since a client that moves one by itself would refuse the leave. */
function* teamUpdates(board: Board, { teams, entries }: Changes): Generator<BoardUpdate> {
  const keys = (changes: readonly RowChange<string>[]) => changes.map(({ key }) => key);
  for (const [name, left] of Map.groupBy(entries, ({ before }) => before)) {
    if (name !== undefined && board.teams.get(name)) yield { kind: 'teamLeft', name, entries: keys(left) };
  }
  for (const { key: name, after } of teams) if (!after) yield { kind: 'teamGone', name };
  const looks = teams.flatMap(({ key, before, after }) => (after ? lookOf(key, after, !before) : []));
  if (looks.length > 0) yield { kind: 'teams', teams: looks };
  for (const [name, joined] of Map.groupBy(entries, ({ after }) => after)) {
    if (name !== undefined) yield { kind: 'teamJoined', name, entries: keys(joined) };
  }
}

function* wholeObjective(board: Board, name: string): Generator<BoardUpdate> {
  yield objectiveUpdate(name, board.objectives.get(name) as Objective, true);
  const scores = Array.from(board.scoresOf(name)?.rows ?? [], ([entry, value]) => ({ entry, value }));
  yield { kind: 'scores', objective: name, scores };
}

function objectiveUpdate(name: string, { criteria, title }: Objective, isNew: boolean): BoardUpdate {
  const scoresAs = criteria.toLowerCase() === 'health' ? 'hearts' : 'numbers';
  return { kind: 'objective', name, isNew, title: parseLine(title), scoresAs };
}

function lookOf(name: string, team: Team, isNew: boolean): TeamLook {
  const texts = { title: titleOf(name, team), prefix: parseLine(team.prefix), suffix: parseLine(team.suffix) };
  return { name, isNew, team, ...texts };
}

export function titleOf(name: string, { title }: Team): Component {
  return title === null ? { text: name } : parseLine(title);
}
