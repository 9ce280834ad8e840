import { runInThisContext } from 'node:vm';
import { expect, test } from 'vitest';
import { shopWith } from './files.testkit.ts';

const CAUGHT = 'const caught = (action) => { try { return action(); } catch (error) { return error.name; } };';

/** Each gives the same in a plugin's realm as it does with Node's own globals. */
const AS_IN_NODE = [
  `const url = new URL('../a b?x=1&x=2#h', 'https://üser:pw@Exämple.com:443/c/d/');
   url.searchParams.append('y', 'é &');
   const before = [url.href, url.origin, url.search, JSON.stringify(url), String(url)];
   url.search = '?z=9';
   url.port = 8080;
   return [before, [...url.searchParams], url.host, URL.canParse('x'), URL.parse('x'), caught(() => new URL('x'))];`,

  `const params = new URLSearchParams([['b', '1'], ['a', '2'], ['b', '3']]);
   params.set('b', 4);
   params.append('a', 0);
   params.sort();
   params.delete('a', '2');
   return [String(params), params.size, params.get('c'), [...params.keys()], String(new URLSearchParams('?a=%zz+1'))];`,

  `const value = { map: new Map([[1, new Date(0)]]), bytes: new Uint8Array([1]), error: new RangeError('r'), big: 1n };
   value.self = value;
   const copy = structuredClone(value);
   const buffer = new ArrayBuffer(4);
   return [copy !== value, copy.self === copy, copy.map.get(1) instanceof Date, copy.bytes instanceof Uint8Array,
     copy.error instanceof RangeError, typeof copy.big, structuredClone(buffer, { transfer: [buffer] }).byteLength,
     buffer.byteLength, caught(() => structuredClone(() => {})), caught(() => structuredClone({ get a() { throw new URIError(); } }))];`,

  `const order = [];
   queueMicrotask(() => order.push('microtask'));
   Promise.resolve().then(() => order.push('promise'));
   order.push('now');
   await new Promise((resolve) => setTimeout(resolve));
   return [order, caught(() => queueMicrotask(1))];`,

  `return [btoa('\\xff'), atob(' /w= = '), caught(() => btoa('€')), caught(() => atob('*')), new DOMException('m', 'AbortError').code];`,

  `const heard = [];
   const controller = new AbortController();
   const any = AbortSignal.any([controller.signal]);
   const removed = () => heard.push('removed');
   any.onabort = ({ type }) => heard.push(type);
   controller.signal.addEventListener('abort', () => heard.push(any.aborted));
   controller.signal.addEventListener('abort', removed);
   controller.signal.removeEventListener('abort', removed);
   controller.abort();
   controller.abort('again');
   const timeout = AbortSignal.timeout(1);
   await new Promise((resolve) => timeout.addEventListener('abort', resolve));
   return [heard, any.reason.name, caught(() => any.throwIfAborted()), timeout.reason.name, timeout.reason instanceof Error];`,

  `const words = new Uint32Array(66);
   crypto.getRandomValues(words.subarray(1, 65));
   return [words[0], words[65], new Set(words).size > 60, /^[0-9a-f]{8}-[0-9a-f]{4}-4/.test(crypto.randomUUID()),
     caught(() => crypto.getRandomValues(new Float32Array(1))), caught(() => crypto.getRandomValues(new Uint8Array(65537))),
     performance.now() > 0, Math.abs(performance.timeOrigin + performance.now() - Date.now()) < 60_000];`,

  `const bytes = new Uint8Array([...new TextEncoder().encode('\\uFEFFé\\uFEFF😀€'), 0x80, 0xf0, 0x9f, 97, 0xe2]);
   const inChunks = (decoder, size) => {
     let text = '';
     for (let at = 0; at < bytes.length; at += size) text += decoder.decode(bytes.subarray(at, at + size), { stream: true });
     return text + decoder.decode();
   };
   const [plain, strict] = [new TextDecoder(), new TextDecoder('utf-8', { fatal: true, ignoreBOM: true })];
   return [[1, 2, 3, 5, 99].map((size) => inChunks(plain, size)), strict.decode(bytes.subarray(0, 5)), caught(() => inChunks(strict, 1))];`,

  `const long = () => new Uint8Array(3 * 2 ** 20);
   const ends = (array) => [array.indexOf(7), array.lastIndexOf(7)];
   const shared = new SharedArrayBuffer(8);
   return [ends(long().fill(7)), ends(long().fill(7, 5, -5)), ends(long().fill(7, '-9', Infinity)), ends(long().fill(7, 9, null)),
     ends(new Array(2 ** 21).fill(7, 1.9)), [1, 2, 3].fill(7, 1), [].fill.length, caught(() => [].fill.call(null)),
     shared instanceof SharedArrayBuffer, shared.slice(2).byteLength, shared.constructor === SharedArrayBuffer];`,
];

test("the web's globals, and the guarded built-ins, behave as Node's do", async () => {
  const { evaluate } = await shopWith();
  for (const code of AS_IN_NODE) {
    const expected = await runInThisContext(`(async () => { ${CAUGHT} ${code} })()`);
    expect(await evaluate(CAUGHT + code), code).toEqual(expected);
  }
});

test("nothing that they give or throw is of the worker's realm, and a polyfill can replace them", async () => {
  const { evaluate } = await shopWith();
  expect(
    await evaluate(`
      const thrown = (action) => { try { action(); } catch (error) { return error; } };
      const atTheEnd = () => { try { return atTheEnd(); } catch { return thrown(() => new URL('http://a').href) ?? {}; } };
      const values = [URL, new URL('http://a').searchParams, structuredClone([new Map()])[0], crypto, performance.now, fetch,
        thrown(() => atob('*')), thrown(() => structuredClone(Symbol())), AbortSignal.abort().reason, atTheEnd()];
      return values.map((value) => value instanceof Object);`),
  ).toEqual(Array(10).fill(true));
  expect(
    await evaluate('globalThis.btoa = () => 1; var URL2 = (globalThis.URL ??= 2); return [btoa(), typeof URL2]'),
  ).toEqual([1, 'function']);
});
