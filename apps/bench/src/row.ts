/** One figure, beside what it is compared with and what it should be. */
export interface Row {
  readonly work: string;
  readonly value: number;
  readonly unit: string;
  /** The figures that the value comes from. */
  readonly detail: string;
  readonly target: { readonly atLeast: number } | { readonly atMost: number };
}

export function isMet({ value, target }: Row): boolean {
  return 'atLeast' in target ? value >= target.atLeast : value <= target.atMost;
}

/** Three significant digits. */
export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function formatTable(rows: readonly Row[]): string {
  const header = ['Work', 'Result', 'Target', 'Met', 'From'];
  const lines = rows.map((row) => {
    const { work, value, unit, target, detail } = row;
    const bound = 'atLeast' in target ? `≥ ${figure(target.atLeast)}` : `≤ ${figure(target.atMost)}`;
    return [work, figure(value) + unit, bound + unit, isMet(row) ? 'yes' : 'NO', detail];
  });
  const widths = header.map((_, column) => Math.max(...[header, ...lines].map((line) => line[column]?.length ?? 0)));
  return [header, widths.map((width) => '-'.repeat(width)), ...lines]
    .map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n');
}
