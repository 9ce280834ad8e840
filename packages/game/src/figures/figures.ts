import type { Caller, Location, TypedCommand } from '@yeow/catalogue';
import { type Events, OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Surroundings } from '../entities/surroundings.ts';
import type { ItemStack } from '../items/index.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Point } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import type { Worlds } from '../worlds/worlds.ts';
import { Figure } from './figure.ts';
import { Keeping, type KeepingParts } from './keeping.ts';
import { MAX_FIGURES, MAX_FIGURES_PER_CHUNK, tooMany } from './limits.ts';
import type { FigureLooks } from './looks.ts';
import { type FigureRule, type FigureWatcher, Passage } from './passage.ts';
import { Showing } from './showing.ts';
import { summonCommand } from './summon-command.ts';
import { figureType } from './types.ts';

interface Parts extends KeepingParts {
  readonly worlds: Worlds;
  readonly events: Events;
  newUuid(): string;
}

/** What a figure is made from, such as a block of TNT or a spawn egg. */
interface Origin {
  /** Asked once, with the verdict, whatever that is. */
  isIntact(): boolean;
  /** Called in the same step as the figure comes. */
  spend(): void;
}

/** The figures of all worlds. Each change of one is told here, to reach both clients and the disk. */
export class Figures implements Mechanic {
  readonly commands: readonly TypedCommand[];
  readonly #parts: Parts;
  readonly #keeping: Keeping;
  readonly #showing = new Showing();
  readonly #passage: Passage;
  /** By UUID, those that await a verdict on their coming. */
  readonly #offered = new Map<string, Figure>();
  /** Those who may have figures that are not persistent. */
  readonly #owners = new Set<Caller>();

  constructor(parts: Parts) {
    this.#parts = parts;
    this.commands = [summonCommand(this, parts.worlds)];
    this.#keeping = new Keeping(parts);
    this.#passage = new Passage(this, parts.materials);
  }

  get surroundings(): Surroundings {
    return this.#passage.surroundings;
  }

  /** Gives the figures of these types a rule. One that moves a body itself then calls `moved`. */
  govern(typeNames: readonly string[], rule: FigureRule): void {
    for (const name of typeNames) this.#passage.rules.set(name, rule);
  }

  watch(watcher: FigureWatcher): void {
    this.#passage.watchers.push(watcher);
  }

  /** Also one that is offered. */
  find(uuid: string): Figure | undefined {
    return (
      this.#offered.get(uuid) ??
      this.#parts.worlds.all
        .values()
        .map(({ figures }) => figures.find(uuid))
        .find(Boolean)
    );
  }

  /** Whether that share of the limits allows another there. */
  hasRoom(world: World, at: Point, share = 1): boolean {
    const count = this.#parts.worlds.all.reduce((sum, { figures }) => sum + figures.count, this.#offered.size);
    return count < MAX_FIGURES * share && world.figures.inChunkOf(at).size < MAX_FIGURES_PER_CHUNK * share;
  }

  requireRoom(world: World, at: Point): void {
    if (!this.hasRoom(world, at)) throw tooMany(world, at);
  }

