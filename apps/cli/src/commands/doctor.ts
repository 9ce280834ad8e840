import type { Command } from 'commander';

export function addDoctor(program: Command): void {
  program
    .command('doctor', { hidden: true })
    .allowUnknownOption()
    .allowExcessArguments()
    .action(() => program.error('"yeow doctor" is not built in this version. See "yeow --help" for what is.'));
}
