/** An operator's command could not be carried out. The message says why, and what to do. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}
