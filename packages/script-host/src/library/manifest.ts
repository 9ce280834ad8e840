import { dirname, join } from 'node:path';
import { evaluate, parse } from '@humanwhocodes/momoa';
import { messageOf, ScriptFault } from './fault.ts';
import { FileFinder } from './file-finder.ts';
import { isJavaScript, isWithin } from './names.ts';
import { SourceReader } from './source-text.ts';

/** The entry that a Bedrock pack's manifest names, or `undefined` if the pack has no script. */
export async function packEntry(manifestPath: string, name: string): Promise<string | undefined> {
  const modules = fieldOf(parseManifest(await new SourceReader().read(manifestPath, name), name), 'modules') ?? [];
  if (!Array.isArray(modules)) throw new ScriptFault(`${name}: "modules" must be a list, in [ and ].`);
  const scripts = modules.filter((module) => /^(?:java)?script$/i.test(String(fieldOf(module, 'type'))));
  if (scripts.length === 0) return undefined;
  if (scripts.length > 1) throw new ScriptFault(`${name}: ${scripts.length} modules are of type "script". Keep one.`);

  const entry = fieldOf(scripts[0], 'entry');
  if (typeof entry !== 'string' || entry === '') {
    throw new ScriptFault(`${name}: the script module has no "entry". Add one, such as "entry": "scripts/main.js".`);
  }
  const pack = dirname(manifestPath);
  const finder = new FileFinder();
  for (const folder of [pack, join(pack, 'scripts')]) {
    const found = await finder.find(join(folder, entry.replaceAll('\\', '/')));
    if (found && isJavaScript(found) && isWithin(pack, found)) return found;
  }
  throw new ScriptFault(
    `${name}: the entry ${JSON.stringify(entry)} is no .js or .ts file in the pack. Check the path.`,
  );
}

function parseManifest(text: string, name: string): unknown {
  try {
    return evaluate(parse(text, { mode: 'jsonc', allowTrailingCommas: true }));
  } catch (error) {
    const [, cause, place] = /^(.*) \((\d+:\d+)\)$/s.exec(messageOf(error)) ?? [];
    throw new ScriptFault(`${name}${place ? `:${place}` : ''}: this is not JSON. ${cause ?? messageOf(error)}`);
  }
}

const fieldOf = (value: unknown, key: string): unknown => Reflect.get(Object(value), key);
