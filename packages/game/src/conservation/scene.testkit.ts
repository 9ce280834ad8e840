import { expect } from 'vitest';
import { litterOf } from '../drops/drops.testkit.ts';
import { allow, caller, refuse, settle } from '../game.testkit.ts';
import { Game } from '../index.ts';
import { killableDisk, randomFrom } from '../saving/kill.testkit.ts';
import { Client } from './client.testkit.ts';
import { AWAY, Census, CHESTS, furnish, HOME, items, MENU, MENU_ITEMS, SITE_CHUNKS } from './site.testkit.ts';

const NAMES = ['Alex', 'Bea'];
const EVENTS = `inventoryClick inventoryOpen playerDropItem playerPickupItem playerInteract blockPlace blockBreak
  playerDeath playerRespawn playerJoin playerQuit`.split(/\s+/);
const UNCANCELLABLE = ['playerRespawn', 'playerJoin', 'playerQuit'];
/** In ticks. Far more than anything takes, and far less than a dropped item lasts. */
const PATIENCE = 200;

const describeStack = (stack) => stack && `${stack.count} ${stack.type.name} ${stack.components?.digest ?? ''}`;

/** A server with two players and a plugin, which outlasts kills. It knows how many items there have to be. */
export class Scene {
  readonly clients: Client[] = [];
  /** The latest of each person to have entered. One who has quit stands for their record. */
  readonly players: any[] = [];
  /** The events that the plugin has yet to answer. */
  pending: { type: string; answer(isCancelled): void }[] = [];
  /** Counts a state or an outcome that the run has reached. */
  readonly reach: (what: string) => void;
  game: any;
  #disk: any;
  #expected: Record<string, number> = {};
  /** A broken chest drops nothing, but a kill may undo the breaking. */
  #chestsAtStart = 0;
  #isLenient = true;
  #verdicts = 0;
  /** By player's name: the address of the window that they opened last. */
  readonly #opened = {};
  readonly #errors: string[] = [];
  readonly #seed: number;
  readonly #manner: readonly string[];

  /** The plugin goes round `manner` for its answers: `allow`, `cancel` or `late`. */
  constructor(seed, manner, reach) {
    this.#seed = seed;
    this.#manner = manner;
    this.reach = reach;
  }

  readonly task = (type, params = {}) => this.game.host.tasks[type]({ world: 'world', ...params }, caller);

  get litter(): any[] {
    return litterOf(this.players[0].world, 256);
  }

  get isSiteLoaded(): boolean {
    return SITE_CHUNKS.every((chunk) => this.task('world.isChunkLoaded', chunk));
  }

  openedBy({ player, windowId }: Client) {
    return windowId === 0 ? undefined : this.#opened[player.name];
  }

  async start(): Promise<void> {
    await this.#boot(killableDisk({ seed: this.#seed }));
    await furnish(this.task, this.clients.map(({ uuid }) => uuid) as any);
    await this.task('world.save');
    await this.tick();
    await this.#disk.storage.database.committed();
    this.#expected = this.#census();
    this.#chestsAtStart = this.#expected[CHESTS];
    this.#isLenient = false;
  }

