import { createHash } from 'node:crypto';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { PackageError, parseJson } from '@yeow/fs-assets';
import { type Declarations, readDeclarations } from './declarations.ts';

/** The project, or an npm package whose code it uses. */
export interface Contributor extends Declarations {
  /** As messages name it. */
  readonly label: string;
  /** Its real path. */
  readonly dir: string;
  /** Its namespace in the zip: `assets/<id>`. */
  readonly assetsFolder: string;
  /** What its source files are called in a stack trace, before their path in it. */
  readonly sourcePrefix: string;
}

/** What Yeow 0.5 has in place of `yeow.json`. */
export const LEGACY_MANIFEST = 'yeow.config.json';
export const MANIFESTS = ['yeow.json', LEGACY_MANIFEST];
const YEOW_MODULES = ['@yeow/api', 'yeow-api', 'yeow-dev'];

export function manifestIn(dir: string): string | undefined {
  return MANIFESTS.find((file) => existsSync(join(dir, file)));
}

/** The id depends on `identity` alone, so that it is the same wherever and whenever a plugin is built. */
export function assetsFolderOf(identity: string): string {
  return `assets/${createHash('sha256').update(identity).digest('hex').slice(0, 8)}`;
}

export function isWithin(dir: string, path: string): boolean {
  const way = relative(dir, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Tells which package a file belongs to, and keeps those that are written for Yeow. */
export class Contributors<Own extends Contributor = Contributor> {
  project: Own;
  readonly #ownerOfFolder = new Map<string, Contributor>();
  readonly #manifestFolders = new Set<string>();
  readonly #libraries = new Set<Contributor>();

  constructor(project: Own) {
    this.project = project;
  }

  /** Each build starts with the project's `dependencies`. Other packages are found as the bundler reaches their files. */
  startOver(project: Own): void {
    this.project = project;
    this.#ownerOfFolder.clear();
    this.#manifestFolders.clear();
    this.#libraries.clear();
    const ownManifest = join(project.dir, 'package.json');
    for (const name of Object.keys(Object(readObject(project.dir, 'package.json').dependencies))) {
      const places = createRequire(ownManifest).resolve.paths(name) ?? [];
      const installed = places.map((place) => join(place, name, 'package.json')).find(existsSync);
      if (installed) this.ownerOf(realpathSync(installed));
    }
  }

  /** The project, and then its Yeow libraries in an order that does not depend on how they were found. */
  get all(): Contributor[] {
    return [this.project, ...[...this.#libraries].sort((a, b) => (a.label < b.label ? -1 : 1))];
  }

  /** Those of `all`, and of any library whose manifest was refused. */
  get folders(): string[] {
    return [...this.all.map(({ dir }) => dir), ...this.#manifestFolders];
  }

  ownerOf(file: string): Contributor {
    const dir = dirname(file);
    if (!isAbsolute(file) || dir === file || dir === this.project.dir) return this.project;
    const owner = this.#ownerOfFolder.get(dir) ?? this.#packageAt(dir) ?? this.ownerOf(dir);
    this.#ownerOfFolder.set(dir, owner);
    return owner;
  }

  /** The owner of a file that imports Yeow, which makes it a Yeow library whatever its `package.json` says. */
  enlist(file: string): Contributor {
    const owner = this.ownerOf(file);
    if (owner !== this.project) this.#libraries.add(owner);
    return owner;
  }

  /** A name for a source file that tells nothing of where the project or its packages are on disk. */
  nameOf(file: string): string {
    const { dir, sourcePrefix } = this.ownerOf(file);
    // A library's own source map may name files on its author's machine.
    if (!isWithin(dir, file) && !existsSync(file)) return basename(file);
    return sourcePrefix + relative(dir, file).replaceAll(sep, '/');
  }

  #packageAt(dir: string): Contributor | undefined {
    const manifest = manifestIn(dir);
    // A workspace or a plugin around the project is not one of its dependencies, but a library around its example is.
    if (isWithin(dir, this.project.dir) && (!manifest || 'name' in readObject(dir, manifest))) return undefined;
    const { name, version = '0.0.0', ...fields } = readObject(dir, 'package.json');
    // A `package.json` without a name only sets the module type of a folder.
    if (typeof name !== 'string') return undefined;
    if (manifest) this.#manifestFolders.add(dir);
    const label = `${name}@${version}`;
    const found: Contributor = {
      label,
      dir,
      assetsFolder: assetsFolderOf(label),
      sourcePrefix: `${name}/`,
      ...(manifest ? readDeclarations(readObject(dir, manifest), dir, manifest) : { permissions: [], native: [] }),
    };
    const needs = { ...Object(fields.dependencies), ...Object(fields.peerDependencies) };
    if (manifest || YEOW_MODULES.some((module) => module in needs)) this.#libraries.add(found);
    return found;
  }
}

/** Empty if there is no such file. */
function readObject(dir: string, file: string): Record<string, unknown> {
  if (!existsSync(join(dir, file))) return {};
  try {
    return Object(parseJson(readFileSync(join(dir, file), 'utf8')));
  } catch (error) {
    throw new PackageError(
      `${dir}: cannot read ${file}: ${(error as Error).message}. Correct it, or install it again.`,
    );
  }
}
