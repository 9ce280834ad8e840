import { spawnSync } from 'node:child_process';
import { globSync, mkdtempDisposableSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { readManifest } from '../manifest.ts';
import { LIBRARIES, type Library, ROOT } from './checkout.ts';

export interface Declarations {
  /** One `.d.ts` file, which holds all that it needs of other workspace packages. */
  readonly typings: string;
  /** The same without comments and in a fixed order, to be compared with an earlier one. */
  readonly report: string;
}

/** tsc declares each module, and API Extractor gathers what the library's exports lead to. */
export function declarationsOf(library: Library): Declarations {
  using scratch = mkdtempDisposableSync(join(tmpdir(), 'yeow-declarations-'));
  symlinkSync(join(ROOT, 'node_modules'), join(scratch.path, 'node_modules'), 'junction');
  const complaints = emit(library, scratch.path);
  extract(library, scratch.path);
  const read = (file: string): string => readFileSync(join(scratch.path, file), 'utf8');
  const typings = read('whole.d.ts');
  const [dangling] = /^import .* from '(?:\.|@yeow\/).*/m.exec(typings) ?? [];
  if (dangling) throw new Error(`The declarations of ${library} are not whole: ${dangling}\n${complaints}`);
  return { typings: `/// <reference lib="esnext" />\n${typings}`, report: withoutWording(read('report.api.md')) };
}

/** Gives what tsc says of the modules that it cannot declare, which matters only if the public API leads there. */
function emit(library: Library, dir: string): string {
  const tsconfig = {
    extends: join(ROOT, 'tsconfig.json'),
    compilerOptions: {
      noEmit: false,
      noCheck: true,
      declaration: true,
      emitDeclarationOnly: true,
      stripInternal: true,
      rootDir: ROOT,
      outDir: dir,
      // What it finds through node_modules, tsc does not declare.
      paths: workspacePaths(ROOT),
    },
    include: [join(ROOT, library, 'src/index.ts')],
  };
  writeFileSync(join(dir, 'tsconfig.json'), JSON.stringify(tsconfig));
  writeFileSync(
    join(dir, 'package.json'),
    JSON.stringify({ name: readManifest(join(ROOT, library)).name, type: 'module' }),
  );
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  return spawnSync(process.execPath, [tsc], { cwd: dir, encoding: 'utf8' }).stdout;
}

function extract(library: Library, dir: string): void {
  const entry = join(dir, library, 'src/index.d.ts');
  const compilerOptions = {
    module: 'nodenext',
    target: 'esnext',
    lib: ['esnext'],
    types: ['node'],
    // Else they are looked for from the working directory.
    typeRoots: [join(ROOT, 'node_modules/@types')],
    strict: true,
    skipLibCheck: true,
    paths: workspacePaths(dir),
  };
  const ignored = { logLevel: ExtractorLogLevel.None };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(dir, 'package.json'),
    configObject: {
      projectFolder: dir,
      mainEntryPointFilePath: entry,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: { files: [entry], compilerOptions },
      },
      dtsRollup: { enabled: true, untrimmedFilePath: join(dir, 'whole.d.ts') },
      apiReport: {
        enabled: true,
        reportFileName: 'report',
        reportFolder: dir,
        reportTempFolder: join(dir, 'temp'),
        // A type that is not exported still decides what callers may pass.
        includeForgottenExports: true,
      },
      // These are about release tags and TSDoc's grammar, which Yeow does not use.
      messages: { extractorMessageReporting: { default: ignored }, tsdocMessageReporting: { default: ignored } },
    },
  });
  const errors: string[] = [];
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback(message) {
      if (message.logLevel === ExtractorLogLevel.Error) errors.push(message.formatMessageWithLocation(dir));
      message.handled = true;
    },
  });
  if (errors.length > 0) throw new Error(`API Extractor cannot gather ${library}:\n${errors.join('\n')}`);
}

/** Leaves out what no caller can depend on. The catalogue's descriptions are among its types. */
function withoutWording(report: string): string {
  return report.replace(
    /^ *(\/\/ (@public|\(undocumented\)|\(No @packageDocumentation).*|(readonly )?doc: ['"`].*)\n/gm,
    '',
  );
}

/** Maps each import of an inner package to its module in `dir`, which has the checkout's layout. */
function workspacePaths(dir: string): Record<string, string[]> {
  const paths = globSync('packages/*', { cwd: ROOT, exclude: [...LIBRARIES] }).flatMap((folder) => {
    const { name, exports } = readManifest(join(ROOT, folder));
    const subpaths = Object.entries(typeof exports === 'string' ? { '.': exports } : { ...exports });
    return subpaths.map(([subpath, file]) => [
      name + subpath.slice(1),
      [join(dir, folder, file.replace(/\.ts$/, '.js'))],
    ]);
  });
  return Object.fromEntries(paths);
}