  /** One that is in no world yet, to be set up and then added or spawned. */
  create(world: World, typeName: string, at: Point, uuid = this.#parts.newUuid()): Figure {
    return new Figure(this.#parts.nextEntityId(), uuid, figureType(typeName), world, at);
  }

  /** With no event, and whatever the limits. */
  add(figure: Figure): void {
    this.#enter(figure);
    this.save(figure);
  }

  /** Raises `entitySpawn`, and adds it. False if it was cancelled or overtaken, or there is no room. */
  spawn(figure: Figure, cause?: Caller, origin?: Origin): Eventually<boolean> {
    const { uuid: entity, typeKey: entityType, world, body } = figure;
    if (!this.offer(figure)) return false;
    const outcome = this.#parts.events.raise('entitySpawn', {
      cause,
      fields: () => ({ entity, entityType, world: world.name, x: body.x, y: body.y, z: body.z }),
      settle: ({ cancelled }) => {
        if (!this.admit(figure, (origin?.isIntact() ?? true) && !cancelled)) return cancelled ? undefined : OVERTAKEN;
        origin?.spend();
        return undefined;
      },
    });
    return andThen(outcome, ({ cancelled }) => !cancelled);
  }

  /** Lets tasks find it while an event decides on its coming. False if there is no room. `admit` must follow. */
  offer(figure: Figure): boolean {
    if (!this.hasRoom(figure.world, figure.body)) return false;
    this.#offered.set(figure.uuid, figure);
    return true;
  }

  /** Ends an offer. True if it is now in its world: it was wanted, nobody has removed it, and there is still room. */
  admit(figure: Figure, isWanted: boolean): boolean {
    const { world, body } = figure;
    const comes = this.#offered.delete(figure.uuid) && isWanted && world.isOpen && this.hasRoom(world, body);
    if (comes) this.add(figure);
    else this.remove(figure);
    return comes;
  }

  /** Safe to call twice. */
  remove(figure: Figure): void {
    if (figure.isRemoved) return;
    figure.isRemoved = true;
    for (const watcher of this.#passage.watchers) watcher.removed?.(figure);
    this.#offered.delete(figure.uuid);
    figure.world.figures.remove(figure);
    this.save(figure);
  }

  /** Puts it elsewhere, with no motion. Throws a `TaskError` if that chunk is full. */
  place(figure: Figure, world: World, { x, y, z, yaw, pitch }: Omit<Location, 'world'>): void {
    const at = { x, y, z };
    const there = world.figures.inChunkOf(at);
    if (!there.has(figure) && there.size >= MAX_FIGURES_PER_CHUNK) throw tooMany(world, at);
    for (const watcher of this.#passage.watchers) watcher.leaving?.(figure);
    const changesWorld = figure.world !== world && figure.world.figures.has(figure);
    if (changesWorld) figure.world.figures.remove(figure);
    Object.assign(figure, { world, yaw, pitch });
    figure.displacements++;
    figure.condition.fallDistance = 0;
    Object.assign(figure.body, at, { isOnGround: false });
    this.push(figure, { x: 0, y: 0, z: 0 });
    if (changesWorld) this.#enter(figure);
    else world.figures.follow(figure);
    if (world.figures.has(figure)) for (const watcher of this.#passage.watchers) watcher.stirred?.(figure);
    this.save(figure);
  }

  /** Sets its velocity, in blocks per tick. */
  push(figure: Figure, { x, y, z }: Point): void {
    if (!figure.type.isFixed) Object.assign(figure.body.velocity, { x, y, z });
    figure.restsAt = undefined;
    figure.hasDrifted = true;
    this.#showing.note('figurePlaced', figure);
  }

  /** For a rule: one tick of gravity, drag and collisions. */
  move(figure: Figure): void {
    this.#passage.move(figure);
  }

  /** For a rule that has moved the body itself. */
  moved(figure: Figure): void {
    figure.hasDrifted = true;
    figure.world.figures.follow(figure);
  }

  /** To be called after a change of its labels, health or fuse, or to change its looks. */
  restyle(figure: Figure, changes?: FigureLooks): void {
    if (changes) figure.looks = { ...figure.looks, ...changes };
    this.#showing.note('figureRestyled', figure);
    this.save(figure);
  }

  equip(figure: Figure, gear: readonly (ItemStack | undefined)[]): void {
    figure.gear = gear;
    this.#showing.note('figureEquipped', figure);
    this.save(figure);
  }

  /** For a change of its condition, which may set it moving. */
  touch(figure: Figure): void {
    figure.restsAt = undefined;
    this.save(figure);
  }

  /** One that is not persistent is never saved, and goes when its owner is unloaded. */
  setOwner(figure: Figure, owner: Caller | undefined): void {
    if (owner) this.#owners.add(owner);
    figure.owner = owner;
    figure.isPersistent = !owner;
    this.save(figure);
  }

  /** Has the ledger's next cut save it, or its end. */
  save(figure: Figure): void {
    this.#keeping.note(figure);
  }

  /** The same for all in a world that have moved. */
  saveDrifted(world: World): void {
    this.#keeping.noteDrifted(world);
  }

  /** For one that has only moved, which can wait for a tick with time to spare. */
  saveSoon(figure: Figure): void {
    this.#keeping.noteSoon(figure);
  }

  /** For a world that is being opened. Gives each figure with the UUID of what it rode. */
  async load(world: World): Promise<ReadonlyMap<Figure, string | undefined>> {
    const loaded = await this.#keeping.read(world);
    for (const figure of loaded.keys()) this.#enter(figure);
    return loaded;
  }

  step(): void {
    const { all } = this.#parts.worlds;
    for (const owner of this.#owners) {
      if (!owner.isGone) continue;
      this.#owners.delete(owner);
      const figures = [...this.#offered.values(), ...all.flatMap(({ figures }) => [...figures.all()])];
      for (const figure of figures) if (figure.owner === owner) this.remove(figure);
    }
    for (const world of all) if (world.figures.count > 0) this.#passage.step(world);
    this.#keeping.step(all);
  }

  flush(): void {
    this.#showing.flush(this.#parts.worlds.all);
  }

  #enter(figure: Figure): void {
    figure.shown.jumpTo(figure);
    figure.world.figures.add(figure);
    for (const watcher of this.#passage.watchers) watcher.added?.(figure);
  }
}
