/** Gives the numbers by which clients know players and other entities. */
export function entityIds(): () => number {
  let last = 0;
  return () => ++last;
}
