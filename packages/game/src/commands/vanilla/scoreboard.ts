import { DISPLAY_SLOTS, MAX_DISPLAY_TEXT_LENGTH, TaskError, type TypedCommand } from '@yeow/catalogue';
import type { DisplaySlot, Displays } from '../../displays/index.ts';
import { toLegacy } from '../../text/index.ts';
import { readText } from '../command-text.ts';
import { gameCommand, keyword, overload } from '../declare.ts';
import { BAD_COMMAND, type IssuedCall } from '../issuer.ts';
import { quoted } from '../syntax/reader.ts';

/** Of an objective or an entry. No more than the tasks take, so that a plugin can reach whatever a command made. */
const MAX_NAME_LENGTH = 256;

const SLOTS = new Map<string, DisplaySlot>([
  ['list', 'PLAYER_LIST'],
  ['sidebar', 'SIDEBAR'],
  ['below_name', 'BELOW_NAME'],
  ['belowname', 'BELOW_NAME'],
  ...DISPLAY_SLOTS.filter((slot) => slot.startsWith('SIDEBAR_TEAM_')).map(
    (slot) => [slot.replace('SIDEBAR_TEAM_', 'sidebar.team.').toLowerCase(), slot] as const,
  ),
]);

const objective = { type: 'string' } as const;
const targets = { type: 'scoreHolders' } as const;

function checked(name: string): string {
  if (name.length > 0 && name.length <= MAX_NAME_LENGTH && !/[\p{Cc}\p{Cs}]/u.test(name)) return name;
  throw new TaskError(
    `A name must have 1 to ${MAX_NAME_LENGTH} characters on one line, unlike ${quoted(name)}`,
    BAD_COMMAND,
  );
}

const nameOf = (entries: readonly string[]): string =>
  entries.length === 1 ? `${entries[0]}` : `${entries.length} entities`;

export function scoreboardCommand(displays: Displays): TypedCommand {
  const board = displays.boards.main;

  function scoresOf(name: string) {
    const scores = board.scoresOf(name);
    if (!scores) throw new TaskError(`Unknown scoreboard objective ${quoted(name)}`);
    return scores;
  }

  /** `*` is everyone who has a score. */
  function entriesOf(typed: readonly string[]): string[] {
    if (typed[0] !== '*') return typed.map(checked);
    const entries = new Set(board.scores.values().flatMap(({ rows }) => rows.keys()));
    if (entries.size === 0) throw new TaskError('No score holders were found');
    return [...entries];
  }

  function addObjective(name: string, criteria: string, typed: string | undefined, { scene, report }: IssuedCall) {
    if (board.objectives.get(checked(name))) throw new TaskError('An objective already exists by that name');
    const text = typed === undefined ? name : toLegacy(readText(typed)({ scene }));
    // A title is kept as a plugin would write it, and with a code it is not read as MiniMessage.
    const title = /[<\\]/.test(text) ? `§r${text}` : text;
    if (title.length > MAX_DISPLAY_TEXT_LENGTH) {
      throw new TaskError(`A display name can have ${MAX_DISPLAY_TEXT_LENGTH} characters`, BAD_COMMAND);
    }
    board.putObjective(name, { criteria: checked(criteria), title });
    displays.criteria.fill(board, name);
    report(`Created new objective [${name}]`);
  }

  /** Scores wrap around, as 32-bit integers do. */
  const change = (verb: string, next: (old: number, score: number) => number) =>
    overload(`players ${verb}`, { targets, objective, score: { type: 'integer' } }, (args, { report }) => {
      const [scores, entries] = [scoresOf(args.objective), entriesOf(args.targets)];
      for (const entry of entries) scores.set(entry, next(scores.get(entry) ?? 0, args.score) | 0);
      const now = entries.length === 1 ? ` to ${scores.get(entries[0] ?? '')}` : '';
      report(`Set [${args.objective}] for ${nameOf(entries)}${now}`);
    });

  const creation = { objective, criteria: { type: 'word' }, displayName: { type: 'text', optional: true } } as const;
  const showing = {
    slot: { type: 'choice', choices: [...SLOTS.keys()] },
    objective: { ...objective, optional: true },
    // Bedrock's word for the only order that a Java client has.
    order: { ...keyword('descending'), optional: true },
  } as const;
  return gameCommand('scoreboard', 'op', 'Changes the objectives and scores of the main scoreboard.', [
    overload('objectives add', creation, (args, call) =>
      addObjective(args.objective, args.criteria, args.displayName, call),
    ),
    overload('objectives remove', { objective }, ({ objective: name }, { report }) => {
      scoresOf(name);
      board.deleteObjective(name);
      report(`Removed objective [${name}]`);
    }),
    overload('objectives setdisplay', showing, ({ slot: word, objective: name }, { report }) => {
      const slot = SLOTS.get(word) as DisplaySlot;
      if (name === undefined) board.slots.set(slot, undefined);
      else if (!board.display(name, slot)) throw new TaskError(`Unknown scoreboard objective ${quoted(name)}`);
      report(name === undefined ? `Cleared display slot ${word}` : `Set display slot ${word} to show [${name}]`);
    }),
    change('set', (_, score) => score),
    change('add', (old, score) => old + score),
    change('remove', (old, score) => old - score),
    overload('players reset', { targets, objective: { ...objective, optional: true } }, (args, { report }) => {
      const tables = args.objective === undefined ? [...board.scores.values()] : [scoresOf(args.objective)];
      const entries = entriesOf(args.targets);
      for (const scores of tables) {
        for (const entry of args.targets[0] === '*' ? scores.rows.keys() : entries) scores.set(entry, undefined);
      }
      report(`Reset ${args.objective === undefined ? 'all scores' : `[${args.objective}]`} for ${nameOf(entries)}`);
    }),
  ]);
}
