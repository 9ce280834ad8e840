/** 64 KiB of arguments. V8 wants 40 KiB to spare merely to compile a function on its first call. */
const BALLAST: readonly number[] = new Array(8192).fill(0);

const ignore = (): void => {};

/**
 * Whether the stack has room for the link's work. That runs on top of the plugin's own calls, which may be a runaway
 * recursion, and an overflow halfway through would lose a group and put the codecs out of step. Takes microseconds.
 */
export function hasStackRoom(): boolean {
  try {
    Reflect.apply(ignore, undefined, BALLAST);
    return true;
  } catch {
    return false;
  }
}
