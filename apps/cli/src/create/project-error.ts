/** A project cannot be made or upgraded. The message is complete: where, the cause and what to do. */
export class ProjectError extends Error {
  override readonly name = 'ProjectError';
}
