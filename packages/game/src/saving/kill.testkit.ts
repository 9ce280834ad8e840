import { StorageError } from '@yeow/storage';
import { storageInMemory } from './open-storage.ts';

const AWAITED_WRITES = ['writePlayer', 'writePdc', 'writeStore', 'removeBlocks', 'copyWorld', 'dropWorld'];
const HANDED_OVER = ['writeHoldings', 'claimWorld'];

/** Gives whole numbers from 0 up to `below`. */
export function randomFrom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

const turn = () => new Promise((resolve) => setImmediate(resolve));

/**
 * Storage in memory that is slow like a disk. Each commit, and each write of a chunk, takes a seeded number of turns of
 * the event loop, up to `maxLag`; a tick of the game's test kit is one turn.
 *
 *     const disk = killableDisk({ seed });
 *     const before = await startGame({ storage: disk.storage });
 *     const after = await startGame({ storage: (await disk.afterKill()).storage });
 */
export function killableDisk({ seed = 0, maxLag = 6 } = {}) {
  return diskOver(storageInMemory(), randomFrom(seed), maxLag, { calls: [], steps: [] });
}

/** `calls` are the database's writes, in order. `steps` are the shelf's, each durable or still under way. */
function diskOver(real, random, maxLag, { calls, steps }) {
  const failing = { database: false, regions: false };
  const lag = async () => {
    for (let left = random(maxLag + 1); left > 0; left--) await turn();
  };

  let committedCount = calls.length;
  /** Resolves to whether the writes so far are committed. */
  async function attempt() {
    const count = calls.length;
    await lag();
    if (!failing.database) committedCount = Math.max(committedCount, count);
    return count <= committedCount;
  }
  const stalled = [];
  async function committed() {
    while (!(await attempt())) if (failing.database) await new Promise((resolve) => stalled.push(resolve));
  }

  const database = {
    ...real.database,
    committed,
    async flush() {
      if (!(await attempt())) throw new StorageError('yeow.sqlite cannot be written: the disk is full.');
    },
  };
  for (const name of [...AWAITED_WRITES, ...HANDED_OVER]) {
    database[name] = (...args) => {
      calls.push([name, structuredClone(args)]);
      const result = real.database[name](...args);
      const commit = committed();
      return HANDED_OVER.includes(name) ? result : commit.then(() => result);
    };
  }

  const done = (redo) => steps.push({ redo, isDurable: true });
  const inWorld = (name, work) => async (shelf) => {
    const folder = await shelf.open(name);
    await work(folder);
    await folder.close();
  };
  const watched = (folder) =>
    folder && {
      ...folder,
      chunks: {
        ...folder.chunks,
        async write(chunk) {
          if (failing.regions) throw new StorageError('A region cannot be written: the disk is full.');
          const step = { redo: inWorld(folder.name, ({ chunks }) => chunks.write(chunk)), isDurable: false };
          steps.push(step);
          await folder.chunks.write(chunk);
          await lag();
          step.isDurable = true;
        },
      },
      async saveLevel(level) {
        await folder.saveLevel(level);
        done(inWorld(folder.name, ({ saveLevel }) => saveLevel(level)));
      },
    };
  const shelf = { open: (name) => real.shelf.open(name).then(watched) };
  for (const name of ['create', 'copy', 'remove', 'sweep']) {
    const makesWorld = name === 'create' || name === 'copy';
    shelf[name] = async (...args) => {
      const result = await real.shelf[name](...args);
      done((other) => other[name](...args).then((folder) => makesWorld && folder.close()));
      return makesWorld ? watched(result) : result;
    };
  }

  return {
    storage: { ...real, database, shelf },
    /** Makes the `database` or the `regions` fail, or work again. */
    fail(part, isFailing = true) {
      failing[part] = isFailing;
      for (const resume of stalled.splice(0)) resume();
    },
    /**
     * Another such disk, with what a kill at this call would leave: all that was acknowledged, and a seeded choice of
     * what was under way. This one goes on unharmed, so it can be called again and again.
     */
    async afterKill() {
      const underWay = failing.database ? 0 : calls.length - committedCount;
      const left = {
        calls: calls.slice(0, committedCount + random(underWay + 1)),
        steps: steps.filter(({ isDurable }) => isDurable || random(2)).map(({ redo }) => ({ redo, isDurable: true })),
      };
      const nextRandom = randomFrom(random(2 ** 30));
      const storage = storageInMemory();
      for (const { redo } of left.steps) await redo(storage.shelf);
      for (const [name, args] of left.calls) await storage.database[name](...args);
      return diskOver(storage, nextRandom, maxLag, left);
    },
  };
}
