/** A refusal that its reader can act on. The message names the file or the world, and says what to do. */
export class StorageError extends Error {}
