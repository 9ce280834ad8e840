import { readPage } from './pages.ts';

/** What a page says of a sample in a comment, which its readers do not see. */
export interface Note {
  readonly kind: string | undefined;
  readonly declarations: string;
}

export interface Sample {
  readonly page: string;
  /** The page's line of the opening fence. */
  readonly line: number;
  readonly language: string;
  readonly code: string;
  /** It imports or exports, so a reader takes it for a complete file, and it gets no prelude. */
  readonly isWhole: boolean;
  readonly notes: readonly Note[];
}

export interface Fault {
  readonly page: string;
  readonly line: number;
  readonly message: string;
}

const NOTE = /<!-- sample(?<isLasting>s)?(?:: (?<kind>\w+))?\s(?<declarations>[\s\S]*?)-->/;
const BLOCK = /^(?<indent>[ >]*)(?<fence>`{3,}|~{3,}) *(?<language>\S*).*\n(?<body>[\s\S]*?)^\k<indent>\k<fence>/;

/** A page's fenced blocks. `<!-- sample` is about the next one, and `<!-- samples` about each later ts or js fragment. */
export function samplesOf(page: string): Sample[] {
  const text = readPage(page);
  const samples: Sample[] = [];
  let lasting: Note[] = [];
  let next: Note[] = [];
  for (const { index, groups = {} } of text.matchAll(new RegExp(`${NOTE.source}|${BLOCK.source}`, 'gm'))) {
    const { isLasting, kind, declarations, indent = '', language = '', body = '' } = groups;
    if (declarations !== undefined) {
      if (isLasting) lasting = [{ kind, declarations }];
      else next.push({ kind, declarations });
      continue;
    }
    const code = body.replace(new RegExp(`^${indent}`, 'gm'), '');
    const isWhole = /^(import|export|from) /m.test(code);
    const notes = isWhole || language === 'python' ? next : [...lasting, ...next];
    samples.push({ page, line: text.slice(0, index).split('\n').length, language, code, isWhole, notes });
    next = [];
  }
  return samples;
}

/** A fault in the sample's own nth line, or at its fence if it is in what was put around the sample. */
export function faultIn({ page, line, code }: Sample, nth: number, message: string): Fault {
  return { page, line: nth > 0 && nth < code.split('\n').length ? line + nth : line, message };
}
