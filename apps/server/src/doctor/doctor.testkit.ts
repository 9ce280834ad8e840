import { hash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { folderWith } from '../folder/folder.testkit.ts';
import { examineFolder } from './index.ts';

function contentsOf(dir) {
  return ['', ...readdirSync(dir, { recursive: true })].sort().map((name) => {
    const path = join(dir, name);
    const found = statSync(path);
    return [name, found.mtimeMs, found.isFile() && hash('sha1', readFileSync(path))];
  });
}

/** Every examination is held to changing nothing. Unless a test has a port of its own, none is tried. */
export async function examine(dir, { overrides = ['server-port=0'], judgeZips = async () => [] } = {}) {
  const before = contentsOf(dir);
  const steps = [];
  const report = await examineFolder({ dir, overrides, judgeZips, onProgress: (step) => steps.push(step) });
  expect(contentsOf(dir)).toEqual(before);
  const findings = report.sections.flatMap(({ subject, findings }) => findings.map((each) => ({ subject, ...each })));
  return {
    ...report,
    steps,
    findings,
    lines: findings.map(({ severity, message }) => `${severity}: ${message}`),
    summaries: Object.fromEntries(report.sections.map(({ subject, summary }) => [subject, summary])),
  };
}

export const examineFiles = async (files, options = undefined) =>
  examine(await folderWith({ 'server.properties': '', ...files }), options);
