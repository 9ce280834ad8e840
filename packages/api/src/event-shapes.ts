import type { EventFields, EventMods, EventName, IsCancellable, Location as PlainLocation } from '@yeow/catalogue';
import type { Documented } from './documented.ts';
import type { FieldDocs } from './event-docs.ts';
import type { ItemStack } from './item-stack.ts';
import type { Location, WorldLocation } from './location.ts';
import type { Player } from './player.ts';

export type Cancellation<E extends EventName> = IsCancellable<E> extends true ? { cancelled: boolean } : unknown;
type Place<Fields> = Fields extends { x: number; world: string } ? { readonly location: WorldLocation } : unknown;

type Located<Block> = Block extends object ? Block & { readonly location: WorldLocation } : Block;

type Reshaped<Fields, AsLocation> = {
  [K in keyof Fields]: K extends 'player'
    ? Player
    : K extends 'item'
      ? ItemStack | Extract<Fields[K], null>
      : K extends 'block' | 'hitBlock'
        ? Located<Fields[K]>
        : Fields[K] extends PlainLocation
          ? AsLocation
          : Fields[K];
};

type Members<E extends EventName, Fields = EventFields<E>, Mods = EventMods<E>> = Readonly<
  Reshaped<Omit<Fields, keyof Mods>, WorldLocation>
> &
  Reshaped<Pick<Fields, keyof Mods & keyof Fields>, Location> &
  Omit<Mods, keyof Fields> &
  Cancellation<E> &
  Place<Fields>;

/** An event as a handler sees it. What the catalogue lets a handler change is writable, and the rest is not. */
export type Shaped<E extends EventName> = Documented<Members<E>, FieldDocs>;
