import type { Update } from '@yeow/game';

/** By minecraft-data's names, or already serialised, with its id first. */
export type Packet = readonly [name: string, params: object] | Buffer;

/** The packets that tell a client of each kind of update. */
export type PacketTable<U extends Update> = {
  readonly [K in U['kind']]: (update: U & { kind: K }) => readonly Packet[];
};

/** By packet name, with the fields that are read from it. */
export type Listeners<Packets> = { [Name in keyof Packets]: (packet: Packets[Name]) => void };
