import { MINECRAFT_VERSION } from '@yeow/game';
import minecraftData from 'minecraft-data';
import protocol, { type States } from 'minecraft-protocol';

export const data = minecraftData(MINECRAFT_VERSION);

export const PROTOCOL_VERSION = data.version.version as number;

/** An item's component with its data already written, or one in minecraft-data's notation. */
interface SlotComponent {
  readonly type: string;
  readonly bytes?: Buffer;
}

type Size<T> = (value: T) => number;
type Write<T> = (value: T, buffer: Buffer, offset: number) => number;

interface Serializer {
  createPacketBuffer(packet: { name: string; params: object }): Buffer;
  /** The compiled protodef protocol, shared by all connections. Compiled code looks its writers up on each use. */
  readonly proto: {
    createPacketBuffer(type: string, value: unknown): Buffer;
    readonly sizeOfCtx: {
      shortString: Size<string>;
      SlotComponentType: Size<string>;
      SlotComponent: Size<SlotComponent>;
    };
    readonly writeCtx: {
      shortString: Write<string>;
      SlotComponentType: Write<string>;
      SlotComponent: Write<SlotComponent>;
    };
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

const adapted = new WeakSet<object>();

export function serializerOf(state: States): Serializer {
  const serializer: Serializer = protocol.createSerializer(codecOptions(state));
  if (!adapted.has(serializer.proto)) acceptWrittenComponents(serializer.proto);
  return serializer;
}

/** A stack's components are checked and written once, and copied from there into every packet that shows it. */
function acceptWrittenComponents(proto: Serializer['proto']): void {
  adapted.add(proto);
  const { sizeOfCtx, writeCtx } = proto;
  const [sizeOf, write] = [sizeOfCtx.SlotComponent, writeCtx.SlotComponent];
  sizeOfCtx.SlotComponent = (component) =>
    component.bytes ? sizeOfCtx.SlotComponentType(component.type) + component.bytes.length : sizeOf(component);
  writeCtx.SlotComponent = (component, buffer, offset) => {
    if (!component.bytes) return write(component, buffer, offset);
    const start = writeCtx.SlotComponentType(component.type, buffer, offset);
    return start + component.bytes.copy(buffer, start);
  };
}

/** The library compiles a state's serializer on first use, which would otherwise stall a tick at the first login. */
export function compileSerializers(): void {
  for (const state of Object.values(protocol.states)) serializerOf(state);
}
