import { data } from '../wire/protocol.ts';

/** A registry that the server sends. An entry's place in `entries` is its id. */
export interface Registry {
  readonly id: string;
  readonly entries: readonly { readonly key: string; readonly value?: unknown }[];
}

export const registries: readonly Registry[] = Object.values(
  (data.loginPacket as unknown as { dimensionCodec: Record<string, Registry> }).dimensionCodec,
);
