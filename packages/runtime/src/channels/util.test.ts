import { randomBytes } from 'node:crypto';
import { deflateRawSync, gunzipSync, gzipSync, inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { FORMS, failure, shopWith } from './files.testkit.ts';

const b64 = (bytes) => Buffer.from(bytes).toString('base64');
const bytesOf = ({ data }) => Buffer.from(data, 'base64');
/** Short enough to come back in a log line. */
const DATA = Buffer.concat([randomBytes(2000), Buffer.alloc(3000)]);

test.each(Object.entries(FORMS))('text and whole gzip data in the %s form', async (_, form) => {
  const util = (await shopWith()).sender('util', form);
  expect(await util('encode.utf8', { data: 'é😀' })).toEqual({ data: b64('é😀') });
  expect(await util('decode.utf8', { data: b64([0x61, 0xff]) })).toEqual({ data: 'a\uFFFD' });
  expect(gunzipSync(bytesOf(await util('gzip.compress', { data: b64(DATA) }))).equals(DATA)).toBe(true);
  expect(inflateRawSync(bytesOf(await util('gzip.compress', { data: '', level: 0, raw: true })))).toHaveLength(0);
  expect(await util('gzip.decompress', { data: b64(gzipSync(DATA)) })).toEqual({ data: b64(DATA) });

  const cutRaw = await util('gzip.decompress', { data: b64(deflateRawSync(DATA).subarray(0, 1000)), raw: true });
  expect(DATA.indexOf(bytesOf(cutRaw))).toBe(0);
  expect(await util('gzip.decompress', { data: b64(gzipSync(DATA).subarray(0, 1000)) })).toEqual(
    failure('not valid gzip'),
  );
  expect(await util('gzip.compress', { data: '', level: 10 })).toEqual(failure('level must be 0-9'));
  expect(await util('gzip.compress', { data: 'not base64!' })).toEqual(failure('"data" is not base64'));
  expect(await util('zip', {})).toEqual(failure('Unknown util operation: zip'));
});

test("a stream's outputs join to the whole, wherever its input is cut", async () => {
  const util = (await shopWith()).sender('util');
  async function through(kind, input, pieceBytes, options = {}) {
    const { id } = await util(`gzip.${kind}.create`, options);
    const outputs = [];
    for (let at = 0; at < input.length; at += pieceBytes) {
      outputs.push(await util(`gzip.${kind}.write`, { id, data: b64(input.subarray(at, at + pieceBytes)) }));
    }
    outputs.push(await util(`gzip.${kind}.finish`, { id }));
    return outputs.find(({ err }) => err) ?? b64(Buffer.concat(outputs.map(bytesOf)));
  }

  expect(b64(gunzipSync(bytesOf({ data: await through('compressor', DATA, 701) })))).toBe(b64(DATA));
  expect(await through('decompressor', gzipSync(DATA), 997)).toBe(b64(DATA));
  expect(await through('decompressor', deflateRawSync(DATA), 997, { raw: true })).toBe(b64(DATA));
  const members = Buffer.concat([gzipSync('one '), gzipSync('two')]);
  for (const pieceBytes of [1, 7, members.length]) {
    expect(await through('decompressor', members, pieceBytes)).toBe(b64('one two'));
  }
  expect(await through('decompressor', members.subarray(0, -1), 100)).toEqual(failure('unexpected end'));
  expect(await through('decompressor', Buffer.from('plain text'), 100)).toEqual(failure('not valid gzip'));
});

test('megabytes pass through both kinds of stream, and through one call', async () => {
  const { evaluate } = await shopWith();
  expect(
    await evaluate(`
      const data = Uint8Array.from({ length: 3e6 }, (_, at) => (at * at) % 251 ^ (at >> 12)).toBase64();
      const through = (kind, data) => {
        const { id } = now('util', 'gzip.' + kind + '.create', {});
        const pieces = ['write', 'finish'].map((step) => now('util', 'gzip.' + kind + '.' + step, { id, data }).data);
        return Uint8Array.fromHex(pieces.map((piece) => Uint8Array.fromBase64(piece).toHex()).join('')).toBase64();
      };
      const packed = through('compressor', data);
      return [through('decompressor', packed), (await later('util', 'gzip.decompress', { data: packed })).data].map((copy) => copy === data);`),
  ).toEqual([true, true]);
});

test('input, output and open streams each have a limit', async () => {
  const { sender, evaluate } = await shopWith({}, undefined, { utilMaxInputBytes: 1000, utilMaxOutputBytes: 5000 });
  const util = sender('util');
  const bomb = b64(gzipSync(Buffer.alloc(5001)));
  expect(await util('encode.utf8', { data: 'é'.repeat(501) })).toEqual(failure('util.max-input-bytes (1000)'));
  expect(await util('gzip.decompress', { data: bomb })).toEqual(failure('util.max-output-bytes (5000)'));
  const { id } = await util('gzip.decompressor.create', {});
  expect(await util('gzip.decompressor.write', { id, data: bomb })).toEqual(failure('util.max-output-bytes (5000)'));
  expect(await util('gzip.decompressor.finish', { id })).toEqual(failure('no open decompressor'));
  expect(
    await evaluate(`return Array.from({ length: 129 }, () => now('util', 'gzip.compressor.create', {})).slice(-2)`),
  ).toEqual([{ id: expect.any(String) }, failure('128 gzip streams')]);
});
