import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Does something to a server, and gives the first line of its log since then that matches. */
export async function logOf(server, deed, pattern) {
  const from = server.log.lines.length;
  await deed();
  return server.log.waitFor(pattern, from);
}

/** Drops `<id>.<ending>` beside a running server, until the test ends. */
export async function dropScript(playtest, server, id, source, ending = 'js') {
  const file = `scripts/${id}.${ending}`;
  await logOf(server, () => playtest.write(file, source), `Loaded script ${id}`);
  onTestFinished(async () => {
    await rm(join(playtest.dir, file));
    // Any operation reads the folder at once, where the watcher would wait a second.
    await server.ask(`qs unload ${id}`, `"${id}" is unknown`);
  });
}

/** A script's code that does `deed` at `/scriptevent <id>`, with `message` and `player` in scope. */
export const onCue = (id, deed) => `
  system.afterEvents.scriptEventReceive.subscribe(async ({ id, message, sourceEntity: player }) => {
    if (id === '${id}') { ${deed} }
  });`;
