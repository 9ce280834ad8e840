/** A plugin's package or project cannot be used. The message is complete: the file, the cause and what to do. */
export class PackageError extends Error {
  override readonly name = 'PackageError';
}
