import type { Fields, Shape } from './shapes.ts';

export interface TaskDeclaration {
  /** Shown in the reference. */
  readonly doc: string;
  readonly params: Fields;
  readonly result: Shape;
  /** Set where the plugin runtime answers the task itself. All other tasks go to the game host. */
  readonly servedBy?: 'runtime';
}

export interface EventDeclaration {
  /** Shown in the reference. */
  readonly doc: string;
  readonly fields: Fields;
  readonly cancellable: boolean;
  /** What a handler may change. */
  readonly mods: Fields;
}

export type TaskFamily<Family extends string> = Record<`${Family}.${string}`, TaskDeclaration>;
export type EventFamily = Record<string, EventDeclaration>;
