import { isDeepStrictEqual } from 'node:util';
import type { Build, PluginBuilder } from '@yeow/build';
import type { Log } from '@yeow/catalogue';
import { PackageError, type PluginPackage } from '@yeow/fs-assets';

export type Attempt = Build | PackageError;

export function attempt(builder: PluginBuilder): Promise<Attempt> {
  return builder.build().catch((error: unknown) => {
    if (error instanceof PackageError) return error;
    // Such as a file that went between its listing and its reading. No save should end the server.
    return new PackageError(String(error));
  });
}

/** Finds what is new in each build of a plugin, so that nothing is said or started twice. */
export class Drafts {
  readonly #projectDir: string;
  readonly #log: Log;
  #lastBuild: Build | undefined;
  #lastError: string | undefined;
  #unreviewed: Build | undefined;
  #lastWarnings: readonly string[] = [];

  constructor(projectDir: string, log: Log) {
    this.#projectDir = projectDir;
    this.#log = log;
  }

  /** Whether the latest build failed. */
  get isBroken(): boolean {
    return this.#lastError !== undefined;
  }

  /** Logs a failure. Otherwise gives the package, if that should be started. */
  take(outcome: Attempt): PluginPackage | undefined {
    const [before, earlierError] = [this.#lastBuild, this.#lastError];
    if (outcome instanceof PackageError) {
      const outlook = before ? 'The previous version stays.' : 'The plugin starts once it builds.';
      if (outcome.message !== earlierError) this.#log.error(`The build failed. ${outlook}\n${outcome.message}`);
      this.#lastError = outcome.message;
      return undefined;
    }

    this.#lastBuild = this.#unreviewed = outcome;
    this.#lastError = undefined;
    if (!isDeepStrictEqual(outcome.parts, before?.parts))
      return { ...outcome.pack, file: this.#projectDir, isDraft: true };
    if (earlierError !== undefined) this.#log.info('It builds again, and is the same as before.');
    return undefined;
  }

  /** Logs the new warnings of the latest build. Finding them takes too long for a reload to wait. */
  async warn(): Promise<void> {
    const build = this.#unreviewed;
    if (!build) return;
    this.#unreviewed = undefined;
    // It reads the libraries' manifests again, and one may have been broken since.
    const warnings = [...build.warnings, ...(await build.review().catch((error: Error) => [error.message]))];
    for (const warning of warnings) if (!this.#lastWarnings.includes(warning)) this.#log.warn(warning);
    this.#lastWarnings = warnings;
  }
}
