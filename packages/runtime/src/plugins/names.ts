/** Plugins' names are unique ignoring case. */
export function keyOf(name: string): string {
  return name.toLowerCase();
}

export function isAmong(names: readonly string[] | undefined, name: string): boolean {
  return names?.some((other) => keyOf(other) === keyOf(name)) ?? false;
}

/** A name with its version, if it has one. */
export function titleOf({ name, version }: { readonly name: string; readonly version: string }): string {
  return `${name} ${version}`.trim();
}
