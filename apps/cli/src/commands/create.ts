import type { Command } from 'commander';

export function addCreate(program: Command): void {
  program
    .command('create', { hidden: true })
    .allowUnknownOption()
    .allowExcessArguments()
    .action(() => program.error('"yeow create" is not built in this version. See "yeow --help" for what is.'));
}
