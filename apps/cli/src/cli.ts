import { join, resolve } from 'node:path';
import { Command } from 'commander';
import product from '../../../package.json' with { type: 'json' };
import { exitOn } from './exit-on.ts';
import { preparePromptExit } from './prompt-exit.ts';

interface ServeOptions {
  dir: string;
  host?: string;
  port?: string;
  set?: string[];
}

/** What a server tells its supervisor, which passes it on to its own parent, if that has a channel to it. */
export type ServerNews =
  { readonly pid: number; readonly port: number } | { readonly isStopping: true } | { readonly isRaw: true };

const unbuiltCommands = ['create', 'dev', 'check', 'doctor', 'backup', 'restore'];

/** Runs one `yeow` command line. Each command imports what it needs, so that none pays for another's start-up. */
export async function runCli(args: readonly string[]): Promise<void> {
  const program = new Command('yeow').description(product.description).version(product.version);

  program
    .command('serve')
    .description('run a server, until "stop" on its console or Ctrl-C')
    .option('--dir <folder>', 'the server folder, created if missing', '.')
    .option('--host <address>', 'the address to listen on (overrides server-ip)')
    .option('--port <port>', 'the port to listen on; 0 picks a free one (overrides server-port)')
    .option('--set <key=value>', 'override a setting of either file; may be repeated', append)
    .action(serveCommand);

  program
    .command('build')
    .description('bundle a plugin project into <name>-<version>.yeow.zip')
    .argument('[dir]', 'the project, with yeow.json and src/index.ts', '.')
    .option('--out <folder>', 'where to write the zip (default: dist in the project)')
    .action(buildCommand);

  for (const name of unbuiltCommands) {
    program
      .command(name, { hidden: true })
      .helpOption(false)
      .allowUnknownOption()
      .allowExcessArguments()
      .action(() => program.error(`"yeow ${name}" is not built in this version. See "yeow --help" for what is.`));
  }

  await program.parseAsync(args, { from: 'user' });
}

function append(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

async function serveCommand({ dir, host, port, set = [] }: ServeOptions): Promise<void> {
  const overrides = [...set];
  if (host !== undefined) overrides.push(`server-ip=${host}`);
  if (port !== undefined) overrides.push(`server-port=${port}`);
  const { serve, StartError } = await import('@yeow/server');
  const exit = preparePromptExit();
  await serve({
    dir: resolve(dir),
    overrides,
    onListening: (boundPort) => tell({ pid: process.pid, port: boundPort }),
    onStopping: () => tell({ isStopping: true }),
    onRawMode: () => tell({ isRaw: true }),
  }).catch(exitOn(StartError));
  exit();
}

function tell(news: ServerNews): void {
  // With a callback, a supervisor that has gone is no error.
  process.send?.(news, () => {});
}

async function buildCommand(dir: string, { out = join(dir, 'dist') }: { out?: string }): Promise<void> {
  const { PackageError } = await import('@yeow/fs-assets');
  const { buildPlugin } = await import('./build/build-plugin.ts');
  console.log(await buildPlugin(dir, out).catch(exitOn(PackageError)));
}
