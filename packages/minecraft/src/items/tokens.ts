import { createHmac, randomBytes } from 'node:crypto';
import type { Components } from '@yeow/game';

type Written = readonly [name: string, bytes: Buffer];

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

/** Which of a client's components are decoded. With a token, all but a bundle's contents are known already. */
export function worthDecoding(components: readonly Written[]): readonly Written[] {
  const hasToken = components.some(([name]) => name === 'custom_data');
  return hasToken ? components.filter(([name]) => name === 'custom_data' || name === 'bundle_contents') : components;
}

export const bytesIn = (components: Iterable<Written>): number =>
  [...components].reduce((sum, [, bytes]) => sum + bytes.length, 0);

export function viewNamed(token: string): View | undefined {
  return views.get(token)?.deref();
}

export function register(token: string, view: View): View {
  views.set(token, new WeakRef(view));
  sweeper.register(view, token);
  return view;
}
