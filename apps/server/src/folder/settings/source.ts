import type { Declaration, Declarations } from './declarations.ts';

/** One `key = value`, as the operator wrote it. */
export interface Assignment {
  readonly key: string;
  /** `undefined` where a file nests further keys under this one. */
  readonly text: string | undefined;
  /** `file:line`, or the command-line argument. */
  readonly where: string;
}

/** A place that settings come from, and how strict it is. */
export interface Source {
  readonly declarations: Declarations;
  readonly inertKeys: ReadonlySet<string>;
  readonly on: Readonly<Record<'inertKey' | 'unknownKey' | 'repeatedKey', 'accept' | 'warn' | 'refuse'>>;
}

export interface SettingsFile extends Source {
  /** Relative to the server folder. */
  readonly path: string;
  /** What a missing file is created with. */
  readonly defaultText: string;
  parse(text: string): Assignment[];
}

export function spell(value: unknown): string {
  return Array.isArray(value) ? `[${value.join(', ')}]` : String(value);
}

export function commentLines({ meaning, kind }: Declaration): string[] {
  return [`# ${meaning}`, `# Value: ${kind.expected}.`];
}
