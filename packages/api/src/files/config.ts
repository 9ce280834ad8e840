import { ask } from '../channels.ts';
import type { ConfigChanges, ConfigOf, ConfigSchema } from './config-types.ts';

/** Where a config's defaults come from. With both, the asset's values come first. */
export interface ConfigOptions<Defaults = object> {
  /** An asset, from `getAssetsPath`. On the first run it is copied as it is, comments included. */
  readonly asset?: string;
  /** Defaults in code. Without an asset, the first run writes them out. */
  readonly defaults?: Defaults;
}

/** A config file that has been read and checked. */
export interface Config<Value> {
  /** The settings, with defaults for the keys that the file lacks. `reload` and `save` replace this object. */
  readonly value: Value;
  /** Reads the file again. If it has a mistake, this rejects and `value` stays as it was. */
  reload(): Promise<Value>;
  /**
   * Changes some keys of the file as it now is, and keeps the rest and its comments. If the file does not parse, or the
   * result would break the schema, this rejects and the file stays as it was.
   */
  save(changes: ConfigChanges<Value>): Promise<Value>;
}

/**
 * Loads a `.yml`, `.yaml` or `.json` file of the data folder, checked against a schema and typed by it. A mistake
 * rejects, naming the file, line and key.
 *
 * @example
 * const config = await loadConfig('config.yml', {
 *   asset: getAssetsPath('config.yml'),
 *   schema: { type: 'object', properties: { maxHomes: { type: 'integer', minimum: 1 } } },
 * });
 * await config.save({ maxHomes: config.value.maxHomes + 1 });
 */
export function loadConfig<const Schema extends ConfigSchema>(
  path: string,
  options: ConfigOptions & { readonly schema: Schema },
): Promise<Config<ConfigOf<Schema>>>;
/**
 * Loads a `.yml`, `.yaml` or `.json` file of the data folder. Each value must have the type of its default. A mistake
 * rejects, naming the file, line and key.
 *
 * @example
 * const config = await loadConfig('config.yml', { defaults: { greeting: 'Hello', maxHomes: 3 } });
 * log.info(config.value.greeting);
 */
export function loadConfig<Value extends object = Record<string, unknown>>(
  path: string,
  options?: ConfigOptions<Value>,
): Promise<Config<Value>>;
export async function loadConfig(path: string, options?: ConfigOptions): Promise<Config<unknown>> {
  async function update(operation: 'load' | 'save', changes?: unknown): Promise<unknown> {
    // It would be sent as null, which removes the key.
    JSON.stringify(changes, (key, value) => {
      if (typeof value !== 'number' || Number.isFinite(value)) return value;
      throw new RangeError(`${path} was not saved: "${key}" is ${value}.`);
    });
    config.value = (await ask<{ value: unknown }>('config', operation, { ...options, path, changes })).value;
    return config.value;
  }
  const config = {
    value: undefined as unknown,
    reload: () => update('load'),
    save: (changes: unknown) => update('save', changes),
  };
  await config.reload();
  return config;
}
