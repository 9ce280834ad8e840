import { onTestFinished } from 'vitest';
import { caughtUp } from './playtest.testkit.ts';

/** A plugin that runs what the console hands it, so that a test shows a plugin's code beside its effect. */
const PROBE = `
import * as api from '@yeow/api';

const stops = [];
const scope = {
  ...api,
  seen: [],
  eventOn: (...args) => void stops.push(api.eventOn(...args)),
  gate: Promise.withResolvers(),
  reset() {
    scope.gate.resolve();
    scope.gate = Promise.withResolvers();
    scope.seen = [];
    for (const stop of stops.splice(0)) stop();
  },
  register: () => api.registerCommand('probe', { executor }),
};

async function executor({ args: [id, code] }) {
  const outcome = await (async () => new Function('return ' + decodeURIComponent(code))()(scope))().then(
    (value) => ({ value }),
    (error) => ({ error: { ...error, message: error.message } }),
  );
  // A plugin's calls start in order, so this one's answer means that the unawaited ones have had their effect.
  await api.getMaxPlayers();
  api.log.info(id, encodeURIComponent(JSON.stringify(outcome)));
}

scope.register();
`;

/** Starts a server that runs the probe, with Alex and Sam online. */
export async function serveProbe(playtest, settings, manifest) {
  await playtest.installSource('probe', PROBE, manifest);
  const server = playtest.serve(settings);
  const alex = await server.join('Alex');
  const sam = await server.join('Sam');
  await caughtUp(alex, sam);
  return { server, inPlugin: probeOn(server), alex, sam };
}

/**
 * Gives `inPlugin(run, ...args)`, which calls `run(scope, ...args)` inside the probe and brings back its JSON. `run` is
 * sent as text, so it cannot close over anything. The scope is `@yeow/api`, a list `seen`, and a `gate` for a handler
 * to wait at. Those two, and the subscriptions, last for one test.
 */
function probeOn(server) {
  let calls = 0;
  const call = async (run, ...args) => {
    const id = `probe-${calls++}:`;
    const code = encodeURIComponent(`(scope) => (${run})(scope, ...${JSON.stringify(args)})`);
    const line = await server.ask(`probe ${id} ${code}`, `[probe] ${id} `);
    const { value, error } = JSON.parse(decodeURIComponent(line.split(' ').at(-1)));
    if (error) throw Object.assign(new Error(), error);
    return value;
  };
  let isInUse = false;
  return (run, ...args) => {
    if (!isInUse) {
      isInUse = true;
      onTestFinished(() => {
        isInUse = false;
        return call(({ reset }) => reset());
      });
    }
    return call(run, ...args);
  };
}
