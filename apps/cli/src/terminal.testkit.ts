import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';

export const COLUMNS = 100;

/** The rows that a terminal shows after this output, scrolled-off ones included. Knows what readline sends. */
function render(output) {
  const rows = [[]];
  let [row, column] = [0, 0];
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's commands begin with one
  for (const [character, digits, command] of output.matchAll(/\x1b\[(\d*)([A-Z])|[^\x1b]/gu)) {
    const count = Number(digits) || 1;
    if (command === 'A') row -= count;
    else if (command === 'B') row += count;
    else if (command === 'C') column += count;
    else if (command === 'D') column -= count;
    else if (command === 'G') column = count - 1;
    else if (command === 'J') rows.splice(row, rows.length, rows[row].slice(0, column));
    else if (command) throw new Error(`Unknown terminal command ${command}`);
    else if (character === '\r') column = 0;
    else if (character === '\n') rows[++row] ??= [];
    else {
      if (column === COLUMNS) [row, column] = [row + 1, 0];
      rows[row] ??= [];
      rows[row][column++] = character;
    }
  }
  return rows.map((cells) =>
    cells
      .join('')
      .trimEnd()
      .replace(/^\[\d\d:\d\d:\d\d /, '['),
  );
}

/** Runs a shell command on a pseudo-terminal, through util-linux's `script`. `$NODE` is this Node. */
export function startOnTerminal(command, cwd, env = {}) {
  const child = spawn('script', ['-qefc', `stty cols ${COLUMNS} rows 24; ${command}`, '/dev/null'], {
    cwd,
    env: { ...process.env, SHELL: '/bin/sh', TERM: 'xterm', NODE: process.execPath, ...env },
  });
  const ended = once(child, 'close').then(([code]) => code);
  // The terminal then hangs up on all that runs on it.
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    output += text;
  });
  return { child, ended, type: (keys) => child.stdin.write(keys), screen: () => render(output) };
}
