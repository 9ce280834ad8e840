import { TaskError } from '@yeow/catalogue';
import type { World } from '../world/world.ts';

/** The worlds that tasks and players can find, by name in any letter case. */
export class Worlds {
  /** In the order of loading. Replaced, never changed. */
  all: readonly World[] = [];
  /** Holds each under its own spelling too, so that the usual task takes one look-up. */
  readonly #byName = new Map<string, World>();

  /** The first to be loaded. New players start there, and it stays loaded. */
  get main(): World {
    const [main] = this.all;
    if (!main) throw new TaskError('The worlds are not loaded yet', 'IllegalStateException');
    return main;
  }

  find(name: string): World | undefined {
    return this.#byName.get(name) ?? this.#byName.get(name.toLowerCase());
  }

  get(name: string): World {
    const world = this.find(name);
    if (!world) throw new TaskError(`World not found: ${name}`);
    return world;
  }

  add(world: World): void {
    world.isOpen = true;
    this.all = [...this.all, world];
    this.#byName.set(world.name, world).set(world.name.toLowerCase(), world);
  }

  remove(world: World): void {
    world.isOpen = false;
    this.all = this.all.filter((other) => other !== world);
    for (const spelling of [world.name, world.name.toLowerCase()]) this.#byName.delete(spelling);
  }
}
