import { isObject, type JsonObject } from '@yeow/frames';
import type { Assets } from '@yeow/fs-assets/files';
import type { Arguments } from '../fs/arguments.ts';
import { readWhole, replaceFile } from '../fs/files.ts';
import { type Places, statOf } from '../fs/places.ts';
import type { Job } from '../fs/queue.ts';
import { ConfigDocument, type Format } from './document.ts';
import { withDefaults } from './merge.ts';
import { check, schemaOf } from './schema.ts';

const MAX_CONFIG_MIB = 1;

/** A config as one frame describes it. Nothing is kept between frames: the file on disk is the only state. */
export class ConfigFile {
  readonly path: string;
  readonly #places: Places;
  readonly #format: Format;
  readonly #defaults: JsonObject;
  readonly #schema: JsonObject;
  /** What the file holds on the first run. */
  readonly #template: Buffer;

  constructor(args: Arguments, places: Places, assets: Assets) {
    this.path = args.path();
    this.#places = places;
    if (!/\.(ya?ml|json)$/i.test(this.path)) throw args.mistake('path', 'a name that ends in .yml, .yaml or .json');
    this.#format = /\.json$/i.test(this.path) ? 'json' : 'yaml';
    const given = sectionOf(args, 'defaults') ?? {};
    const asset = args.has('asset') ? args.path('asset') : undefined;
    this.#template = asset === undefined ? this.#parse(Buffer.alloc(0)).withChanges(given, {}) : assets.read(asset);
    const template = this.#parse(this.#template, asset);
    this.#defaults = withDefaults(template.value, given) as JsonObject;
    this.#schema = sectionOf(args, 'schema') ?? schemaOf(this.#defaults);
  }

  /** A new file is written before it is checked, so that an operator has one in which to put what is missing. */
  *load(): Job<JsonObject> {
    if (!statOf(this.#locate('look'))) yield* replaceFile(this.#locate('change'), [this.#template]);
    const document = this.#parse(yield* readWhole(this.#locate('read'), MAX_CONFIG_MIB));
    return this.#valueOf(document, (keys) => document.placeOf(keys));
  }

  /** Changes the file as it is now, so that what an operator has edited since it was loaded stays. */
  *save(changes: JsonObject): Job<JsonObject> {
    const real = this.#locate('change');
    const old = this.#parse(statOf(real) ? yield* readWhole(real, MAX_CONFIG_MIB) : this.#template);
    const bytes = old.withChanges(changes, withDefaults(old.value, this.#defaults, this.#schema) as JsonObject);
    const value = this.#valueOf(this.#parse(bytes), (keys) => `${old.placeOf(keys)} (not saved)`);
    yield* replaceFile(real, [bytes]);
    return value;
  }

  #valueOf(document: ConfigDocument, placeOf: (keys: readonly string[]) => string): JsonObject {
    const value = withDefaults(document.value, this.#defaults, this.#schema);
    check(value, this.#schema, placeOf);
    return value as JsonObject;
  }

  #parse(bytes: Buffer, name = this.path): ConfigDocument {
    if (bytes.length > MAX_CONFIG_MIB * 2 ** 20) {
      throw new Error(`${name}: over the limit of ${MAX_CONFIG_MIB} MiB for a config. Keep data in a file of its own.`);
    }
    return new ConfigDocument(name, this.#format, bytes);
  }

  #locate(use: 'look' | 'read' | 'change'): string {
    return this.#places.locate('plugin', this.path, use);
  }
}

export function sectionOf(args: Arguments, key: string): JsonObject | undefined {
  const value = args.values[key];
  if (args.has(key) && !isObject(value)) throw args.mistake(key, 'an object');
  return isObject(value) ? value : undefined;
}
