import { NbtChunk, NbtFile, NbtRegion, NbtTag } from 'deepslate/nbt';

export { dat } from '../worlds/shelf.testkit.ts';

/** A region's bytes, by deepslate. Each chunk is `[x, z, its NBT as text]`. */
export function regionOf(...chunks) {
  const written = chunks.map(([x, z, snbt]) => {
    const file = NbtFile.create({ compression: 'zlib' });
    file.root = NbtTag.fromString(snbt) as any;
    return NbtChunk.create(x & 31, z & 31, file);
  });
  return Buffer.from(new NbtRegion(written).write());
}

/** A chunk with up to 15 blocks in a row along x, from its corner at y 64. */
export function chunkWith(x, z, blocks, { version = 4189, status = 'full', blockEntities = '' } = {}) {
  const palette = ['air', ...blocks].map((name) => `{Name:"${name}"}`);
  const row = blocks.reduce((long, _, index) => long | (BigInt(index + 1) << BigInt(4 * index)), 0n);
  const section = `{Y:4b,block_states:{palette:[${palette}],data:[L;${row}L${',0L'.repeat(255)}]}}`;
  const rest = `Status:"${status}",sections:[${section}],block_entities:[${blockEntities}]`;
  return [x, z, `{DataVersion:${version},xPos:${x},zPos:${z},${rest}}`];
}

export const entityChunk = (x, z, entities, version = 4189) => [
  x,
  z,
  `{DataVersion:${version},Entities:[${entities}]}`,
];
