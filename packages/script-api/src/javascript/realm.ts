/** The entry point of the bundle that is evaluated in a JavaScript run's realm. */
import { ScriptUnloadedError } from '../describe/errors.ts';
import { connect, log } from '../run/link.ts';
import { current, enterUnit } from '../run/units.ts';
import { makeConsole } from './console.ts';
import type { Doorway, RealmOptions, Thrown } from './doorway.ts';
import { makeModules } from './modules.ts';

/** Our own frames take up to half of them. */
const STACK_FRAMES = 30;

/** The first mistake of whoever knows JavaScript from elsewhere. */
const NO_TIMER = /^ReferenceError: (set|clear)(Timeout|Interval) is not defined$/;
const withAdvice = (message: string): string =>
  NO_TIMER.test(message) ? `${message}. Scripts count ticks: use system.runTimeout or system.runInterval` : message;

export function install({ bridge, scriptName, describe }: RealmOptions): Doorway {
  connect(bridge);
  const importModule = makeModules();
  const { world, system } = importModule('@yeow/script-api');
  const place = new RegExp(`${RegExp.escape(scriptName)}:\\d+:\\d+`);
  const withFrames = ({ message, stack }: Thrown): string =>
    [withAdvice(message), ...stack.split('\n').filter((frame) => place.test(frame))].join('\n');
  const explain = (error: unknown): string => {
    const thrown = describe(error);
    return [thrown, ...(thrown.causes ?? [])].map(withFrames).join('\nCaused by: ');
  };
  const reportThrow = (what: string, error: unknown): void => log('error', `Uncaught in ${what}: ${explain(error)}`);
  const reportRejection = (reason: unknown): void => {
    // Every loop over `waitTicks` ends this way.
    if (reason instanceof ScriptUnloadedError) return;
    log('error', `A promise that nothing awaits was rejected with ${explain(reason)}`);
  };
  Object.assign(Error, { stackTraceLimit: STACK_FRAMES });
  Object.assign(globalThis, { world, system, console: makeConsole(explain) });

  let isLoading = true;
  let loadFailure: string | undefined;
  return {
    load(main) {
      main(importModule).catch((error) => {
        if (!isLoading) return reportRejection(error);
        const { message, stack } = describe(error);
        const at = place.exec(stack);
        loadFailure = withAdvice(message) + (at ? ` (at ${at[0]})` : '');
      });
    },
    endLoad() {
      isLoading = false;
      return loadFailure;
    },
    enter: (unit) => enterUnit(unit, reportThrow),
    whereabouts() {
      const { what = 'the top level', origin } = current.entry ?? {};
      const at = place.exec(origin?.stack ?? '');
      return at ? `${what} (from ${at[0]})` : what;
    },
    reportRejection,
    error: (message) => new Error(message),
  };
}
