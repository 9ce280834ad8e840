import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { delimiter, dirname } from 'node:path';

/**
 * @typedef {object} Ending
 * @property {number} status The exit code, or 128 plus the fatal signal's number, as a shell reports it.
 * @property {NodeJS.Signals | null} signal The fatal signal, if there was one.
 * @property {boolean} interrupted Whether this process was told to stop meanwhile.
 */

const OUTER_NPM_FLAG = /^npm_config_(global|location|dry_run)$/i;

export const stopSignals = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);

/**
 * Runs a program to its end, passing on the signals that ask this process to stop. Rejects if it cannot be started.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} options
 * @param {(message: never) => void} [onMessage] Hears what it sends over an `ipc` channel.
 * @returns {Promise<Ending>}
 */
export async function runChild(command, args, options, onMessage) {
  const child = spawn(command, args, options);
  child.on('message', (message) => onMessage?.(/** @type {never} */ (message)));
  let interrupted = false;
  /** @param {NodeJS.Signals} signal */
  const forward = (signal) => {
    interrupted = true;
    // On Windows the console has already told the child, and `kill` would end it without a clean stop.
    if (process.platform !== 'win32') child.kill(signal);
  };
  for (const signal of stopSignals) process.on(signal, forward);
  try {
    const [code, signal] = await once(child, 'exit');
    return { status: code ?? 128 + constants.signals[/** @type {NodeJS.Signals} */ (signal)], signal, interrupted };
  } finally {
    for (const signal of stopSignals) process.off(signal, forward);
  }
}

/**
 * Runs an installer. All its output goes to stderr, and stdin is left for the server's console.
 * @param {string} command
 * @param {string[]} args Free of spaces and quotes: on Windows, npm and npx are batch files that need a shell.
 * @param {string} cwd
 * @returns {Promise<Ending>}
 */
export function runInstaller(command, args, cwd) {
  // Within `npm install --global` or `npm pack --dry-run`, npm hands its flags on to every npm below it.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_NPM_FLAG.test(name)));
  return runChild(command, args, { cwd, env, stdio: ['ignore', 2, 2], shell: process.platform === 'win32' });
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * This process's environment, with the folders of these programs first on the PATH.
 * @param {string[]} programs
 * @returns {NodeJS.ProcessEnv}
 */
export function envWith(...programs) {
  return { ...process.env, PATH: [...programs.map(dirname), process.env.PATH].join(delimiter) };
}
