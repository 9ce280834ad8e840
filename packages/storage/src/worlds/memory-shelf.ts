import type { StoredChunk } from '../chunks/index.ts';
import { StorageError } from '../storage-error.ts';
import type { Level } from './level.ts';
import { checkWorldName, foldName } from './world-name.ts';
import type { Origin, WorldFolder, WorldShelf } from './world-shelf.ts';

interface KeptWorld {
  readonly name: string;
  readonly origin: Origin;
  readonly chunks: Map<string, StoredChunk>;
  level: Level;
  isOpen: boolean;
}

function opened(world: KeptWorld): WorldFolder {
  const { name, level, origin, chunks } = world;
  if (world.isOpen) throw new StorageError(`The world "${name}" is already open.`);
  world.isOpen = true;
  return {
    name,
    level,
    creator: origin.creator,
    isTemporary: origin.isTemporary ?? false,
    chunks: {
      async read(x, z) {
        const chunk = chunks.get(`${x},${z}`);
        // The reader may change the arrays that it is given.
        return chunk ? { kind: 'stored', chunk: structuredClone(chunk) } : { kind: 'absent' };
      },
      has: async (x, z) => chunks.has(`${x},${z}`),
      write: async (chunk) => void chunks.set(`${chunk.x},${chunk.z}`, chunk),
      close: async () => {},
    },
    async saveLevel(changed) {
      world.level = {
        ...structuredClone(changed),
        environment: level.environment,
        terrain: level.terrain,
        seed: level.seed,
      };
    },
    inheritedPlayer: () => undefined,
    inheritedProgress: () => [],
    advancementFiles: async () => [],
    entityRegions: async () => [],
    readEntityRegion: async () => undefined,
    async close() {
      world.isOpen = false;
    },
  };
}

/** Worlds that last as long as the shelf does, for an engine without a disk. */
export function memoryShelf(): WorldShelf {
  const worlds = new Map<string, KeptWorld>();

  function find(name: string): KeptWorld | undefined {
    checkWorldName(name);
    return worlds.get(foldName(name));
  }

  function existing(name: string): KeptWorld {
    const world = find(name);
    if (!world) throw new StorageError(`There is no world "${name}".`);
    return world;
  }

  function add(name: string, level: Level, origin: Origin, chunks: KeptWorld['chunks']): WorldFolder {
    const taken = find(name);
    if (taken) throw new StorageError(`There is already a world "${taken.name}". Choose another name.`);
    const world = { name, origin, chunks, level, isOpen: false };
    worlds.set(foldName(name), world);
    return opened(world);
  }

  return {
    async open(name) {
      const world = find(name);
      return world && opened(world);
    },
    create: async (name, level, origin) => add(name, level, origin, new Map()),
    async copy(from, to, origin) {
      const { level, chunks } = existing(from);
      return add(to, level, origin, new Map(chunks));
    },
    async remove(name) {
      const world = existing(name);
      if (world.isOpen) throw new StorageError(`The world "${world.name}" is open. Unload it first.`);
      worlds.delete(foldName(name));
    },
    async sweep() {
      const swept = [...worlds.values()].filter((world) => world.origin.isTemporary && !world.isOpen);
      for (const { name } of swept) worlds.delete(foldName(name));
      return swept.map(({ name }) => name);
    },
  };
}
