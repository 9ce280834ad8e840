import { existsSync, globSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';

const root = join(import.meta.dirname, '..');
const prose = (file) => readFileSync(file, 'utf8').replace(/^```[\s\S]*?^```/gm, '');
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split('#');
  const target = path === '' ? page : resolve(page, '..', path);
  if (!existsSync(target)) return false;
  return !anchor || [...prose(target).matchAll(/^#+ (.*)/gm)].some(([, heading]) => anchorOf(heading) === anchor);
}

test.each(globSync(['README.md', '{docs,fixtures}/*.md', '{packages,apps}/*/README.md'], { cwd: root }))(
  'the links of %s lead somewhere',
  (name) => {
    const page = join(root, name);
    const links = [...prose(page).matchAll(/\]\((?!https:)([^)]+)\)/g)].map(([, link]) => link);
    expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
  },
);
