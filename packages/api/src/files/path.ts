/** Works on paths as text, and touches no file. Either slash separates; results have forward ones. */
export const path = {
  /** Joins the parts with single slashes. `..` is left as it is. */
  join(...parts: (string | null | undefined)[]): string {
    const joined = parts.filter((part) => (part ?? '') !== '').join('/');
    return joined.replace(/[\\/]+/g, '/');
  },

  /** The last part: `b.txt` of `a/b.txt`. */
  basename(file: string): string {
    return partsOf(file).at(-1) ?? '';
  },

  /** All but the last part: `a` of `a/b.txt`, and `.` of `b.txt`. */
  dirname(file: string): string {
    return partsOf(file).slice(0, -1).join('/') || (/^[\\/]/.test(file) ? '/' : '.');
  },

  /** The last part from its last dot: `.gz` of `a.tar.gz`. Empty for `a` and `.hidden`. */
  extname(file: string): string {
    const name = path.basename(file);
    const dot = name.lastIndexOf('.');
    return dot > 0 && name !== '..' ? name.slice(dot) : '';
  },
};

function partsOf(file: string): string[] {
  return path.join(file).replace(/\/$/, '').split('/');
}
