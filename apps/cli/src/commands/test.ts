import { findPackageJSON } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Command } from 'commander';
import { fail } from '../../bin/child.js';
import { examples } from './examples.ts';

export function addTest(program: Command): void {
  program
    .command('test')
    .description("run the project's tests with its own vitest, on the Node that Yeow uses")
    .argument('[arguments...]', 'filters and options for "vitest run"')
    .allowUnknownOption()
    .addHelpText(
      'after',
      examples(
        ['yeow test', 'run every test once'],
        ['yeow test --watch', 'run them again on each save'],
        ['yeow test -t "greets"', 'run those whose name has this text'],
      ),
    )
    .action(testCommand);
}

async function testCommand(args: string[]): Promise<void> {
  const vitest = findVitest();
  process.argv = [process.execPath, vitest, 'run', ...args];
  await import(pathToFileURL(vitest).href);
}

function findVitest(): string {
  try {
    return join(findPackageJSON('vitest', resolve('package.json')) as string, '../vitest.mjs');
  } catch {
    return fail(
      `vitest is not installed in ${process.cwd()}. In a project from "yeow create", run "npm install". ` +
        'In any other, "npm install --save-dev vitest".',
    );
  }
}
