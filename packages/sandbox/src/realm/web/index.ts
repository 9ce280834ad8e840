import type { Realm } from '../realm.ts';
import { makeAbort } from './abort.ts';
import { makeBasics } from './basics.ts';
import { makeException } from './exception.ts';
import { makeFetch } from './fetch.ts';
import { makeHost } from './host.ts';
import { installLazily, type Maker } from './lazy.ts';
import { makeUrl } from './url.ts';

const MAKERS = {
  abort: makeAbort,
  basics: makeBasics,
  exception: makeException,
  fetch: makeFetch,
  url: makeUrl,
} satisfies Record<string, Maker>;

type Group = keyof typeof MAKERS;

const NAMES: Readonly<Record<Group, readonly string[]>> = {
  abort: ['AbortController', 'AbortSignal'],
  basics: ['atob', 'btoa', 'crypto', 'performance', 'queueMicrotask', 'structuredClone'],
  exception: ['DOMException'],
  fetch: ['fetch'],
  url: ['URL', 'URLSearchParams'],
};

/** Gives a realm `fetch` and the web's pure globals. A group is compiled when one of its names is first read. */
export function installWeb(realm: Realm): void {
  const compile = (group: string): Maker => realm.install<Maker>(MAKERS[group as Group]);
  const host = makeHost(() => realm.install(() => globalThis)());
  realm.install(installLazily)(JSON.stringify(NAMES), compile, host);
}
