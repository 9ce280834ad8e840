import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { Playtest, type Server, Unseen } from '../index.ts';
import { EXAMPLES, tour } from './tour.ts';

const USAGE = `Usage: npm run demo [-- --stay]

Two bots play against a temporary server with the example plugins.
  --stay  keep it running afterwards, with its console on standard input, until Ctrl-C`;

/** What a shell reports for a program that Ctrl-C has cut short. */
const INTERRUPTED = 130;

const status = await main(process.argv.slice(2));
// An interrupted tour may still be waiting for something, and standard input may be open.
process.stdout.write('', () => process.exit(status));

async function main(args: string[]): Promise<number> {
  let flags: { stay?: boolean; help?: boolean };
  try {
    flags = parseArgs({ args, options: { stay: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } } }).values;
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    return 1;
  }
  if (!flags.help) return demo(flags.stay ?? false);
  console.log(USAGE);
  return 0;
}

async function demo(stays: boolean): Promise<number> {
  const interruption = Promise.withResolvers<'interrupted'>();
  const interrupt = (): void => interruption.resolve('interrupted');
  // These stay until the process ends: one Ctrl-C arrives from the terminal, from npm and from the launcher.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, interrupt);
  process.stdout.on('error', interrupt);

  await using playtest = new Playtest();
  try {
    const server = await Promise.race([interruption.promise, play(playtest)]);
    if (server === 'interrupted') return INTERRUPTED;
    if (stays) await Promise.race([interruption.promise, handOver(server)]);
    await server[Symbol.asyncDispose]();
    const ending = await server.exited;
    if (ending !== 0) throw new Unseen(`The server ended with ${ending}:\n${server.log.lines.slice(-15).join('\n')}`);
    console.log('\nThe server has stopped cleanly.');
    return 0;
  } catch (error) {
    if (!(error instanceof Unseen)) throw error;
    console.error(`\nThe demo failed. ${error.message}`);
    return 1;
  }
}

async function play(playtest: Playtest): Promise<Server> {
  console.log(`Building the examples, and starting a server in ${playtest.dir}`);
  await playtest.install(...EXAMPLES);
  const server = playtest.serve({ 'view-distance': 4 });
  await tour(server);
  return server;
}

/** Gives the user the console, until the server stops. */
async function handOver(server: Server): Promise<void> {
  const { host, port, version } = await server.ready();
  using _echo = server.log.follow(console.log);
  using input = createInterface({ input: process.stdin });
  input.on('line', (line) => server.type(line));
  console.log(`\nJoin ${host}:${port} with Minecraft ${version}. This is the server's console; Ctrl-C stops it.`);
  await server.exited;
}
