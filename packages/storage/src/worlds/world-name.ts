import { StorageError } from '../storage-error.ts';

const MAX_NAME_LENGTH = 64;
const SERVER_FOLDERS = new Set(['plugins', 'logs', 'scripts']);
/** Windows takes these for devices, with any extension. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** The same for all spellings of one world's name. */
export const foldName = (name: string) => name.normalize().toLowerCase();

function faultOf(name: string): string | undefined {
  if (name.length === 0 || name.length > MAX_NAME_LENGTH) return `it must have 1 to ${MAX_NAME_LENGTH} characters`;
  if (/[/\\:*?"<>|\p{Cc}\p{Cs}]/u.test(name))
    return 'it must not hold a control character or any of / \\ : * ? " < > |';
  if (/^[. ]|[. ]$/.test(name)) return 'it must not start or end with a dot or a space';
  if (SERVER_FOLDERS.has(foldName(name))) return 'the server uses that folder';
  if (/\.(json|properties|ya?ml)$/i.test(name)) return "it ends like one of the server's files";
  if (DEVICE.test(name)) return 'Windows keeps it for a device';
  return undefined;
}

export const isWorldName = (name: string) => faultOf(name) === undefined;

/** A world's name is its folder's, on any system that the server folder is moved to. */
export function checkWorldName(name: string): void {
  const fault = faultOf(name);
  if (fault) throw new StorageError(`${JSON.stringify(name.slice(0, 80))} cannot name a world: ${fault}.`);
}
