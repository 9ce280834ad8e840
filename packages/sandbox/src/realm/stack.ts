import { getCallSites } from 'node:util';
import { SCRIPT_NAME, type SourceMap } from './source-map.ts';

/** The most that Node gives. */
const SEARCHED_FRAMES = 200;
const SHOWN_FRAMES = 20;

/**
 * Defines `yeowStack()` in the worker's realm, for the watchdog to call through the inspector. It gives the plugin's
 * frames on the current call stack, and makes no error, so a plugin's settings for stack traces do not affect it.
 */
export function publishStack(sourceMap: SourceMap): void {
  const yeowStack = (): string =>
    getCallSites(SEARCHED_FRAMES)
      .filter(({ scriptName }) => scriptName === SCRIPT_NAME)
      .slice(0, SHOWN_FRAMES)
      .map(({ functionName, lineNumber, columnNumber }) => {
        const place = sourceMap.apply(`${SCRIPT_NAME}:${lineNumber}:${columnNumber}`);
        return `    at ${functionName ? `${functionName} (${place})` : place}`;
      })
      .join('\n');
  Object.defineProperty(globalThis, 'yeowStack', { value: yeowStack, configurable: true });
}
