import { type Command, InvalidArgumentError, Option } from 'commander';
import { examples } from './examples.ts';
import { asServer, type ServerFlags, withSettingFlags } from './serve.ts';

interface DevFlags extends ServerFlags {
  dir?: string;
  inspect?: number;
}

export function addDev(program: Command): void {
  const command = program
    .command('dev')
    .description('run a project on a local server, and reload it on each save')
    .argument('[project]', 'a folder with yeow.json and src/index.ts, or with scripts/', '.')
    .option('--dir <folder>', 'the server folder (default: .yeow/dev in the project)');
  withSettingFlags(command)
    .addOption(
      new Option('--inspect [port]', 'let a debugger attach, on 127.0.0.1').preset('9229').argParser(parsePort),
    )
    .addHelpText(
      'after',
      examples(
        ['yeow dev', 'run the project in this folder'],
        ['yeow dev homes --inspect', 'run the project homes, with breakpoints'],
      ),
    )
    .action(devCommand);
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Give a port from 0 to 65535, or none. A project goes before --inspect.');
}

async function devCommand(projectDir: string, { dir, inspect, ...flags }: DevFlags): Promise<void> {
  const { develop } = await import('../dev/index.ts');
  await asServer(flags, (options) => develop({ ...options, projectDir, serverDir: dir, inspectorPort: inspect }));
}
