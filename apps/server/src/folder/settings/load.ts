import { closestMatch } from 'leven';
import { StartError } from '../start-error.ts';
import { readOrCreate } from '../text-file.ts';
import type { Settings } from './declarations.ts';
import { rulesFor } from './rules.ts';
import { runtimeConfig } from './runtime-config.ts';
import { serverProperties } from './server-properties.ts';
import { type Assignment, type Source, spell } from './source.ts';

const files = [serverProperties, runtimeConfig];
const maxProblemsShown = 20;

const commandLine: Source = {
  declarations: { ...serverProperties.declarations, ...runtimeConfig.declarations },
  inertKeys: serverProperties.inertKeys.union(runtimeConfig.inertKeys),
  on: { inertKey: 'warn', unknownKey: 'refuse', repeatedKey: 'accept' },
};

/** From a name in lower case to the key as it is declared. */
const aliases = new Map([
  ['port', 'server-port'],
  ...Object.keys(commandLine.declarations).map((key) => [key.toLowerCase(), key] as const),
]);

type Report = (outcome: Source['on']['unknownKey'], where: string, problem: string) => void;
type Chosen = Map<string, { value: unknown; where: string }>;

/**
 * Reads both settings files, creating those that are missing, then applies `overrides` (each `key=value`).
 * A `StartError` lists the mistakes together, so that one edit can fix them all.
 */
export async function loadSettings(
  dir: string,
  overrides: readonly string[],
): Promise<{ settings: Settings; warnings: string[] }> {
  const found: Record<'warn' | 'refuse', string[]> = { warn: [], refuse: [] };
  const report: Report = (outcome, where, problem) => {
    if (outcome !== 'accept') found[outcome].push(`${where}: ${problem}`);
  };

  const layers: Chosen[] = [];
  for (const file of files) {
    layers.push(choose(file, file.parse(await readOrCreate(dir, file.path, file.defaultText)), report));
  }
  layers.push(choose(commandLine, overrides.map(parseOverride), report));
  const chosen: Chosen = new Map(layers.flatMap((layer) => [...layer]));

  const settings = Object.fromEntries(
    Object.entries(commandLine.declarations).map(([key, declared]) => [
      key,
      chosen.get(key)?.value ?? declared.default,
    ]),
  ) as Settings;

  for (const { keys, outcome, check } of rulesFor(settings)) {
    const problem = check(settings);
    if (problem) report(outcome, keys.map((key) => chosen.get(key)?.where).find(Boolean) ?? 'defaults', problem);
  }

  if (found.refuse.length > 0) throw new StartError(shorten(found.refuse).join('\n'));
  return { settings, warnings: shorten(found.warn) };
}

function parseOverride(argument: string): Assignment {
  const where = `--set ${argument}`;
  const [, key, text] = /^([^=]+)=(.*)$/s.exec(argument) ?? [];
  if (key === undefined) throw new StartError(`${where}: expected key=value, such as --set view-distance=12.`);
  return { key, text, where };
}

/** The usable values among one source's assignments. */
function choose(source: Source, assignments: Assignment[], report: Report): Chosen {
  const chosen: Chosen = new Map();
  for (const { key: written, text, where } of assignments) {
    const name = written.trim().toLowerCase();
    const key = aliases.get(name) ?? name;
    const declaration = Object.hasOwn(source.declarations, key) ? source.declarations[key] : undefined;
    if (!declaration) {
      if (source.inertKeys.has(key)) report(source.on.inertKey, where, `${key} has no effect in this version.`);
      else report(source.on.unknownKey, where, `${quote(written)} is not a setting. ${suggest(key, source)}`);
      continue;
    }

    const value = text === undefined ? undefined : declaration.kind.read(text.trim());
    if (value === undefined) {
      const given = text === undefined ? 'a nested value' : quote(text);
      report('refuse', where, `${key} must be ${declaration.kind.expected}, not ${given}.`);
      continue;
    }

    const earlier = chosen.get(key);
    if (earlier && spell(earlier.value) !== spell(value)) {
      report(source.on.repeatedKey, where, `${key} replaces another value, set at ${earlier.where}. Keep only one.`);
    }
    chosen.set(key, { value, where });
  }
  return chosen;
}

function suggest(key: string, source: Source): string {
  const home = files.find(({ declarations }) => Object.hasOwn(declarations, key));
  if (home) return `Move it to ${home.path}.`;
  const known = [...Object.keys(source.declarations), ...source.inertKeys].map((name) => name.toLowerCase());
  const lastPart = (name: string): string => name.slice(name.lastIndexOf('.') + 1);
  // A key at the wrong indentation keeps its last part.
  const match = closestMatch(key, known, { maxDistance: 3 }) ?? known.find((name) => lastPart(name) === lastPart(key));
  return match ? `Did you mean ${aliases.get(match) ?? match}?` : 'Remove it, or see docs/settings.md.';
}

function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}...` : text);
}

function shorten(problems: string[]): string[] {
  const hidden = problems.length - maxProblemsShown;
  return hidden > 0 ? [...problems.slice(0, maxProblemsShown), `...and ${hidden} more.`] : problems;
}
