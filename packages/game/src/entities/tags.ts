import { TaskError } from '@yeow/catalogue';
import type { Subject } from './subject.ts';

export const MAX_TAGS = 1024;
const MAX_TAG_LENGTH = 255;

type Tagged = Pick<Subject, 'name' | 'labels'>;

export const hasRoomForTag = ({ labels }: Tagged): boolean => labels.tags.size < MAX_TAGS;

/** False if it has the tag already. */
export function addTag(subject: Tagged, tag: string): boolean {
  const { name, labels } = subject;
  if (labels.tags.has(tag)) return false;
  if (tag === '' || tag.length > MAX_TAG_LENGTH) {
    throw new TaskError(`A tag must have 1 to ${MAX_TAG_LENGTH} characters, not ${tag.length}`);
  }
  if (!hasRoomForTag(subject)) {
    throw new TaskError(`${name} has ${MAX_TAGS} tags, which is the limit. Remove one first`, 'IllegalStateException');
  }
  subject.labels = { ...labels, tags: new Set(labels.tags).add(tag) };
  return true;
}

/** False if it lacks the tag. */
export function removeTag(subject: Tagged, tag: string): boolean {
  const { labels } = subject;
  if (!labels.tags.has(tag)) return false;
  subject.labels = { ...labels, tags: labels.tags.difference(new Set([tag])) };
  return true;
}
