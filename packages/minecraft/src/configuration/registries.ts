import minecraftData from 'minecraft-data';

/** A registry that the server sends. An entry's place in `entries` is its id. */
export interface Registry {
  readonly id: string;
  readonly entries: readonly { readonly key: string; readonly value?: unknown }[];
}

export const VERSION = '1.21.11';

export const gameData = minecraftData(VERSION);

export const registries: readonly Registry[] = Object.values(
  (gameData.loginPacket as unknown as { dimensionCodec: Record<string, Registry> }).dimensionCodec,
);
