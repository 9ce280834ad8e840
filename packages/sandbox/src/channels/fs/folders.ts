import { lstatSync, opendirSync, rmdirSync, rmSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { refusal } from './errors.ts';
import { statOf } from './places.ts';
import type { Job } from './queue.ts';

const MAX_NAMES = 1_000_000;
const DRAFT_NAME = /^\.yeow-[0-9a-z]+\.draft$/;
/** A younger draft may be one that another thread is writing. */
const STALE_DRAFT_MS = 600_000;
const MAX_SWEPT_FOLDERS = 10_000;

const sweptFolders = new Set<string>();

export function draftIn(dir: string): string {
  return join(dir, `.yeow-${Math.floor(Math.random() * 2 ** 53).toString(36)}.draft`);
}

/** Removes the drafts of writers that were killed. A thread does so once, as it first writes to a folder. */
export function* sweepDrafts(dir: string): Job<void> {
  if (sweptFolders.has(dir)) return;
  if (sweptFolders.size >= MAX_SWEPT_FOLDERS) sweptFolders.clear();
  sweptFolders.add(dir);
  for (const name of namesIn(dir)) {
    const draft = DRAFT_NAME.test(name) ? statOf(join(dir, name), lstatSync) : undefined;
    if (draft?.isFile() && Date.now() - Number(draft.mtimeMs) > STALE_DRAFT_MS)
      rmSync(join(dir, name), { force: true });
    yield;
  }
}

export function* listFolder(dir: string): Job<string[]> {
  const names: string[] = [];
  for (const name of namesIn(dir)) {
    if (!DRAFT_NAME.test(name)) names.push(name);
    if (names.length > MAX_NAMES) throw refusal(`over the limit of ${MAX_NAMES} names for one list`);
    yield;
  }
  return names;
}

/** Follows no link. False if nothing was there. */
export function* removeTree(path: string): Job<boolean> {
  const stats = statOf(path, lstatSync);
  if (!stats) return false;
  if (stats.isDirectory()) {
    // Some disks skip entries of a folder that changes while it is read.
    for (const name of [...namesIn(path)]) yield* removeTree(join(path, name));
    rmdirSync(path);
  } else unlinkSync(path);
  yield;
  return true;
}

function* namesIn(path: string): Generator<string> {
  const dir = opendirSync(path);
  try {
    for (let entry = dir.readSync(); entry; entry = dir.readSync()) yield entry.name;
  } finally {
    dir.closeSync();
  }
}
