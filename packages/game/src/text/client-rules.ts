/** What a vanilla client checks while it decodes a component. A value that fails costs the player the connection. */
import { isIPv6 } from 'node:net';
import minecraftData from 'minecraft-data';
import { MINECRAFT_VERSION } from '../materials/materials.ts';

/** An NBT string has a 16-bit length, and a UTF-16 unit takes up to three bytes of it. */
const MAX_STRING_BYTES = 0xffff;
export const SAFE_STRING_LENGTH = Math.floor(MAX_STRING_BYTES / 3);

const { itemsByName, entitiesByName } = minecraftData(MINECRAFT_VERSION);

const WEB_URL = /^https?:\/\/(?<host>[^/?#]+)(?<path>[^?#]*)(?<query>[^#]*)#?(?<fragment>.*)$/is;

/** java.net.URI is stricter than a browser: it takes these ASCII marks, whole escapes, and printable non-ASCII. */
const NOT_IN_URI =
  /[^\w\-.!~*'();/?:@&=+$,%\u00a1-\uffff]|%(?![0-9a-fA-F]{2})|[\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/;

export function fitsString(text: string): boolean {
  if (text.length <= SAFE_STRING_LENGTH) return true;
  // Java gives NUL two bytes and each half of a surrogate pair three.
  return Buffer.byteLength(text.replace(/[\ud800-\udfff]/g, '\uffff').replaceAll('\0', '\x80')) <= MAX_STRING_BYTES;
}

/** Whether a client's chat box lets one type this. It takes neither `§` nor ASCII control characters. */
export function isTypeable(text: string): boolean {
  return !/[^ -~\u0080-\uffff]|§/.test(text);
}

export function isWebUrl(url: string): boolean {
  const { host, path, query = '', fragment = '' } = WEB_URL.exec(url)?.groups ?? {};
  if (host === undefined) return false;
  const address = /^\[([0-9a-f:]+)\](:\d{1,5})?$/i.exec(host)?.[1];
  // Brackets are allowed around an IPv6 host and after the path, and nowhere else.
  const parts = [address && isIPv6(address) ? '' : host, path, `${query}/${fragment}`.replace(/[[\]]/g, '/')];
  return !NOT_IN_URI.test(parts.join('/'));
}

export function isPage(page: string): boolean {
  return /^\+?\d+$/.test(page) && Number(page) >= 1 && Number(page) < 2 ** 31;
}

export function isColor(color: string): boolean {
  return !color.startsWith('#') || /^#[0-9a-f]{6}$/i.test(color);
}

export function isIdentifier(id: string): boolean {
  return /^([a-z0-9_.-]*:)?[a-z0-9_./-]+$/.test(id) && !id.startsWith('..:') && fitsString(id);
}

export function isItem(id: string): boolean {
  return vanillaName(id) !== 'air' && Object.hasOwn(itemsByName, vanillaName(id));
}

export function isEntityType(id: string): boolean {
  return Object.hasOwn(entitiesByName, vanillaName(id));
}

export function isUuid(uuid: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(uuid);
}

function vanillaName(id: string): string {
  return id.replace(/^minecraft:/, '');
}
