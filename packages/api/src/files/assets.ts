import { ask } from '../channels.ts';
import { type Read, reader } from '../encoding.ts';

/** The files packed in the plugin's zip. Their paths come from `getAssetsPath`. */
export interface Assets {
  /** Reads an asset, of up to 64 MiB: as bytes, or as a string if given an encoding. */
  readonly read: Read;
  /** Copies an asset to `dest` in the data folder, over any file there. Gives its path from the server's folder. */
  extract(path: string, dest: string): Promise<string>;
  /** Does the same for each asset under a folder. `dest` is `path` itself unless given. */
  extractDir(path: string, dest?: string): Promise<string>;
}

/**
 * The files packed in the plugin's zip.
 *
 * @example
 * const rules = await assets.read(getAssetsPath('rules.txt'), 'utf8');
 */
export const assets: Assets = {
  read: reader('assets', 'read', 'readBase64'),
  extract: async (path, dest) => (await ask<{ path: string }>('assets', 'extract', { path, dest })).path,
  extractDir: async (path, dest) => (await ask<{ path: string }>('assets', 'extractDir', { path, dest })).path,
};

/** The same as {@link Assets.read | assets.read}. */
export const assetsRead: Assets['read'] = assets.read;
/** The same as {@link Assets.extract | assets.extract}. */
export const assetsExtract: Assets['extract'] = assets.extract;
/** The same as {@link Assets.extractDir | assets.extractDir}. */
export const assetsExtractDir: Assets['extractDir'] = assets.extractDir;
