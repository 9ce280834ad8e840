import { plainText } from './plain-text.ts';

/** Work that ends sooner shows nothing. */
const QUIET_MS = 700;
const REDRAW_MS = 100;
/** Where a line cannot be redrawn, as in a CI log, one is added this often. */
const PLAIN_LINE_MS = 5000;
const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';

/**
 * Shows on standard error that long work goes on, and leaves nothing behind in a terminal. `work` may call `step` to say
 * how far it has come, and must print nothing itself.
 */
export async function withProgress<T>(title: string, work: (step: (detail: string) => void) => Promise<T>): Promise<T> {
  const { stderr } = process;
  const canRedraw = stderr.isTTY && process.env.TERM !== 'dumb';
  const startedAtMs = performance.now();
  let text = title;
  let frame = 0;
  const draw = (): void => {
    const elapsedMs = performance.now() - startedAtMs;
    if (elapsedMs < QUIET_MS) return;
    const line = `${text} (${Math.round(elapsedMs / 1000)} s)`;
    if (!canRedraw) stderr.write(`${line}\n`);
    else stderr.write(`\r\x1b[K${FRAMES[frame++ % FRAMES.length]} ${line.slice(0, (stderr.columns || 80) - 3)}`);
  };
  using _timer = setInterval(draw, canRedraw ? REDRAW_MS : PLAIN_LINE_MS);
  try {
    return await work((detail) => {
      text = `${title}: ${plainText(detail)}`;
    });
  } finally {
    if (frame > 0) stderr.write('\r\x1b[K');
  }
}
