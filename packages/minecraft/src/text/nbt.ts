import { type Component, type Tag, type TextTag, textFromTag, textToTag } from '@yeow/game';

/** A compound in prismarine-nbt's notation. */
export type NbtComponent = TextTag;

/** For the component fields of the configuration and play states. */
export function toNbt(component: Component): NbtComponent {
  return textToTag(component);
}

/** For stored text, such as an item's name, which may hold anything. */
export function toSafeNbt(stored: Tag): NbtComponent {
  return textToTag(textFromTag(stored));
}
