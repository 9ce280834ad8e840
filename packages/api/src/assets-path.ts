/**
 * Names a file or folder in the `assets/` folder of the package that imports this function: your plugin's, or your
 * library's. A trailing slash is kept, and `..` never leads out of that folder.
 *
 * @example
 * const motd = await assets.read(getAssetsPath('motd.txt'), 'utf8');
 */
export function getAssetsPath(path: string): string {
  // `yeow build` hands each package a function of its own, from `assetsPathIn`, in place of this one.
  throw new Error(`getAssetsPath(${JSON.stringify(path)}) works only in a plugin that "yeow build" has bundled.`);
}

/** The `getAssetsPath` of the package whose assets are under `folder` in the zip. */
export function assetsPathIn(folder: string): typeof getAssetsPath {
  return (path) => {
    if (typeof path !== 'string') throw new TypeError('getAssetsPath needs a path, such as "config.yml".');
    const segments: string[] = [];
    for (const segment of path.split(/[/\\]/)) {
      if (segment === '..') segments.pop();
      else if (segment !== '' && segment !== '.') segments.push(segment);
    }
    return [folder, ...segments].join('/') + (/[/\\]$/.test(path) ? '/' : '');
  };
}
