import type { Settings } from '../folder/index.ts';
import type { Findings } from './findings.ts';

/** What every check is given. */
export interface Examination {
  readonly dir: string;
  /** The names in `dir`. The server's readers create a file that is missing, so a check calls none for such a file. */
  readonly entries: readonly string[];
  readonly settings: Settings;
  /** Adds a section to the report. In what a start does not open, a problem is only a warning. */
  begin(subject: string, isOpened?: boolean): Findings;
  onProgress(detail: string): void;
}
