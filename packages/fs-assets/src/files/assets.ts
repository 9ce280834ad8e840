/** A package's assets, apart from the zip on disk. Plain data, which a worker can be handed without a copy. */
export type AssetArchive = object;

/** Reads a package's assets. Paths are whole entry names, such as `assets/0a1b2c3d/config.yml`. */
export class Assets {
  readonly archive: AssetArchive | undefined;

  constructor(archive: AssetArchive | undefined) {
    this.archive = archive;
  }

  /** The files at any depth under a folder. */
  list(_folder: string): string[] {
    return [];
  }

  /** Throws `Asset not found: <path>`. */
  read(path: string): Buffer {
    throw new Error(`Asset not found: ${path}`);
  }
}
