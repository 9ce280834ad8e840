import { parse as parseWithPositions } from '@humanwhocodes/momoa';

/** Parses a JSON file's text. A `SyntaxError` gives the line and column, which V8's own message often lacks. */
export function parseJson(text: string): unknown {
  const json = text.replace(/^\uFEFF/, '');
  if (json.trim() === '') throw new SyntaxError('the file is empty');
  if (json.includes('\0')) throw new SyntaxError('the file is not UTF-8 text');
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new SyntaxError(locateMistake(json) ?? (error as Error).message);
  }
}

function locateMistake(json: string): string | undefined {
  try {
    parseWithPositions(json);
    return undefined;
  } catch (error) {
    const { message, line, column } = error as Error & { line?: number; column?: number };
    if (line === undefined) return undefined;
    return `${message.replace(/( found)?\.? \(\d+:\d+\)$/, '')} at line ${line}, column ${column}`;
  }
}
