import protocol, { type States } from 'minecraft-protocol';
import type { UntrustedSlot } from '../items/index.ts';
import { bytesIn, worthDecoding } from '../items/tokens.ts';
import { codecOptions } from './protocol.ts';

type Reader<T = unknown> = (buffer: Buffer, offset: number) => { value: T };

/** The part of a compiled protodef protocol that reads. Compiled code looks a reader up on each use. */
interface CompiledProtocol {
  readCtx: Record<'varint' | 'bool', Reader> & { UntrustedSlot: Reader<UntrustedSlot> };
  parsePacketBuffer(type: 'packet', packet: Buffer): { data: { params: object }; metadata: { size: number } };
}

/** An item's components are only cut out here, and decoded later. So many of their bytes count as a value. */
const COMPONENT_BYTES_PER_VALUE = 4;

/** The budget of the parse under way. The library shares one compiled protocol in a thread, so this is shared too. */
let budget: { valuesLeft: number } | undefined;

const PROTOCOLS = new Map(Object.values(protocol.states).map((state) => [state, counting(state)]));

/**
 * The fields of a client's packet. Undefined if it is malformed, or if it took `valuesLeft` below zero.
 *
 * The library takes a negative length as a step back, so a list in a packet of ten bytes can have millions of items.
 * An item of any list holds a varint or a flag, so counting those bounds the work.
 */
export function parsePacket(state: States, packet: Buffer, limit: { valuesLeft: number }): object | undefined {
  budget = limit;
  try {
    const { data, metadata } = (PROTOCOLS.get(state) as CompiledProtocol).parsePacketBuffer('packet', packet);
    return metadata.size === packet.length ? data.params : undefined;
  } catch {
    return undefined;
  } finally {
    budget = undefined;
  }
}

function counting(state: States): CompiledProtocol {
  const compiled: CompiledProtocol = protocol.createDeserializer(codecOptions(state)).proto;
  for (const type of ['varint', 'bool'] as const) {
    const read = compiled.readCtx[type];
    compiled.readCtx[type] = (buffer, offset) => {
      spend(1);
      return read(buffer, offset);
    };
  }
  const readSlot = compiled.readCtx.UntrustedSlot;
  compiled.readCtx.UntrustedSlot = (buffer, offset) => {
    const result = readSlot(buffer, offset);
    const components = result.value.components?.map(({ type, data }) => [type, data] as const) ?? [];
    spend(bytesIn(worthDecoding(components)) / COMPONENT_BYTES_PER_VALUE);
    return result;
  };
  return compiled;
}

function spend(values: number): void {
  if (!budget) return;
  budget.valuesLeft -= values;
  if (budget.valuesLeft < 0) throw new RangeError('Too many values');
}
