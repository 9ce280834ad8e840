/** A player, or their UUID. */
export type PlayerTarget = { readonly uuid: string } | string;

export const uuidOf = (target: PlayerTarget): string => (typeof target === 'string' ? target : target.uuid);
