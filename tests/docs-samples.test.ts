import { beforeAll, expect, test } from 'vitest';
import { faultsOf } from './docs-samples/check.ts';
import { PAGES, readPage } from './docs-samples/pages.ts';
import { type Fault, samplesOf } from './docs-samples/samples.ts';

const WRONG = 'tests/docs-samples/wrong.md';

let faults: Fault[];
const faultsIn = (page: string): Fault[] => faults.filter((fault) => fault.page === page);

// The wrong samples go through the same runs as the manual's, so a run that checks nothing cannot pass.
beforeAll(async () => {
  faults = await faultsOf([...PAGES, WRONG].flatMap(samplesOf));
});

test('the samples of the manual are right', () => {
  expect(PAGES.flatMap(faultsIn).map(({ page, line, message }) => `${page}:${line}: ${message}`)).toEqual([]);
});

test('no fence is passed over', () => {
  const fencesIn = (page: string): number => readPage(page).match(/^[ >]*(```|~~~)/gm)?.length ?? 0;
  expect(PAGES.filter((page) => fencesIn(page) !== 2 * samplesOf(page).length)).toEqual([]);
});

test('each kind of mistake is found, on its line', () => {
  const expected = readPage(WRONG)
    .split('\n')
    .flatMap((text, index) => {
      const words = /wrong: (.*?)(": 1)?$/.exec(text)?.[1];
      return words ? [{ page: WRONG, line: index + 1, message: expect.stringContaining(words) }] : [];
    });
  const lines = new Set(faultsIn(WRONG).map(({ line }) => line));
  expect([...lines]).toEqual(expected.map(({ line }) => line));
  expect(faultsIn(WRONG)).toEqual(expect.arrayContaining(expected));
});
