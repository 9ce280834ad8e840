import type { Command } from 'commander';

export function addTest(program: Command): void {
  program
    .command('test', { hidden: true })
    .allowUnknownOption()
    .allowExcessArguments()
    .action(() => program.error('"yeow test" is not built in this version. See "yeow --help" for what is.'));
}
