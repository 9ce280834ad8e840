import { isDeepStrictEqual } from 'node:util';
import { type Compound, tag } from '../nbt/index.ts';

/**
 * Gives `original` with what differs between `before` and `after`, which are both as Yeow would write them. So a value
 * that Yeow rounds, defaults or does not know stays as it was, until someone changes it.
 */
export function withChanges(original: Compound, before: Compound, after: Compound): Compound {
  const result = { ...original };
  for (const key of Object.keys({ ...before, ...after })) {
    const [kept, old, fresh] = [original[key], before[key], after[key]];
    if (isDeepStrictEqual(old, fresh)) continue;
    result[key] =
      kept?.type === 'compound' && old?.type === 'compound' && fresh?.type === 'compound'
        ? tag('compound', withChanges(kept.value, old.value, fresh.value))
        : fresh;
  }
  return result;
}
