import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseText } from '../text/index.ts';
import { parseLine } from './lines.ts';

const PIECES = `<red> </red> <b> </b> <!i> <#12ab34> <reset> <br> <rainbow> <gradient:red:blue> <nope> <b/> <key:a>
  <click:run_command:/a> <hover:show_text:' '> <c: red < > \\ ' a c 12 😀 \ue000\ue001`.split(/\s+/);
const CODES = ['§c', '§l', '§r', '§x§1§2§3§4§5§6', '§z', '§'];

test.each([
  ['MiniMessage', PIECES],
  ['legacy text', [...CODES, ...CODES, ...PIECES.slice(-10), '<red>']],
])('a line of %s reads as the parser reads it, whatever was read before', async (_, pieces) => {
  const sources = fc.array(fc.constantFrom(...pieces, 'text', ' '), { maxLength: 7 }).map((parts) => parts.join(''));
  await fc.assert(
    fc.property(sources, (source) => void expect(parseLine(source)).toEqual(parseText(source))),
    { numRuns: 2000 },
  );
});
