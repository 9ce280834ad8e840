import type { Operation } from './tables.ts';

export type Call = readonly [kind: 'read' | 'write', name: Operation, args: readonly unknown[]] | readonly ['flush'];

export type ToWorker = readonly Call[] | 'close';

export type Outcome = { readonly result: unknown } | { readonly problem: string };

export type FromWorker =
  | { readonly kind: 'opened' }
  | { readonly kind: 'refused'; readonly problem: string }
  /** One for each call of a message. */
  | { readonly kind: 'applied'; readonly outcomes: readonly Outcome[] }
  /** These two speak of all that was reported as applied. */
  | { readonly kind: 'committed' }
  | { readonly kind: 'failed'; readonly problem: string };
