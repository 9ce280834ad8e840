import { join } from 'node:path';

/** The checkout's `yeow` command. */
export const LAUNCHER = join(import.meta.dirname, '../../../cli/bin/yeow.js');
