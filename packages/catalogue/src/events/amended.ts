interface Pile {
  readonly type: unknown;
  readonly amount: number;
}

/** A list of items as a handler was shown it, and as it gave it back. */
export interface Amendment<P> {
  readonly shown: readonly P[];
  readonly wanted: readonly P[];
}

/**
 * Makes a handler's change to a list that may have changed since. An item that it has taken out and put back altered,
 * under a new name say, stays out if the original is gone, or there would be two.
 */
export function amended<P extends Pile>(
  present: readonly P[],
  { shown, wanted }: Amendment<P>,
  isAlike: (a: P, b: P) => boolean,
): P[] {
  const withheld = without(shown, wanted, isAlike);
  const gone = without(withheld, present, isAlike);
  const added = without(without(wanted, shown, isAlike), gone, () => true);
  return [...without(present, withheld, isAlike), ...added];
}

/** Item by item, however they are piled. */
function without<P extends Pile>(piles: readonly P[], taken: readonly P[], isAlike: (a: P, b: P) => boolean): P[] {
  const left = piles.map((pile) => ({ pile, amount: pile.amount }));
  for (const pile of taken) {
    let owed = pile.amount;
    for (const other of left) {
      if (owed <= 0 || other.amount <= 0 || other.pile.type !== pile.type || !isAlike(other.pile, pile)) continue;
      const amount = Math.min(owed, other.amount);
      other.amount -= amount;
      owed -= amount;
    }
  }
  return left.flatMap(({ pile, amount }) => (amount > 0 ? [{ ...pile, amount }] : []));
}
