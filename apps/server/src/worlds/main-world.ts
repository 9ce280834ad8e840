import type { Log } from '@yeow/catalogue';
import type { WorldPlan } from '@yeow/engine';
import { Ajv } from 'ajv';
import { type Settings, StartError } from '../folder/index.ts';

/** What a flat world takes from `generator-settings`. */
type FlatSettings = Pick<WorldPlan, 'layers' | 'biome'>;

const FLAT_SETTINGS = {
  type: 'object',
  properties: {
    biome: { type: 'string' },
    layers: {
      type: 'array',
      items: {
        type: 'object',
        required: ['block', 'height'],
        properties: { block: { type: 'string' }, height: { type: 'integer', minimum: 0, maximum: 384 } },
      },
    },
  },
};
const EXAMPLE = '{"layers": [{"block": "stone", "height": 3}], "biome": "plains"}';

/** How `server.properties` has the main world made, if it is missing. */
export function mainWorldPlan(settings: Settings, exists: boolean, log: Log): Omit<WorldPlan, 'name'> {
  const { 'level-type': type, 'level-seed': seed, 'level-name': name } = settings;
  if (exists) return {};
  if (type === 'noise') return { terrain: type, seed };
  if (type !== 'flat' && type !== 'void') {
    log.warn(`There is no world in ${name}/, and vanilla's "${type}" terrain is not built. It gets noise terrain.`);
    return { terrain: 'noise', seed };
  }
  const { layers, biome } = readFlatSettings(settings['generator-settings']);
  return { terrain: type, seed, biome, layers: type === 'flat' ? layers : undefined };
}

function readFlatSettings(text: string): FlatSettings {
  if (/^\s*(\{\s*\})?\s*$/.test(text)) return {};
  const ajv = new Ajv();
  try {
    const parsed: unknown = JSON.parse(text);
    if (ajv.validate<FlatSettings>(FLAT_SETTINGS, parsed)) return parsed as FlatSettings;
    throw new Error(ajv.errorsText(ajv.errors, { dataVar: 'it' }));
  } catch (error) {
    const problem = (error as Error).message;
    throw new StartError(`server.properties: generator-settings must be JSON such as ${EXAMPLE} (${problem}).`);
  }
}
