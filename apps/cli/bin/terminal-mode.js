import { spawnSync } from 'node:child_process';
import { isatty } from 'node:tty';

/**
 * Gives a function that puts the terminal back as it is now, after a server has died at its prompt. Node can restore
 * only a mode that it has itself changed. Windows has no `stty`, and needs none: there each program sets the whole mode.
 * @returns {() => void}
 */
export function rememberTerminalMode() {
  const mode = isatty(0) ? stty('-g') : undefined;
  return () => {
    if (mode) stty(mode);
    // What is left of the prompt.
    process.stdout.write('\r\x1b[J');
  };
}

/**
 * @param {string} argument
 * @returns {string | undefined}
 */
function stty(argument) {
  return spawnSync('stty', [argument], { stdio: ['inherit', 'pipe', 'ignore'], encoding: 'utf8' }).stdout?.trim();
}
