import { TaskError } from '@yeow/catalogue';
import type { Subject } from '../entities/index.ts';

/** Of all the keys and values of one entity, in characters. It is saved whole each time that it comes to rest. */
const MAX_LENGTH = 65_536;

/** The persistent data of an entity other than a player is among its labels, so it is saved and ends with it. */
export const pdcOf = ({ labels }: Subject): Readonly<Record<string, string>> => labels.pdc ?? {};

/** Null removes the key, which has a namespace. */
export function writePdc(subject: Subject, key: string, value: string | null): void {
  const { [key]: _, ...others } = pdcOf(subject);
  const pdc = value === null ? others : { ...others, [key]: value };
  const length = Object.entries(pdc).reduce((sum, [name, text]) => sum + name.length + text.length, 0);
  if (length > MAX_LENGTH) {
    throw new TaskError(`An entity holds ${MAX_LENGTH} characters of data, and "${key}" would make it ${length}`);
  }
  subject.labels = { ...subject.labels, pdc: length > 0 ? pdc : undefined };
}
