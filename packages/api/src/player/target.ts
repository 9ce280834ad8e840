const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

/** A player, or their UUID. */
export type PlayerTarget = { readonly uuid: string } | string;

/** Throws for a name, which a task that allows for offline players would pass over without a word. */
export function uuidOf(target: PlayerTarget): string {
  if (typeof target !== 'string') return target.uuid;
  if (UUID.test(target)) return target;
  throw new TypeError(`Expected a Player or a UUID, not "${target}". Player.get finds a player by name.`);
}
