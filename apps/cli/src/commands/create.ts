import type { Command } from 'commander';
import { nextSteps } from '../create/next-steps.ts';
import { ProjectError } from '../create/project-error.ts';
import { requireRoom } from '../create/room.ts';
import { findTemplate, TEMPLATES } from '../create/templates.ts';
import { exitOn } from '../exit-on.ts';
import { examples } from './examples.ts';

interface CreateOptions {
  template?: string;
  yes?: boolean;
}

export function addCreate(program: Command): void {
  program
    .command('create')
    .description('start a plugin, library or script project')
    .argument('[dir]', 'a new or empty folder, which also names the project')
    .option('-t, --template <name>', TEMPLATES.map(({ name }) => name).join(', '))
    .option('-y, --yes', 'ask nothing: the defaults are a plugin, in my-plugin')
    .addHelpText(
      'after',
      examples(
        ['yeow create', 'ask what to make, and where'],
        ['yeow create homes --yes', 'make the plugin homes'],
        ['yeow create arena --template python', 'make a Python script'],
      ),
    )
    .action((dir: string | undefined, options: CreateOptions) =>
      createCommand(dir, options).catch(exitOn(ProjectError)),
    );
}

async function createCommand(givenDir: string | undefined, options: CreateOptions): Promise<void> {
  const given = options.template === undefined ? undefined : findTemplate(options.template);
  // Else the questions would be in vain.
  if (givenDir !== undefined) requireRoom(givenDir);

  const mayAsk = !options.yes && process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
  const prompts = mayAsk ? await import('../create/prompts.ts') : undefined;
  const template = given ?? (await prompts?.askTemplate()) ?? TEMPLATES[0];
  const dir = givenDir ?? (await prompts?.askFolder(template.defaultDir)) ?? template.defaultDir;
  requireRoom(dir);

  const { packPackages } = await import('../create/vendor.ts');
  const { createProject } = await import('../create/create-project.ts');
  const { name } = await createProject(dir, template, await packPackages());
  const steps = nextSteps(dir, 'npm install', 'npm test', 'npm run dev');
  console.log(`Created the ${template.title} project ${name}. Next:\n\n${steps}`);
}
