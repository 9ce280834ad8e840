import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { Playtest } from './index.ts';

/** A server folder that lasts for one test. */
export function playtestForTest() {
  const playtest = new Playtest();
  onTestFinished(() => playtest[Symbol.asyncDispose]());
  return playtest;
}

/** A player who leaves when the test ends. */
export async function guest(server, name) {
  const player = await server.join(name);
  onTestFinished(() => player[Symbol.dispose]());
  return player;
}

export const problemsOf = (server) => server.log.lines.filter((line) => /^\[\S+ (WARN|ERROR)\]/.test(line));

/** Returns once the server has dealt with all that `speaker` did before, and `listener` has heard of it. */
export async function caughtUp(listener, speaker) {
  const line = `caught up ${listener.heard.lines.length}`;
  speaker.say(line);
  await listener.heard.next(line);
}

/** The next message that the player gets, with its styles. */
export const nextComponent = async (player) => (await once(player.bot, 'message'))[0];

/** The visible pieces of a message, each with the style that it has or inherits. */
export function runsOf(message, inherited = {}) {
  const { text = '', extra = [], ...own } = message.json ?? message;
  const style = { ...inherited, ...own };
  return [...(text ? [{ text, ...style }] : []), ...extra.flatMap((part) => runsOf(part, style))];
}

/** Walks along x until `check` holds. */
export async function walkEast(player, check) {
  await player.bot.look(-Math.PI / 2, 0, true);
  player.bot.setControlState('forward', true);
  try {
    await expect.poll(check).toBeTruthy();
  } finally {
    player.bot.setControlState('forward', false);
  }
}
