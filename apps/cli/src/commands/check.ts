import type { Command } from 'commander';

export function addCheck(program: Command): void {
  program
    .command('check', { hidden: true })
    .allowUnknownOption()
    .allowExcessArguments()
    .action(() => program.error('"yeow check" is not built in this version. See "yeow --help" for what is.'));
}
