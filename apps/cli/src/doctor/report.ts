import { type Finding, plural, type Report, type Section, type Severity } from '@yeow/server';
import { paintOut } from '../terminal/paint.ts';
import { escapeUnsafe } from '../terminal/plain-text.ts';

const COLOURS = { problem: 'red', warning: 'yellow', note: 'cyan' } as const;
const SEVERITIES = Object.keys(COLOURS) as Severity[];
const INDENT = ' '.repeat('  problem  '.length);
/** The JSON has all of them. */
const MAX_NAMES = 6;

/** Further lines are indented, so that none can pass for a finding. */
const plain = (text: string): string => text.split('\n').map(escapeUnsafe).join(`\n${INDENT}`);

export function reportAsText({ sections, totals }: Report): string {
  const counts = SEVERITIES.map((name) => plural(totals[name], name));
  const verdict = paintOut(totals.problem > 0 ? 'red' : 'green', counts.join(', '));
  return [...sections.flatMap(sectionLines), '', verdict].join('\n');
}

function sectionLines({ subject, summary, findings }: Section): string[] {
  const worstFirst = SEVERITIES.flatMap((severity) => findings.filter((finding) => finding.severity === severity));
  return [
    `${paintOut('bold', plain(subject))}${summary && `: ${plain(summary)}`}`,
    ...worstFirst.flatMap(findingLines),
  ];
}

function findingLines({ severity, message, remedy, counts = [], places = [] }: Finding): string[] {
  const named = counts.slice(0, MAX_NAMES).map(({ name, count }) => `${count.toLocaleString('en')} × ${name}`);
  if (counts.length > MAX_NAMES) named.push(`and ${plural(counts.length - MAX_NAMES, 'more kind')}`);
  // A cause is a sentence, and a block's name a word.
  const details = named.length > 0 ? [named.join(counts.some(({ name }) => name.includes(' ')) ? '\n' : ', ')] : [];
  if (places.length > 0) details.push(`Nearest the spawn: ${places.map((place) => place.join(' ')).join(', ')}`);
  return [
    `  ${paintOut(COLOURS[severity], severity.padEnd(7))}  ${plain(message)}`,
    ...details.map((detail) => INDENT + plain(detail)),
    INDENT + paintOut('dim', `→ ${plain(remedy)}`),
  ];
}
