import type { Command } from 'commander';

export function addDev(program: Command): void {
  program
    .command('dev', { hidden: true })
    .allowUnknownOption()
    .allowExcessArguments()
    .action(() => program.error('"yeow dev" is not built in this version. See "yeow --help" for what is.'));
}
