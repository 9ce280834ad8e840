import { crc32 } from 'node:zlib';
import { TaskError } from '@yeow/catalogue';
import { type Compound, DATA_VERSION, NbtError, readNbt, type Tag, upgradeComponents, writeNbt } from '@yeow/storage';

const FORMAT = 1;

/** Above a shulker box full of long books. */
const MAX_REST_LENGTH = 16 * 1024 * 1024;

/** NBT may nest 512 deep, and a stack must still fit when it is in a box, in a chest, in a chunk. */
const MAX_REST_DEPTH = 256;

/** `<format>.<data version>.<NBT in base64url>.<CRC-32 of all before it>`. Plugins store it, so it must stay readable. */
export function encodeRest(components: Compound): string {
  const body = `${FORMAT}.${DATA_VERSION}.${writeNbt({ value: components }).toString('base64url')}`;
  return `${body}.${crc32(body).toString(16)}`;
}

export function decodeRest(rest: unknown): Compound {
  const refusal = (problem: string) => new TaskError(`An item's meta.rest ${problem}`);
  const damaged = () => refusal('is damaged. Pass it on exactly as it was read, or leave it out');
  if (typeof rest !== 'string') throw damaged();
  if (rest.length > MAX_REST_LENGTH) throw refusal(`has ${rest.length} characters; the limit is ${MAX_REST_LENGTH}`);
  const end = rest.lastIndexOf('.');
  if (end < 0 || crc32(rest.slice(0, end)).toString(16) !== rest.slice(end + 1)) throw damaged();
  const [format, dataVersion, nbt = ''] = rest.split('.', 3);
  if (Number(format) > FORMAT || Number(dataVersion) > DATA_VERSION) throw refusal('is from a newer version of Yeow');
  try {
    const root = readNbt(Buffer.from(nbt, 'base64url'));
    if (depthOf(root) > MAX_REST_DEPTH) throw refusal(`is nested more than ${MAX_REST_DEPTH} deep`);
    return upgradeComponents(root.value, Number(dataVersion));
  } catch (error) {
    throw error instanceof NbtError ? damaged() : error;
  }
}

function depthOf(nested: Tag): number {
  let children: (Tag | undefined)[];
  if (nested.type === 'compound') children = Object.values(nested.value);
  else if (nested.type === 'list')
    children = nested.value.value.map((value) => ({ type: nested.value.type, value }) as Tag);
  else return 0;
  return 1 + children.reduce((deepest, child) => Math.max(deepest, child ? depthOf(child) : 0), 0);
}
