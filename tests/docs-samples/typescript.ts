import { join, posix } from 'node:path';
import { ROOT } from './pages.ts';
import type { Fault, Sample } from './samples.ts';
import { Workbench } from './workbench.ts';

const API = join(ROOT, 'packages/api/src/index.ts');
const KIT = join(ROOT, 'packages/testing/src/index.ts');

interface Kind {
  /** The globals of the place where such code runs. */
  readonly globals: { readonly files?: string[]; readonly types?: string[] };
  /** What a fragment may use without importing it: by module, the file whose exports those are. */
  readonly modules: Record<string, string>;
  /** And its free variables, with their types. */
  readonly variables: Record<string, string>;
}

export const KINDS: Record<string, Kind> = {
  plugin: {
    globals: { files: [join(ROOT, 'packages/api/globals.d.ts')] },
    modules: { '@yeow/api': API },
    variables: {
      player: "import('@yeow/api').Player",
      world: "import('@yeow/api').World",
      location: "import('@yeow/api').WorldLocation",
    },
  },
  script: {
    globals: { files: [join(ROOT, 'packages/script-api/script-api.d.ts')] },
    modules: {},
    variables: { player: "import('@yeow/script-api').Player" },
  },
  test: { globals: { types: ['node'] }, modules: { vitest: 'vitest', '@yeow/testing': KIT }, variables: {} },
};

function kindOf({ notes, code, language }: Sample): string {
  const stated = notes.findLast((note) => note.kind)?.kind;
  if (stated) return stated;
  if (/ from '(vitest|@yeow\/testing|node:)/.test(code)) return 'test';
  if (/ from '(@yeow\/script-api|@minecraft\/)/.test(code)) return 'script';
  return language === 'ts' || code.includes(" from '@yeow/api'") ? 'plugin' : 'script';
}

/** A module with all that a kind's fragments get, and the names that it exports. */
async function preludeOf({ modules, variables }: Kind): Promise<{ source: string; names: string[] }> {
  const exported = await Promise.all(Object.values(modules).map(async (file) => Object.keys(await import(file))));
  const source = [
    ...Object.keys(modules).map((name) => `export * from '${name}';`),
    ...Object.entries(variables).map(([name, type]) => `export declare const ${name}: ${type};`),
  ].join('\n');
  return { source, names: [...exported.flat(), ...Object.keys(variables)].filter((name) => name !== 'default') };
}

/** A sample that starts with `// src/course.ts` is that file for the others of its page. */
const pathOf = ({ code }: Sample): string | undefined => /^\/\/ ([\w/.-]+\.[jt]s)\n/.exec(code)?.[1];

function fileOf(sample: Sample, all: readonly Sample[]): string {
  const path = pathOf(sample) ?? '';
  const isLast = all.findLast((other) => other.page === sample.page && pathOf(other) === path) === sample;
  return posix.join(sample.page, isLast ? path : `${posix.dirname(path)}/line-${sample.line}.${sample.language}`);
}

async function compile(bench: Workbench, name: string, kind: Kind, all: readonly Sample[]): Promise<Fault[]> {
  const { source, names } = await preludeOf(kind);
  const prelude = bench.write(`${name}.ts`, source);
  const files = all
    .filter((sample) => kindOf(sample) === name)
    .map((sample) => {
      const declarations = sample.notes.map((note) => note.declarations).join('\n');
      if (sample.isWhole) return bench.place(sample, fileOf(sample, all), declarations, sample.code);
      const given = names.filter((one) => !new RegExp(`(const|let|function) ${one}\\b`).test(declarations));
      const before = `import { ${given.join()} } from ${JSON.stringify(prelude)};\n${declarations}\nasync () => {`;
      return bench.place(sample, fileOf(sample, all), before, `${sample.code}};`);
    });
  const config = {
    extends: join(ROOT, 'packages/api/tsconfig.plugin.json'),
    compilerOptions: {
      checkJs: true,
      // As in a created project, where a reader pastes the sample.
      noUncheckedIndexedAccess: true,
      types: kind.globals.types ?? [],
      paths: { '@yeow/api': [API], '@yeow/testing': [KIT], 'yeow-dev': [join(ROOT, 'packages/api/yeow-dev.d.ts')] },
    },
    files: [prelude, ...(kind.globals.files ?? []), ...files],
    include: [],
  };
  const project = bench.write(`${name}.json`, JSON.stringify(config));
  const output = await bench.run('typescript/bin/tsc', '--project', project, '--pretty', 'false');
  return (output.match(/^\S.*(\n .*)*/gm) ?? []).map((report) => {
    const [, file = '', line = '', message = report] = /^(.*?)\((\d+),\d+\): error (.*)/s.exec(report) ?? [];
    return bench.faultAt(file, Number(line), message);
  });
}

/** One run of the compiler for each kind, since their globals differ. */
export async function checkTypeScript(samples: readonly Sample[]): Promise<Fault[]> {
  using bench = new Workbench();
  const runs = Object.entries(KINDS).map(([name, kind]) => compile(bench, name, kind, samples));
  await Promise.allSettled(runs);
  return (await Promise.all(runs)).flat();
}
