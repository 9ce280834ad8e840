import type { Point } from '../world/dimensions.ts';
import { type Labels, NO_LABELS } from './subject.ts';

export type Triple = readonly [x: number, y: number, z: number];
export type SavedLabels = Omit<Labels, 'tags'> & { readonly tags: readonly string[] };

export const pointOf = ([x, y, z]: Triple): Point => ({ x, y, z });

/** The part of an entity's record that holds its labels, if it was ever given any. */
export function packLabels(labels: Labels): { labels?: SavedLabels } {
  return labels === NO_LABELS ? {} : { labels: { ...labels, tags: [...labels.tags] } };
}

export const unpackLabels = (saved: SavedLabels): Labels => ({ ...saved, tags: new Set(saved.tags) });
