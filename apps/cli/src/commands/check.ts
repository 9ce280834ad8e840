import type { Command } from 'commander';
import type { ServerFolder } from '../check/index.ts';
import { exitOn } from '../exit-on.ts';
import { withProgress } from '../terminal/progress.ts';
import { examples } from './examples.ts';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('show what a plugin may do, and whether it would load, without running it')
    .argument('<zip>', "the plugin's .yeow.zip")
    .option('--dir <folder>', "also check it against this server's plugins and approvals; nothing is changed")
    .option('--json', 'print the report as JSON')
    .addHelpText('after', '\nIt exits 0 if the plugin would load, and 1 if not.')
    .addHelpText(
      'after',
      examples(
        ['yeow check homes-1.0.0.yeow.zip', 'see what it asks for'],
        ['yeow check homes-1.0.0.yeow.zip --dir server', 'see whether it would load there'],
      ),
    )
    .action(checkCommand);
}

async function checkCommand(zip: string, { dir, json }: { dir?: string; json?: boolean }): Promise<void> {
  const { PackageError } = await import('@yeow/fs-assets');
  const { checkZip, reportAsJson, reportAsText } = await import('../check/index.ts');
  const server = dir === undefined ? undefined : await serverAt(dir);
  const report = await withProgress('Checking', (step) => checkZip(zip, server, step)).catch(exitOn(PackageError));
  console.log(json ? reportAsJson(report) : reportAsText(report, server !== undefined));
  if (!report.wouldLoad) process.exitCode = 1;
}

async function serverAt(dir: string): Promise<ServerFolder> {
  const { entriesOfServerFolder, reviewSettings, StartError } = await import('@yeow/server');
  await entriesOfServerFolder(dir).catch(exitOn(StartError));
  const { settings, mistakes } = await reviewSettings(dir, []);
  if (mistakes.length > 0) console.error(`${dir}: warning: its settings have mistakes, which "yeow doctor" lists.`);
  return { dir, requiresApproval: settings['native-service-require-approval'] };
}
