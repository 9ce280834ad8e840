import type { Finding, Report, Section, Severity } from '@yeow/server';
import { escapeUnsafe } from '../check/plain-text.ts';
import { paint } from '../terminal/paint.ts';

const COLOURS = { problem: 'red', warning: 'yellow', note: 'cyan' } as const;
const SEVERITIES = Object.keys(COLOURS) as Severity[];
const INDENT = ' '.repeat('  problem  '.length);
/** The JSON has all of them. */
const MAX_NAMES = 6;

/** Further lines are indented, so that none can pass for a finding. */
const plain = (text: string): string => text.split('\n').map(escapeUnsafe).join(`\n${INDENT}`);
const styled = (style: Parameters<typeof paint>[0], text: string): string => paint(style, text, process.stdout);
const number = (count: number): string => count.toLocaleString('en');

export function reportAsJson(report: Report): string {
  return JSON.stringify(report, null, 2).split('\n').map(escapeUnsafe).join('\n');
}

export function reportAsText({ sections, totals }: Report): string {
  const counts = SEVERITIES.map((name) => `${number(totals[name])} ${name}${totals[name] === 1 ? '' : 's'}`);
  const verdict = styled(totals.problem > 0 ? 'red' : 'green', counts.join(', '));
  return [...sections.flatMap(sectionLines), '', verdict].join('\n');
}

function sectionLines({ subject, summary, findings }: Section): string[] {
  const worstFirst = SEVERITIES.flatMap((severity) => findings.filter((finding) => finding.severity === severity));
  return [`${styled('bold', plain(subject))}${summary && `: ${plain(summary)}`}`, ...worstFirst.flatMap(findingLines)];
}

function findingLines({ severity, message, remedy, counts = [], places = [] }: Finding): string[] {
  const named = counts.slice(0, MAX_NAMES).map(({ name, count }) => `${number(count)} × ${name}`);
  if (counts.length > MAX_NAMES) named.push(`and ${counts.length - MAX_NAMES} more kinds`);
  // A cause is a sentence, and a block's name a word.
  const details = named.length > 0 ? [named.join(counts.some(({ name }) => name.includes(' ')) ? '\n' : ', ')] : [];
  if (places.length > 0) details.push(`Nearest the spawn: ${places.map((place) => place.join(' ')).join(', ')}`);
  return [
    `  ${styled(COLOURS[severity], severity.padEnd(7))}  ${plain(message)}`,
    ...details.map((detail) => INDENT + plain(detail)),
    INDENT + styled('dim', `→ ${plain(remedy)}`),
  ];
}
