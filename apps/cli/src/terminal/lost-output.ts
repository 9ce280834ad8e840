/** A reader that has left, as `head` does, changes nothing. Other lost output, as on a full disk, is a failure. */
export function handleLostOutput(): void {
  process.stderr.on('error', () => {});
  process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => {
    if (code === 'EPIPE') return;
    console.error(`Cannot write to standard output (${code}). Send it somewhere else.`);
    process.exitCode = 1;
  });
}
