import { type Checked, int, named, object, optional, type Sent, withDefault } from './shapes.ts';
import { key } from './values.ts';

const itemMeta = named('ItemMeta', object({}));

export const item = named('Item', object({ type: key, amount: withDefault(int, 1), meta: optional(itemMeta) }));

/** As a plugin writes it. */
export type Item = Sent<typeof item>;
/** As a handler gets it, and as a plugin reads it. */
export type CheckedItem = Checked<typeof item>;
