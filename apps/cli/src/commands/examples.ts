/** The end of a command's help: each example is a command line and what it does. */
export function examples(...rows: (readonly [line: string, effect: string])[]): string {
  const width = Math.max(...rows.map(([line]) => line.length));
  return `\nExamples:\n${rows.map(([line, effect]) => `  ${line.padEnd(width)}  ${effect}`).join('\n')}`;
}
