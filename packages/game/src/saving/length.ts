/** In characters or bytes, of the text and the buffers in a record. Only those can make it large. */
export function lengthIn(value: unknown): number {
  if (typeof value === 'string' || value instanceof Uint8Array) return value.length;
  if (typeof value !== 'object' || value === null) return 0;
  let length = 0;
  for (const part of Object.values(value)) length += lengthIn(part);
  return length;
}
