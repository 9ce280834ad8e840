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