  /** The old game is left as it is, with its parked actions, and never ticks again. */
  async kill(): Promise<void> {
    await this.#boot(await this.#disk.afterKill());
    const chests = this.#census()[CHESTS];
    expect(chests).toBeGreaterThanOrEqual(this.#expected[CHESTS]);
    expect(chests).toBeLessThanOrEqual(this.#chestsAtStart);
    this.#expected[CHESTS] = this.#chestsAtStart = chests;
    this.#isLenient = false;
  }

  /** Stops the server in good order, which undoes nothing, and starts it again. */
  async restart(): Promise<void> {
    this.answerAll();
    await this.game.close();
    this.#chestsAtStart = this.#expected[CHESTS];
    await this.kill();
  }

  join(who): void {
    this.clients[who] = new Client(this.game, NAMES[who], (player) => {
      this.players[who] = player;
    });
  }

  async tick(count = 1): Promise<void> {
    for (let done = 0; done < count; done++) {
      this.game.step();
      this.game.flush();
      await settle();
    }
  }

  async until(holds): Promise<void> {
    for (let ticks = 0; !holds(); ticks++) {
      if (ticks === PATIENCE) expect.unreachable(`Waited in vain for ${holds}`);
      await this.tick();
    }
  }

  /** Teleports those who are online and alive. */
  async gather(isHome): Promise<void> {
    for (const { uuid } of this.players.filter(({ canAct }) => canAct)) {
      await this.task('player.teleport', { uuid, ...(isHome ? HOME : AWAY), pitch: 60 });
    }
  }

  /** From here on the plugin allows everything. */
  answerAll(): void {
    this.#isLenient = true;
    for (const { answer } of this.pending.splice(0)) answer(false);
  }

  /** Nothing can be counted while the site is not loaded, but what goes wrong then is still wrong later. */
  expectConserved(): void {
    expect(this.#errors).toEqual([]);
    if (!this.isSiteLoaded) return;
    expect(this.#census()).toEqual(this.#expected);
    const stacks = (all) => all.filter(Boolean).map((item) => describeStack(items.fromPlugin(item)));
    expect(stacks(this.task('inventory.getContents', { id: MENU }))).toEqual(stacks(MENU_ITEMS));
  }

  /** Lets all that is parked finish. Then each client has to show what is there. */
  async expectTruePictures(): Promise<void> {
    this.answerAll();
    await this.tick(2);
    this.game.flush();
    this.#isLenient = false;
    for (const client of this.clients.filter(({ isConnected, player }) => isConnected && player)) {
      const { slots, grid, cursor, heldSlot } = client.player.inventory;
      const address = this.openedBy(client);
      const top = address ? this.#topAt(address, client.top.length) : [];
      const shown = [...client.own, ...client.crafting, client.cursor, ...(address ? client.top : [])];
      const there = [...slots, undefined, ...grid.slots, ...cursor.slots, ...top];
      expect(shown.map(describeStack)).toEqual(there.map(describeStack));
      expect(client.heldSlot).toBe(heldSlot);

      const inSight = this.litter.filter(({ body }) =>
        client.chunks.has(`${Math.floor(body.x / 16)},${Math.floor(body.z / 16)}`),
      );
      expect(new Set(client.litter.items.keys())).toEqual(new Set(inSight.map(({ entityId }) => entityId)));
      for (const { entityId, stack, restsAt, body } of inSight) {
        const place = restsAt === undefined ? {} : { x: body.x, y: body.y, z: body.z };
        expect(client.litter.items.get(entityId)).toMatchObject(place);
        expect(describeStack(client.litter.items.get(entityId).stack)).toBe(describeStack(stack));
      }
      this.reach(address ? 'picture with a window' : 'picture');
    }
  }

  /** A window stays that of a single chest when a second half is placed beside it. */
  #topAt(address, size) {
    const stacks = this.task('inventory.getContents', address).map((item) => items.fromPlugin(item));
    if (stacks.length <= size) return stacks;
    return this.task('world.getBlock', address).state.type === 'right' ? stacks.slice(0, size) : stacks.slice(size);
  }

  #census(): Record<string, number> {
    const census = new Census();
    for (const player of this.players) census.addPlayer(player);
    for (const { stack } of this.litter) census.add(stack);
    census.addBlocks(this.task);
    return census.counts;
  }

  async #boot(disk): Promise<void> {
    const random = randomFrom(this.#seed);
    const note = (line) => void this.#errors.push(line);
    this.#disk = disk;
    this.#isLenient = true;
    this.pending = [];
    this.game = new Game({
      settings: {
        motd: '',
        maxPlayers: 2,
        gameMode: 'survival',
        viewDistance: 0,
        levelName: 'world',
        autosaveSeconds: 2,
      },
      storage: disk.storage,
      operators: { has: () => false },
      log: { info() {}, warn: note, error: note },
      random: () => random(2 ** 30) / 2 ** 30,
    } as any);
    await this.game.ready();
    for (const type of EVENTS) {
      const observe = (fields, { cancelled }) => this.#observe(type, fields, cancelled);
      this.game.host.listen(type, { judge: () => this.#judge(type), observe });
    }
    this.task('inventory.create', { id: MENU, size: 9, title: 'Menu', locked: true });
    this.task('inventory.setContents', { id: MENU, items: MENU_ITEMS });
    for (const who of NAMES.keys()) this.join(who);
    await this.until(() => this.clients.every(({ player }) => player));
    await this.gather(true);
    for (const chunk of SITE_CHUNKS) await this.task('world.getChunkAt', chunk);
    await this.tick(2);
  }

  #judge(type) {
    const verdict = (isCancelled) => (isCancelled && !UNCANCELLABLE.includes(type) ? refuse() : allow());
    const manner = this.#isLenient ? 'allow' : this.#manner[this.#verdicts++ % this.#manner.length];
    if (manner !== 'late') return verdict(manner === 'cancel');
    return new Promise((resolve) =>
      this.pending.push({ type, answer: (isCancelled) => resolve(verdict(isCancelled)) }),
    );
  }

  #observe(type, { player: uuid, playerName, block, inventoryId: id, inventoryType }, isCancelled): void {
    if (isCancelled) return void this.reach(`${type} refused`);
    if (type === 'blockBreak' && block === 'minecraft:chest') this.#expected[CHESTS]--;
    if (type === 'inventoryOpen') {
      this.#opened[playerName] = id ? { id } : inventoryType === 'ENDER_CHEST' ? { uuid, enderChest: true } : block;
    }
    this.reach(typeof block === 'string' && type !== 'playerInteract' ? `${type} ${block}` : type);
  }
}
