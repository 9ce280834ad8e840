/** Controls, line separators, and the marks that reorder or hide text. */
const UNSAFE = /[\p{C}\p{Zl}\p{Zp}]/gu;

/** Writes each unsafe character as JSON would. */
export function escapeUnsafe(text: string): string {
  return text.replace(UNSAFE, (character) =>
    character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );
}

/** A stranger's text on one short line. A run of spaces could wrap, and so seem to start another. */
export function plainText(text: string, maxLength = 1000): string {
  const line = escapeUnsafe(text.slice(0, maxLength)).replace(/\s+/g, ' ');
  return text.length > maxLength ? `${line}…` : line;
}

/** The first few of a stranger's names, in quotes, and how many others there are. */
export function someOf(names: readonly string[], most: number): string {
  const shown = names.slice(0, most).map((name) => plainText(JSON.stringify(name), 120));
  return shown.join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');
}

/** Parses to the same value, and is safe to print. */
export function plainJson(value: unknown): string {
  return JSON.stringify(value, null, 2).split('\n').map(escapeUnsafe).join('\n');
}
