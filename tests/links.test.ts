import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { PAGES, ROOT, readPage } from './docs-samples/pages.ts';

const prose = (page) => readPage(page).replace(/^( *)```[\s\S]*?^\1```/gm, '');
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
const anchorsOf = (page) => [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading));

function linksOf(page) {
  return [...prose(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    target: path === '' ? page : posix.join(page, '..', path),
    anchor,
  }));
}

const leadsSomewhere = ({ target, anchor }) =>
  existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  expect(linksOf(page).filter((link) => !leadsSomewhere(link))).toEqual([]);
});

test('the README links to every page of docs/', () => {
  const listed = new Set(linksOf('README.md').map(({ target }) => target));
  expect(PAGES.filter((page) => page.startsWith('docs/') && !listed.has(page))).toEqual([]);
});
