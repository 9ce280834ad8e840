import { blockEntityFrom } from './chunks/block-entities/index.ts';
import { type BlockEntity, DATA_VERSION } from './chunks/index.ts';
import { NbtError, readNbt } from './nbt/index.ts';

/** A block entity's data as text, for a plugin to keep: `<data version>:<NBT in base64>`. */
export function entityToText({ dataVersion, saved }: BlockEntity): string {
  return `${dataVersion}:${Buffer.from(saved).toString('base64')}`;
}

/** Undefined if that is not what the text is. */
export function entityFromText(type: string, text: string): BlockEntity | undefined {
  const [, version, base64] = /^(\d{1,5}):(.*)$/s.exec(text) ?? [];
  if (base64 === undefined || Number(version) > DATA_VERSION) return undefined;
  try {
    const { value } = readNbt(Buffer.from(base64, 'base64'));
    return blockEntityFrom({ ...value, id: { type: 'string', value: type } }, Number(version));
  } catch (error) {
    if (error instanceof NbtError) return undefined;
    throw error;
  }
}
