/** Tasks carry arrays of 16-bit values as base64, little-endian. */
export function toBase64({ buffer, byteOffset, byteLength }: Uint16Array | Int16Array): string {
  return Buffer.from(buffer, byteOffset, byteLength).toString('base64');
}

export function fromBase64(text: string): Uint16Array {
  const bytes = Buffer.from(text, 'base64');
  return new Uint16Array(new Uint8Array(bytes).buffer, 0, bytes.length >> 1);
}
