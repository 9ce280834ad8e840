import { join } from 'node:path';
import { ROOT } from './pages.ts';
import type { Fault, Sample } from './samples.ts';
import { Workbench } from './workbench.ts';

interface Report {
  readonly generalDiagnostics: { file: string; message: string; range: { start: { line: number } } }[];
}

const FRAGMENT_START = 'from yeow import Player\nasync def fragment(player: Player) -> None:';

/** Strict, since pyright checks nothing that is done with a parameter of unknown type, such as a handler's event. */
const CONFIG = {
  extends: join(ROOT, 'pyrightconfig.json'),
  include: ['samples'],
  executionEnvironments: [],
  reportUnusedFunction: false,
  reportUnusedVariable: false,
};

export async function checkPython(samples: readonly Sample[]): Promise<Fault[]> {
  using bench = new Workbench();
  for (const [index, sample] of samples.entries()) {
    const declarations = [
      'from yeow import system as system, world as world',
      ...sample.notes.map((note) => note.declarations),
    ].join('\n');
    const file = `samples/sample_${index}.py`;
    if (sample.isWhole) bench.place(sample, file, declarations, sample.code);
    else bench.place(sample, file, `${declarations}\n${FRAGMENT_START}`, sample.code.replace(/^/gm, '    '));
  }
  const project = bench.write('pyrightconfig.json', JSON.stringify(CONFIG));
  const report: Report = JSON.parse(await bench.run('pyright/index.js', '--project', project, '--outputjson'));
  return report.generalDiagnostics.map(({ file, range, message }) =>
    bench.faultAt(file, range.start.line + 1, message),
  );
}
