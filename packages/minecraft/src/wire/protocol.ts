import { MINECRAFT_VERSION } from '@yeow/game';
import minecraftData from 'minecraft-data';
import protocol, { type States } from 'minecraft-protocol';

export const data = minecraftData(MINECRAFT_VERSION);

export const PROTOCOL_VERSION = data.version.version as number;

interface Serializer {
  createPacketBuffer(packet: { name: string; params: object }): Buffer;
  /** The compiled protodef protocol, shared by all connections. Compiled code looks its writers up on each use. */
  readonly proto: {
    createPacketBuffer(type: string, value: unknown): Buffer;
    readonly sizeOfCtx: { shortString(text: string): number };
    readonly writeCtx: { shortString(text: string, buffer: Buffer, offset: number): number };
  };
}

type Direction = 'toServer' | 'toClient';

interface PacketTable {
  types: { packet: [unknown, [{ type: [unknown, { mappings: Record<string, string> }] }]] };
}

function namesById(state: string, direction: Direction): ReadonlyMap<number, string> {
  const table = (Reflect.get(data.protocol, state) as Record<Direction, PacketTable>)[direction];
  const { mappings } = table.types.packet[1][0].type[1];
  return new Map(Object.entries(mappings).map(([id, name]) => [Number(id), name]));
}

const INCOMING = new Map(Object.values(protocol.states).map((state) => [state, namesById(state, 'toServer')]));
const OUTGOING_IN_PLAY = new Map([...namesById('play', 'toClient')].map(([id, name]) => [name, id]));

export function incomingName(state: States, id: number): string | undefined {
  return INCOMING.get(state)?.get(id);
}

export function playPacketId(name: string): number {
  const id = OUTGOING_IN_PLAY.get(name);
  if (id === undefined) throw new Error(`Minecraft ${MINECRAFT_VERSION} has no packet "${name}"`);
  return id;
}

export const codecOptions = (state: States) => ({
  state,
  isServer: true,
  version: MINECRAFT_VERSION,
  customPackets: {},
});

export function serializerOf(state: States): Serializer {
  return protocol.createSerializer(codecOptions(state));
}

/** The library compiles a state's serializer on first use, which would otherwise stall a tick at the first login. */
export function compileSerializers(): void {
  for (const state of Object.values(protocol.states)) serializerOf(state);
}
