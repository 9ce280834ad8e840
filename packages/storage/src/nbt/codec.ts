import { compileProtocol, type Protocol } from './protocol.ts';
import { type Compound, NbtError, type Root, type Tag } from './tag.ts';

let protocol: Protocol | undefined;

function read<T>(bytes: Uint8Array, type: string): T {
  protocol ??= compileProtocol();
  try {
    return protocol.read<T>(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), 0, type).value;
  } catch (cause) {
    // Whatever else is thrown comes from reading past the end.
    throw cause instanceof NbtError ? cause : new NbtError('the NBT ends too early', { cause });
  }
}

/** The buffer shares its memory with no other, so posting it to a thread copies nothing else. */
function write(value: unknown, type: string): Buffer {
  protocol ??= compileProtocol();
  const buffer = Buffer.alloc(protocol.sizeOf(value, type));
  protocol.write(value, buffer, 0, type);
  return buffer;
}

/** Reads uncompressed NBT as files hold it. Bytes after the root are ignored. Throws an `NbtError`. */
export function readNbt(bytes: Uint8Array): Root {
  if (bytes[0] !== 10) throw new NbtError('the NBT does not start with a compound');
  return read(bytes, 'nbt');
}

export const writeNbt = (root: { readonly name?: string; readonly value: Compound }): Buffer =>
  write({ type: 'compound', name: root.name ?? '', value: root.value }, 'nbt');

/** Reads NBT as the network carries it: a root of any type, without a name. */
export const readNamelessNbt = (bytes: Uint8Array): Tag => read(bytes, 'anonymousNbt');

export const writeNamelessNbt = (root: Tag): Buffer => write(root, 'anonymousNbt');
