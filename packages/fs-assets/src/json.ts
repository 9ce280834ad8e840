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
    const { line, column, offset } = error as { line?: number; column?: number; offset?: number };
    if (offset === undefined) return undefined;
    return `${describeMistake(json, offset)} at line ${line}, column ${column}`;
  }
}

function describeMistake(json: string, offset: number): string {
  const found = json.slice(offset).trimStart()[0];
  if (found === undefined) return 'the text ends too early';
  if (found === '/') return 'JSON has no comments, but one starts';
  if ('}]'.includes(found) && json.slice(0, offset).trimEnd().endsWith(','))
    return `a comma comes before the "${found}"`;
  return `unexpected ${JSON.stringify(json[offset])}`;
}
