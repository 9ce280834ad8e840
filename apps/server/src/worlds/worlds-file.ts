import type { WorldPlan } from '@yeow/engine';
import { type Item, readOrCreate, YamlFile } from '../folder/index.ts';

const FILE = 'worlds.yml';

const DEFAULT_TEXT = `# The worlds to load beside the main one, each from the folder of its name.
# The keys under a name count only when that world does not exist yet, and is made.
version: 1

worlds:
  # lobby:
  # plots:
  #   terrain: flat          # flat, void or noise
  #   layers: [bedrock, 3 dirt, grass_block]
  #   biome: meadow
  #   environment: normal    # normal, nether or the_end
  # hills:
  #   terrain: noise
  #   seed: 42
`;

/** Reads `worlds.yml`, creating it if it is missing. A mistake rejects with a `StartError` that names its line. */
export async function readWorldPlans(dir: string): Promise<WorldPlan[]> {
  const yaml = new YamlFile(FILE, await readOrCreate(dir, FILE, DEFAULT_TEXT));
  const { version, worlds } = yaml.fields(yaml.root, ['version', 'worlds']);
  if (version && yaml.text(version) !== '1') {
    throw yaml.error(version, 'this version of Yeow reads only "version: 1". Update Yeow, or correct the line.');
  }

  const text = (item: Item | undefined): string | undefined => (item && yaml.text(item)) || undefined;
  const oneOf = <Word extends string>(item: Item | undefined, ...words: Word[]): Word | undefined => {
    const written = text(item);
    const word = words.find((each) => each.toLowerCase() === written?.toLowerCase());
    if (!item || !written || word) return word;
    throw yaml.error(item, `${JSON.stringify(written)} is not one of ${words.join(', ').toLowerCase()}.`);
  };
  const layer = (item: Item): { block: string; height: number } => {
    const [, height = '1', block = ''] = /^(?:(\d+)\s*[*\s]\s*)?(.*)$/s.exec(yaml.text(item)) ?? [];
    return { block, height: Number(height) };
  };

  const names = new Map<Item, string>();
  const sections = yaml.byKey(worlds, (name, item) => {
    names.set(item, name);
    return name.toLowerCase();
  });
  return [...sections.values()].map((section) => {
    const fields = yaml.fields(section, ['terrain', 'layers', 'biome', 'seed', 'environment']);
    const layers = yaml.list(fields.layers).map(layer);
    return {
      name: names.get(section) as string,
      terrain: oneOf(fields.terrain, 'flat', 'void', 'noise'),
      layers: layers.length > 0 ? layers : undefined,
      biome: text(fields.biome),
      seed: text(fields.seed),
      environment: oneOf(fields.environment, 'NORMAL', 'NETHER', 'THE_END'),
    };
  });
}
