import { Components, listOf, tag } from '@yeow/game';
import protocol from 'minecraft-protocol';
import { expect } from 'vitest';
import { parsePacket } from '../wire/parser.ts';
import { codecOptions, data, serializerOf } from '../wire/protocol.ts';
import { fromSlot, toSlot } from './index.ts';

const { PLAY } = protocol.states;
const asClient = { ...codecOptions(PLAY), isServer: false };
const [reader, writer]: any[] = [
  protocol.createDeserializer(asClient).proto,
  protocol.createSerializer(asClient).proto,
];

const TAG_TYPES = /^(byte|short|int|long|float|double|string|list|compound|intArray)$/;

/** NBT from plain values. Tags are left as they are. */
export function nbtOf(value): any {
  if (typeof value === 'string') return tag('string', value);
  if (typeof value === 'boolean') return tag('byte', Number(value));
  if (typeof value === 'number') return tag(Number.isInteger(value) ? 'int' : 'float', value);
  if (Array.isArray(value)) return listOf(value.map(nbtOf));
  if (Object.keys(value).join() === 'type,value' && typeof value.type === 'string' && TAG_TYPES.test(value.type))
    return value;
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  return tag('compound', Object.fromEntries(entries.map(([key, each]) => [key, nbtOf(each)])));
}

const withKeys = (components) =>
  Object.fromEntries(Object.entries(components).map(([name, value]) => [name.replace(/^!?/, '$&minecraft:'), value]));

export const stackOf = (name, components = {}, count = 1): any => ({
  type: data.itemsByName[name],
  count,
  components: Components.of(nbtOf(withKeys(components)).value),
});

/** A stack as another holds it. */
export const saved = (name, components?, count = 1) => ({
  components: components && withKeys(components),
  count,
  id: `minecraft:${name}`,
});

export const packetOf = (name, params) => serializerOf(PLAY).createPacketBuffer({ name, params });

/** As minecraft-protocol reads it, which must take every byte. */
export function parsed(packet) {
  const { data, metadata } = reader.parsePacketBuffer('packet', packet);
  expect(metadata.size).toBe(packet.length);
  return data.params;
}

export const slotSeen = (stack, write = toSlot) =>
  parsed(packetOf('set_slot', { windowId: 0, stateId: 0, slot: 0, item: write(stack) })).item;

/** The components that a client gets, by name. */
export const seen = (stack): any =>
  Object.fromEntries(slotSeen(stack).components.map(({ type, data }) => [type, data]));

/** What a client sends that returns the very bytes it got. */
export function echo(stack, write = toSlot): any {
  const slot: any = write(stack);
  return { ...slot, components: slot.components.map(({ type, bytes }) => ({ type, data: bytes })) };
}

/** What a client sends, from components in minecraft-data's notation or as bytes. */
export function untrusted(name, components = {}, removed = []): any {
  const bytesOf = (type, data) => writer.createPacketBuffer('SlotComponent', { type, data }).subarray(1);
  return {
    itemCount: 1,
    itemId: data.itemsByName[name].id,
    addedComponentCount: Object.keys(components).length,
    removedComponentCount: removed.length,
    components: Object.entries(components).map(([type, data]) => ({
      type,
      data: Buffer.isBuffer(data) ? data : bytesOf(type, data),
    })),
    removeComponents: removed.map((type) => ({ type })),
  };
}

export const clientPacket = (name, params) => writer.createPacketBuffer('packet', { name, params });

/** Through the server's own parser. */
export function taken(item) {
  const packet = clientPacket('set_creative_slot', { slot: 36, item });
  return fromSlot((parsePacket(PLAY, packet, { valuesLeft: Infinity }) as any).item);
}
