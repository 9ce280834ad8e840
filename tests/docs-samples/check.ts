import { parseDocument } from 'yaml';
import { checkPython } from './python.ts';
import { type Fault, faultIn, type Sample } from './samples.ts';
import { checkTypeScript, KINDS } from './typescript.ts';

type Checker = (samples: readonly Sample[]) => Fault[] | Promise<Fault[]>;

function checkJson(sample: Sample): Fault[] {
  try {
    JSON.parse(sample.code);
    return [];
  } catch (error) {
    return [faultIn(sample, Number(/\(line (\d+)/.exec(String(error))?.[1]), String(error))];
  }
}

const checkYaml = (sample: Sample): Fault[] =>
  parseDocument(sample.code).errors.map(({ linePos, message }) => faultIn(sample, linePos?.[0].line ?? 0, message));

const CHECKERS: [languages: string[], check: Checker][] = [
  [['ts', 'js'], checkTypeScript],
  [['python'], checkPython],
  [['json'], (samples) => samples.flatMap(checkJson)],
  [['yaml'], (samples) => samples.flatMap(checkYaml)],
  [['sh', 'properties', 'diff', 'text', ''], () => []],
];

const LANGUAGES = CHECKERS.flatMap(([languages]) => languages);
const SILENCERS = /(?:[:<|,=]|\bas) *any\b(?! \w)|\bAny\b|@ts-(?:ignore|nocheck|expect-error)|# *(?:type|pyright): /;

/** Why a sample would get past its checker unread, if it would. */
function evasionOf({ language, code, notes }: Sample): string | undefined {
  if (!LANGUAGES.includes(language)) return `Nothing checks "${language}". Use one of: ${LANGUAGES.join(' ')}`;
  const kind = notes.find((note) => note.kind && !(note.kind in KINDS))?.kind;
  if (kind) return `There is no kind "${kind}". Use one of: ${Object.keys(KINDS).join(' ')}`;
  const isTyped = ['ts', 'js', 'python'].includes(language);
  const silencer = isTyped && SILENCERS.exec([code, ...notes.map((note) => note.declarations)].join('\n'));
  return silencer ? `"${silencer[0]}" turns the check off. Declare the real type.` : undefined;
}

export async function faultsOf(samples: readonly Sample[]): Promise<Fault[]> {
  const evasions = samples.flatMap((sample) => {
    const evasion = evasionOf(sample);
    return evasion ? [faultIn(sample, 0, evasion)] : [];
  });
  const found = await Promise.all(
    CHECKERS.map(([languages, check]) => check(samples.filter(({ language }) => languages.includes(language)))),
  );
  return [...evasions, ...found.flat()].sort((one, other) => one.line - other.line);
}
