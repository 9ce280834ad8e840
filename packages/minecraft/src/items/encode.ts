import { Components, type Tag, tag, writeNamelessNbt } from '@yeow/game';
import { check, Output } from './codec.ts';
import { CODECS, mayBeDefault } from './components.ts';
import { savedStackIn } from './contents.ts';
import { decode, MAX_NESTING } from './decode.ts';
import { COMPONENT_NAMES } from './ids.ts';
import { bytesIn, type Patch, register, TOKEN_FIELD, tokenOf, type View, viewNamed } from './tokens.ts';

/** The largest window has 90 slots and a cursor, which at this size fill just over half of a packet's 2 MiB. */
export const MAX_STACK_BYTES = 12 * 1024;

/** A larger stack has a token in any case, which spares decoding it when it comes back. */
const MAX_BYTES_WITHOUT_TOKEN = 1024;

const MAX_BOOK_BYTES = 256 * 1024;
const BOOK = 'written_book_content';

/** For the count, the ids of the item and of every component, and the token. */
const FRAME_BYTES = 192;

/** To remove `custom_data` would remove the token. */
const REMOVABLE = COMPONENT_NAMES.filter((name) => name !== 'custom_data').map((name) => ({
  name,
  key: `!minecraft:${name}`,
}));

/** By item id. This is also what keeps a view, and so its token, alive as long as any stack that it shows. */
const cache = new WeakMap<Components, Map<number, View>>();

export function viewOf(itemId: number, components: Components): View {
  const byItem = cache.get(components) ?? new Map<number, View>();
  let view = byItem.get(itemId);
  if (!view) {
    const token = tokenOf(itemId, components);
    view = viewNamed(token) ?? register(token, encode(itemId, components, token));
    cache.set(components, byItem.set(itemId, view));
  }
  return view;
}

const wholeBooks = new WeakMap<View, Patch>();

export function withWholeBook(view: View): Patch {
  const known = wholeBooks.get(view);
  if (known) return known;
  const output = new Output(MAX_BOOK_BYTES, () => check(false));
  output.attempt(() => CODECS.get(BOOK)?.write(view.components.nbt[`minecraft:${BOOK}`], output));
  const patch = output.length > 0 ? { ...view, added: new Map(view.added).set(BOOK, output.finish()) } : view;
  wholeBooks.set(view, patch);
  return patch;
}

function encode(itemId: number, components: Components, token: string): View {
  const { nbt } = components;
  const nested: View[] = [];
  const output = new Output(MAX_STACK_BYTES - FRAME_BYTES, (stack, into) => nest(stack, into, nested));
  const added = new Map<string, Buffer>();
  for (const [name, codec] of CODECS) {
    const [value, start] = [nbt[`minecraft:${name}`], output.length];
    if (value && output.attempt(() => codec.write(value, output)) === 'written') {
      added.set(name, output.finish().subarray(start));
    }
  }
  const removed = REMOVABLE.filter(({ name, key }) => nbt[key] && !added.has(name)).map(({ name }) => name);
  if (!comesBackAlike(itemId, { added, removed }, components)) {
    added.set('custom_data', writeNamelessNbt(tag('compound', { [TOKEN_FIELD]: tag('string', token) })));
  }
  return { itemId, components, added, removed, nested, depth: Math.max(0, ...nested.map(({ depth }) => depth + 1)) };
}

function comesBackAlike(itemId: number, patch: Patch, { digest, nbt }: Components): boolean {
  if (patch.added.size < Object.values(nbt).filter(Boolean).length) return false;
  if (bytesIn(patch.added) > MAX_BYTES_WITHOUT_TOKEN) return false;
  if ([...patch.added].some(([name, bytes]) => mayBeDefault(name, bytes))) return false;
  return decode(itemId, patch)?.components?.digest === digest;
}

/** A stack inside another goes as it would by itself, since a client in creative mode can take it out. */
function nest(stack: Tag | undefined, output: Output, nested: View[]): void {
  const { itemId, count, nbt } = savedStackIn(stack);
  const components = Components.of(nbt);
  const view = components && viewOf(itemId, components);
  if (view) {
    check(view.depth < MAX_NESTING - 1);
    nested.push(view);
  }
  output.varint(count).varint(itemId);
  output.varint(view?.added.size ?? 0).varint(view?.removed.length ?? 0);
  for (const [name, bytes] of view?.added ?? []) output.varint(COMPONENT_NAMES.indexOf(name)).raw(bytes);
  for (const name of view?.removed ?? []) output.varint(COMPONENT_NAMES.indexOf(name));
}
