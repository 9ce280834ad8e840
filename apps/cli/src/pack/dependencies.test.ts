import { globSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readManifest } from './manifest.ts';
import { ROOT } from './packer/checkout.ts';
import { BUNDLED_DEPENDENCIES } from './packer/minecraft-data.ts';

const manifestOf = (folder) => readManifest(join(ROOT, folder));
const workspace = new Map(
  globSync('{apps,packages}/*', { cwd: ROOT })
    .map(manifestOf)
    .map((manifest) => [manifest.name, manifest]),
);

/** Each `name@range` that these workspace packages need from the registry, directly or through each other. */
function needsOf(dependencies = {}) {
  const needs = Object.entries(dependencies).flatMap(([name, range]) => {
    if (workspace.has(name)) return needsOf(workspace.get(name).dependencies);
    return BUNDLED_DEPENDENCIES.includes(name) ? [] : [`${name}@${range}`];
  });
  return [...new Set(needs)].sort();
}

const listed = (folder) =>
  Object.entries(manifestOf(folder).dependencies ?? {})
    .map(([name, range]) => `${name}@${range}`)
    .sort();

test("the root's dependencies are those of the command and all that is bundled with it", () => {
  expect(listed('.')).toEqual(needsOf(workspace.get('@yeow/cli').dependencies));
});

test("the test kit's dependencies are those of the packages that are bundled with it", () => {
  const bundled = Object.entries(workspace.get('@yeow/testing').devDependencies).filter(([name]) =>
    workspace.has(name),
  );
  expect(listed('packages/testing')).toEqual(needsOf(Object.fromEntries(bundled)));
});

test.each(['.', 'packages/api', 'packages/testing'])('%s makes npm fetch no package by a name of ours', (folder) => {
  const { dependencies, peerDependencies, optionalDependencies } = manifestOf(folder);
  const names = Object.keys({ ...dependencies, ...peerDependencies, ...optionalDependencies });
  expect(names.filter((name) => /^@?yeow\b/.test(name))).toEqual([]);
});
