/** An operator's mistake. The message is complete, so it is shown without a stack. */
export class StartError extends Error {
  override readonly name = 'StartError';
}
