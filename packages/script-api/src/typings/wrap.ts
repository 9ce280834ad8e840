export const LINE_WIDTH = 120;

/** Breaks a text at spaces. Every line but the first starts with `indent`. */
export function wrap(text: string, width = LINE_WIDTH, indent = ''): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(last === undefined ? word : indent + word);
  }
  return lines;
}
