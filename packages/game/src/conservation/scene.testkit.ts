import { expect } from 'vitest';
import { litterOf } from '../drops/drops.testkit.ts';
import { allow, caller, refuse, settle } from '../game.testkit.ts';
import { Game } from '../index.ts';
import { killableDisk, randomFrom } from '../saving/kill.testkit.ts';
import { Client } from './client.testkit.ts';
import { DEATH_ANSWERS, type DeathAnswer, forMob } from './deaths.testkit.ts';
import { AWAY, Census, furnish, HOME, MENU, MENU_ITEMS, SITE_CHUNKS, setRecipes, stackOf } from './site.testkit.ts';

const NAMES = ['Alex', 'Bea'];
const EVENTS = `inventoryClick inventoryOpen playerDropItem playerPickupItem playerInteract blockPlace blockBreak
  entityDamage entityDeath playerDeath playerRespawn playerJoin playerQuit`.split(/\s+/);
/** These would use items up. */
const ALWAYS_REFUSED = ['playerItemConsume', 'projectileLaunch'];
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
  /** How far the game's clock is ahead, so that no dig has to be waited for. */
  skippedMs = 0;
  #disk: any;
  #expected: Record<string, number> = {};
  /** By victim: how the plugin has answered their death, until the outcome is known. */
  readonly #deathAnswers = new Map<string, { name: string; gain?: DeathAnswer['gain'] }>();
  #deaths = 0;
  /** Whether the plugin has changed the count since the last start, which a kill could then undo. */
  #hasEdited = false;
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

  get victims(): any[] {
    const { figures } = this.players[0].world;
    const near = SITE_CHUNKS.flatMap(({ x, z }) => [...figures.inChunkOf({ x: x * 16, z: z * 16 })]);
    return near.filter(({ type, isDead }) => type.isLiving && !isDead);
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
    this.#isLenient = false;
  }

  /** The old game is left as it is, with its parked actions, and never ticks again. */
  async kill(): Promise<void> {
    if (this.#hasEdited) {
      this.game.flush();
      await this.#disk.storage.database.committed();
    }
    await this.#boot(await this.#disk.afterKill());
    this.#isLenient = false;
  }

  /** Stops the server in good order, which undoes nothing, and starts it again. */
  async restart(): Promise<void> {
    this.answerAll();
    await this.game.close();
    this.#hasEdited = false;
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

  /** For the preparation of what is to be tried. */
  async unhindered(act): Promise<void> {
    this.answerAll();
    await this.tick();
    act();
    await this.tick();
    this.#isLenient = false;
  }

  /** Nothing can be counted while the site is not loaded, but what goes wrong then is still wrong later. */
  expectConserved(): void {
    expect(this.#errors).toEqual([]);
    if (!this.isSiteLoaded) return;
    expect(this.#census()).toEqual(this.#expected);
    const stacks = (all) => all.filter(Boolean).map((item) => describeStack(stackOf(item)));
    expect(stacks(this.task('inventory.getContents', { id: MENU }))).toEqual(stacks(MENU_ITEMS));
  }

  /** Lets all that is parked finish. Then each client has to show what is there. */
  async expectTruePictures(): Promise<void> {
    this.answerAll();
    await this.tick(2);
    this.game.flush();
    this.#isLenient = false;
    for (const client of this.clients.filter(({ isConnected, player }) => isConnected && player)) {
      const { slots, grid, preview, cursor, heldSlot } = client.player.inventory;
      const address = this.openedBy(client);
      const crafting = [...preview.slots, ...grid.slots];
      const isAtTable = address?.type === 'minecraft:crafting_table';
      const top = isAtTable ? crafting : address ? this.#topAt(address, client.top.length) : [];
      const shown = [
        ...client.own,
        ...(isAtTable ? [] : client.crafting),
        client.cursor,
        ...(address ? client.top : []),
      ];
      const there = [...slots, ...(isAtTable ? [] : crafting.slice(0, 5)), ...cursor.slots, ...top];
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
    const stacks = this.task('inventory.getContents', address).map(stackOf);
    if (stacks.length <= size) return stacks;
    return this.task('world.getBlock', address).state.type === 'right' ? stacks.slice(0, size) : stacks.slice(size);
  }

  #census(): Record<string, number> {
    const census = new Census();
    for (const player of this.players) census.addPlayer(player);
    for (const { stack } of this.litter) census.add(stack);
    for (const { gear } of this.victims) for (const stack of gear) census.add(stack);
    census.addBlocks(this.task);
    return census.counts;
  }

  async #boot(disk): Promise<void> {
    const random = randomFrom(this.#seed);
    const note = (line) => void this.#errors.push(line);
    this.#disk = disk;
    this.#isLenient = true;
    this.#hasEdited = false;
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
      now: () => performance.now() + this.skippedMs,
      random: () => random(2 ** 30) / 2 ** 30,
    } as any);
    await this.game.ready();
    for (const type of EVENTS) {
      const observe = (fields, { cancelled }) => this.#observe(type, fields, cancelled);
      this.game.host.listen(type, { judge: (fields) => this.#judge(type, fields), observe });
    }
    for (const type of ALWAYS_REFUSED) this.game.host.listen(type, { judge: refuse, observe() {} });
    setRecipes(this.task);
    this.task('inventory.create', { id: MENU, size: 9, title: 'Menu', locked: true });
    this.task('inventory.setContents', { id: MENU, items: MENU_ITEMS });
    for (const who of NAMES.keys()) this.join(who);
    await this.until(() => this.clients.every(({ player }) => player));
    await this.gather(true);
    for (const chunk of SITE_CHUNKS) await this.task('world.getChunkAt', chunk);
    await this.tick(2);
  }

  #judge(type, fields) {
    const allowed = () => allow(type.endsWith('Death') ? this.#answerDeath(fields) : {});
    const verdict = (isCancelled) => (isCancelled && !UNCANCELLABLE.includes(type) ? refuse() : allowed());
    const manner = this.#isLenient ? 'allow' : this.#manner[this.#verdicts++ % this.#manner.length];
    if (manner !== 'late') return verdict(manner === 'cancel');
    return new Promise((resolve) =>
      this.pending.push({ type, answer: (isCancelled) => resolve(verdict(isCancelled)) }),
    );
  }

  #answerDeath({ player: uuid, entity = uuid, drops }) {
    const names = Object.keys(DEATH_ANSWERS);
    const name = names[(this.#seed + this.#deaths++) % names.length];
    const inventory = this.players.find((player) => player.uuid === uuid)?.inventory;
    const figure = this.players[0].world.figures.find(entity);
    const held = inventory ? [inventory, inventory.cursor, inventory.grid].flatMap(({ slots }) => slots) : figure?.gear;
    const answer = figure?.type.isMob ? forMob(DEATH_ANSWERS[name]) : DEATH_ANSWERS[name];
    const { mods, gain } = answer(drops, held ?? [], !!uuid);
    this.#deathAnswers.set(entity, { name, gain });
    return mods;
  }

  #noteDeath(type, victim): void {
    const { name, gain } = this.#deathAnswers.get(victim);
    this.reach(`${type} with drops ${name}`);
    this.#hasEdited ||= gain !== undefined;
    for (const [key, count] of Object.entries(gain ?? {})) {
      this.#expected[key] = (this.#expected[key] ?? 0) + count;
      if (this.#expected[key] === 0) delete this.#expected[key];
    }
  }

  #observe(
    type,
    { player: uuid, entity, entityType, playerName, block, inventoryId: id, inventoryType },
    isCancelled,
  ): void {
    if (isCancelled) return void this.reach(`${type} refused`);
    if (type.endsWith('Death')) this.#noteDeath(type, uuid ?? entity);
    if (type === 'entityDeath') this.reach(`death of ${entityType}`);
    if (type === 'inventoryOpen') {
      this.#opened[playerName] = id ? { id } : inventoryType === 'ENDER_CHEST' ? { uuid, enderChest: true } : block;
    }
    this.reach(typeof block === 'string' && type !== 'playerInteract' ? `${type} ${block}` : type);
  }
}
