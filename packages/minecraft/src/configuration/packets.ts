import { MINECRAFT_VERSION } from '@yeow/game';
import protocol from 'minecraft-protocol';
import { serializerOf } from '../wire/protocol.ts';
import { registries } from './registries.ts';
import { TAGS } from './tags.ts';

export interface KnownPack {
  readonly namespace: string;
  readonly id: string;
  readonly version: string;
}

const CORE_PACK: KnownPack = { namespace: 'minecraft', id: 'core', version: MINECRAFT_VERSION };

const serializer = serializerOf(protocol.states.CONFIGURATION);

// Serialised as this module loads, so that a login only has to send them.
const OFFER = [
  serialize('select_known_packs', { packs: [CORE_PACK] }),
  serialize('feature_flags', { features: ['minecraft:vanilla'] }),
];
const REGISTRIES_IN_FULL = registries.map((registry) => serialize('registry_data', registry));
const REGISTRIES_BY_NAME = registries.map(({ id, entries }) =>
  serialize('registry_data', { id, entries: entries.map(({ key }) => ({ key })) }),
);
const ENDING = [serialize('tags', { tags: TAGS }), serialize('finish_configuration', {})];

/** What the server says first. The client answers with the packs that it has. */
export function openingPackets(brand: string): Buffer[] {
  const data = serializer.proto.createPacketBuffer('string', brand);
  return [serialize('custom_payload', { channel: 'minecraft:brand', data }), ...OFFER];
}

/** The rest. A client that has the core pack reads the registries' contents from its own copy. */
export function closingPackets(known: readonly KnownPack[]): Buffer[] {
  const hasCore = known.some(
    ({ namespace, id, version }) =>
      namespace === CORE_PACK.namespace && id === CORE_PACK.id && version === CORE_PACK.version,
  );
  return [...(hasCore ? REGISTRIES_BY_NAME : REGISTRIES_IN_FULL), ...ENDING];
}

function serialize(name: string, params: object): Buffer {
  return serializer.createPacketBuffer({ name, params });
}
