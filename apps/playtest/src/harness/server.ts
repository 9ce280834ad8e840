import { Player } from './player.ts';
import { YeowProcess } from './yeow-process.ts';

const HOST = '127.0.0.1';

/** `yeow serve` on loopback. Disposing it stops the server, and then its players' clients. */
export class Server extends YeowProcess {
  readonly #players = new DisposableStack();

  /** `settings` are passed with `--set`. Unless they name a port, the server picks a free one. */
  constructor(dir: string, settings: Readonly<Record<string, string | number>>) {
    const overrides = Object.entries({ 'server-port': 0, 'view-distance': 2, ...settings });
    super([
      'serve',
      '--dir',
      dir,
      '--host',
      HOST,
      ...overrides.flatMap(([key, value]) => ['--set', `${key}=${value}`]),
    ]);
  }

  /** Waits until players can join, and gives what a client needs to. */
  async ready(): Promise<{ host: string; port: number; version: string }> {
    const line = await this.log.waitFor(`Yeow ready on ${HOST}:`);
    const [, port, version = ''] = /:(\d+) for Minecraft (\S+)/.exec(line) ?? [];
    return { host: HOST, port: Number(port), version };
  }

  /** Resolves when the player stands in the world. */
  async join(name: string): Promise<Player> {
    const player = this.#players.use(new Player(name, await this.ready()));
    await player.arrival();
    return player;
  }

  override async [Symbol.asyncDispose](): Promise<void> {
    await super[Symbol.asyncDispose]();
    this.#players.dispose();
  }
}
