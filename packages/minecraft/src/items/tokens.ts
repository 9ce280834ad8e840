import { createHmac, randomBytes } from 'node:crypto';
import type { Components } from '@yeow/game';

/** A stack's components as they travel: each added one with its bytes, and the defaults that are taken away. */
export interface Patch {
  readonly added: ReadonlyMap<string, Buffer>;
  readonly removed: readonly string[];
}

/** How clients are shown the stacks of one item type with alike components. */
export interface View extends Patch {
  readonly itemId: number;
  readonly components: Components;
  /** Those of the stacks inside, whose tokens must last as long as this one's. */
  readonly nested: readonly View[];
  /** How many levels of stacks lie inside. */
  readonly depth: number;
}

/** The one field of the `custom_data` that clients are sent. */
export const TOKEN_FIELD = 'yeow';

const TOKEN_BYTES = 12;
const KEY = randomBytes(32);

/** A view lasts while something holds it, so this is no larger than the game's own set of stacks. */
const views = new Map<string, WeakRef<View>>();

const sweeper = new FinalizationRegistry<string>((token) => {
  if (!viewNamed(token)) views.delete(token);
});

/** It says nothing of the components, and is of no use on another type of item or after a restart. */
export function tokenOf(itemId: number, { digest }: Components): string {
  return createHmac('sha256', KEY).update(`${itemId} ${digest}`).digest().toString('base64url', 0, TOKEN_BYTES);
}

export function viewNamed(token: string): View | undefined {
  return views.get(token)?.deref();
}

export function register(token: string, view: View): View {
  views.set(token, new WeakRef(view));
  sweeper.register(view, token);
  return view;
}
