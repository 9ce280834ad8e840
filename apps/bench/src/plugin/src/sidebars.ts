import { Player, Scoreboard, Sidebar, type Team } from '@yeow/api';

const TICK_MS = 50;
const LINES = 15;
const LABELS = ['Coins', 'Kills', 'Deaths', 'Wins', 'Time played'];

let round = 0;
let teams: Team[] | undefined;

/** Two colours, a label and a figure, as lobbies have them. */
const lineOf = (index: number, figure: string): string => `<gray>${LABELS[index % LABELS.length]}: <gold>${figure}`;

/** Gives how many times it ran. */
async function everyTick(forMs: number, update: () => Promise<unknown>[]): Promise<number> {
  const startMs = Date.now();
  let count = 0;
  while (Date.now() < startMs + forMs) {
    round++;
    count++;
    await Promise.all(update());
    await new Promise((resolve) => setTimeout(resolve, startMs + count * TICK_MS - Date.now()));
  }
  return count;
}

/** Each player's lines are their own, and all 15 are sent to the server each time. */
async function ownSidebars(forMs: number, changing: number): Promise<number> {
  const players = await Player.getAll();
  const linesOf = ({ name }: Player, number: number): string[] =>
    Array.from({ length: LINES }, (_, index) =>
      lineOf(index, `${name} ${(index < changing ? round : 1) * 1000 + number + index}`),
    );
  return everyTick(forMs, () =>
    players.map((player, number) => Sidebar.set(player, '<gold><bold>Lobby', linesOf(player, number))),
  );
}

/** The way that 0.5 has: each line is an invisible entry, with its text as the prefix of its team. */
async function sharedBoard(): Promise<Team[]> {
  const board = await Scoreboard.create('bench');
  const objective = await board.createObjective('lines', 'dummy', '<gold><bold>Lobby');
  await objective.setDisplay('SIDEBAR');
  const lines: Team[] = [];
  for (let index = 0; index < LINES; index++) {
    const team = await board.createTeam(`line${index}`);
    await team.add(`§${index.toString(16)}`);
    await objective.setScore(`§${index.toString(16)}`, LINES - index);
    lines.push(team);
  }
  for (const player of await Player.getAll()) await board.attach(player);
  return lines;
}

export const sidebarWorkloads = {
  noSidebars: (forMs: number): Promise<number> => everyTick(forMs, () => []),
  sameSidebars: (forMs: number): Promise<number> => ownSidebars(forMs, 0),
  threeLines: (forMs: number): Promise<number> => ownSidebars(forMs, 3),
  allLines: (forMs: number): Promise<number> => ownSidebars(forMs, LINES),

  async teamPrefixes(forMs: number): Promise<number> {
    await Promise.all((await Player.getAll()).map((player) => Sidebar.clear(player)));
    teams ??= await sharedBoard();
    const lines = teams;
    return everyTick(forMs, () => lines.map((team, index) => team.setPrefix(lineOf(index, `${round * 1000 + index}`))));
  },
};
