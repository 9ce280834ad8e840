/** What keeps a text from being JSON, and its offset. A blank text passes. */
export function jsonMistake(text: string): { message: string; pos: [number] } | undefined {
  const message = text.trim() === '' ? undefined : complaintAbout(text);
  if (message === undefined) return undefined;
  const [, cause, offset] = /^(.*?)(?: in JSON)? at position (\d+)/s.exec(message) ?? [];
  if (cause) return { message: cause, pos: [Number(offset)] };
  if (!message.startsWith('Unexpected token')) return { message, pos: [text.trimEnd().length] };

  // For this mistake V8 gives no position. It is where the shortest start of the text that has the mistake ends.
  let [fine, faulty] = [0, text.length];
  while (faulty - fine > 1) {
    const middle = (fine + faulty) >> 1;
    if (complaintAbout(text.slice(0, middle))?.startsWith('Unexpected token')) faulty = middle;
    else fine = middle;
  }
  return { message: `Unexpected ${JSON.stringify(text[fine])}`, pos: [fine] };
}

function complaintAbout(text: string): string | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
