import { isBuiltin } from 'node:module';
import { dirname, isAbsolute, join, resolve, sep } from 'node:path';
import type { OnResolveArgs, OnResolveResult, PluginBuild } from 'esbuild';
import { FileFinder, followLinks, kindOf } from './file-finder.ts';
import { isWithin } from './names.ts';

/** The modules that a run provides. */
const PROVIDED = ['@yeow/script-api', '@minecraft/server', '@minecraft/server-ui'];

/** esbuild's namespace for them. */
export const PROVIDED_NAMESPACE = 'yeow';

/** Marks a request that this file has passed on to esbuild. */
const PASSED_ON = Symbol('passed on');

/**
 * Says which file an import means. esbuild's own rules would look in every folder up to the root, and obey the
 * package.json that they find there. They are only asked about a package that the script is known to have.
 */
export class Imports {
  readonly #finder = new FileFinder();
  readonly #homes: Set<string>;
  readonly #importRoot: string | undefined;
  /** Relative imports that led nowhere. */
  readonly missing = new Set<string>();

  /** `homes` are the real paths of the folders within which a node_modules counts. */
  constructor(homes: readonly string[], importRoot: string | undefined) {
    this.#homes = new Set(homes);
    this.#importRoot = importRoot;
  }

  async resolve(request: OnResolveArgs, build: PluginBuild): Promise<OnResolveResult | undefined> {
    const { path, resolveDir, pluginData } = request;
    if (pluginData === PASSED_ON) return undefined;
    if (PROVIDED.includes(path)) return { path, namespace: PROVIDED_NAMESPACE };

    if (/^\.\.?(?:\/|$)/.test(path) || isAbsolute(path)) {
      const file = await this.#finder.find(resolve(resolveDir, path));
      if (file) return { path: await followLinks(file) };
      this.missing.add(resolve(resolveDir, path));
      return refusal(`cannot find "${path}". Check the path.`);
    }
    const root = resolveDir.split(sep).includes('node_modules') ? undefined : this.#importRoot;
    const own = root && (await this.#finder.find(join(root, path)));
    if (own) return { path: await followLinks(own) };
    return (await this.#fromPackage(request, build)) ?? refusal(explainAbsence(path));
  }

  async #fromPackage(request: OnResolveArgs, build: PluginBuild): Promise<OnResolveResult | undefined> {
    const { path, kind, resolveDir } = request;
    const home = await this.#findPackage(path, resolveDir);
    if (home === undefined) return undefined;
    const found = await build.resolve(path, { kind, resolveDir, pluginData: PASSED_ON });
    if (!found.path || !isWithin(home, found.path)) {
      return refusal(`the installed package has no code for "${path}". Check the path.`);
    }
    this.#homes.add(home);
    return { path: found.path, sideEffects: found.sideEffects };
  }

  async #findPackage(path: string, from: string): Promise<string | undefined> {
    const name = /^(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? path;
    for (let folder = from; [...this.#homes].some((home) => isWithin(home, folder)); folder = dirname(folder)) {
      // `#name` is a package's name for a file of its own.
      const isPrivate = name.startsWith('#');
      const mark = isPrivate ? join(folder, 'package.json') : join(folder, 'node_modules', name);
      if (await kindOf(mark)) return isPrivate ? folder : followLinks(mark);
      if (folder === dirname(folder)) break;
    }
    return undefined;
  }
}

const refusal = (text: string): OnResolveResult => ({ errors: [{ text }] });

function explainAbsence(path: string): string {
  if (isBuiltin(path) || path.startsWith('node:')) {
    return `"${path}" is part of Node, which scripts cannot use. A plugin can, with the "node" permission.`;
  }
  const install = "install it with npm in the script's folder";
  if (path.startsWith('@minecraft/') || path.startsWith('@yeow/')) {
    return `"${path}" is not provided. Scripts have ${PROVIDED.join(', ')}. If it is a plain library, ${install}.`;
  }
  return `cannot find "${path}". Begin a file's path with ./, or, if it is a package, ${install}.`;
}
