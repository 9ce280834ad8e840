import { Ajv, type ValidateFunction } from 'ajv';
import { parseJson } from './json.ts';
import { PackageError } from './package-error.ts';

/** What the runtime reads of `yeow.json`. Every other field is a build setting. */
export interface Manifest {
  name: string;
  version: string;
  author: string;
  computedPermissions: string[];
  native: unknown[];
  /** Plugins that must run before this one can. */
  depends?: string[];
  /** Plugins that start before this one, if they are there. */
  softDepends?: string[];
}

const pluginNames = {
  type: 'array',
  items: { type: 'string', minLength: 1, maxLength: 64 },
  maxItems: 256,
  description: 'a list of up to 256 plugin names, such as ["economy"]',
};

export const manifestFields = {
  name: {
    type: 'string',
    // The name becomes a folder and a command namespace, on any system.
    pattern: '^[\\p{L}\\p{N}_]([\\p{L}\\p{M}\\p{N}_.-]*[\\p{L}\\p{M}\\p{N}_-])?$',
    maxLength: 64,
    description: 'up to 64 letters, digits, "_", "-" and inner dots, starting with a letter, digit or "_"',
  },
  version: { type: 'string', default: '', description: 'text in quotes, such as "1.0.0"' },
  author: { type: 'string', default: '', description: 'text in quotes' },
  computedPermissions: {
    type: 'array',
    items: { type: 'string' },
    default: [],
    description: 'a list of permission nodes, such as ["http:*"]',
  },
  native: { type: 'array', default: [], description: 'a list' },
  depends: pluginNames,
  softDepends: pluginNames,
};

export const reservedNames = [
  { pattern: /^yeow$/i, owner: 'the server' },
  { pattern: /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i, owner: 'Windows, as a device name' },
];

// Compiled on import, so that loading a plugin on a running server does not pay for it.
const isManifest: ValidateFunction<Manifest> = new Ajv({ useDefaults: true }).compile<Manifest>({
  type: 'object',
  required: ['name'],
  properties: manifestFields,
});

/** Checks the text of a `yeow.json`. `file` is the package or project folder that holds it, for messages. */
export function parseManifest(text: string, file: string, manifestName = 'yeow.json'): Manifest {
  const refuse = (problem: string): PackageError => new PackageError(`${file}: ${manifestName} ${problem}`);

  let json: unknown;
  try {
    json = parseJson(text);
  } catch (error) {
    throw refuse(`is not valid JSON: ${(error as Error).message}. Correct it and build the plugin again.`);
  }

  if (!isManifest(json)) {
    const [mistake] = isManifest.errors ?? [];
    if (mistake?.keyword === 'required') throw refuse('has no "name". Add one, such as "name": "homes".');
    const field = mistake?.instancePath.split('/')[1] as keyof Manifest | undefined;
    if (field === undefined) throw refuse('must hold an object, such as { "name": "homes" }.');
    const found = JSON.stringify((json as Manifest)[field]).slice(0, 80);
    throw refuse(`has a bad "${field}": ${found}. Make it ${manifestFields[field].description}.`);
  }

  const { name, version, author, computedPermissions, native, depends, softDepends } = json;
  const reserved = reservedNames.find(({ pattern }) => pattern.test(name));
  if (reserved) throw refuse(`has the name "${name}", which is reserved for ${reserved.owner}. Choose another.`);
  return { name, version, author, computedPermissions, native, depends, softDepends };
}
