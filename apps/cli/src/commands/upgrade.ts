import type { Command } from 'commander';
import { nextSteps } from '../create/next-steps.ts';
import { ProjectError } from '../create/project-error.ts';
import { exitOn } from '../exit-on.ts';
import { examples } from './examples.ts';

export function addUpgrade(program: Command): void {
  program
    .command('upgrade')
    .description("put this copy of Yeow into a project, in place of the one in the project's vendor folder")
    .argument('[dir]', 'the project, with its package.json', '.')
    .addHelpText('after', examples(['yeow upgrade homes', 'move the project homes to this Yeow']))
    .action(upgradeCommand);
}

async function upgradeCommand(dir: string): Promise<void> {
  const { packPackages } = await import('../create/vendor.ts');
  const { upgradeProject } = await import('../create/upgrade-project.ts');
  const hasChanged = await upgradeProject(dir, packPackages).catch(exitOn(ProjectError));
  console.log(
    hasChanged
      ? `The project now has this Yeow. Next:\n\n${nextSteps(dir, 'npm install', 'npm test')}`
      : 'The project has this Yeow already. For a newer one, install that, and run its "yeow upgrade".',
  );
}
