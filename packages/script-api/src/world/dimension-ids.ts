/** Bedrock has three dimensions, and the server any number of worlds. */
import { InvalidArgumentError } from '../describe/errors.ts';
import { enumeration } from '../describe/types.ts';
import { type DimensionHandle, dimensionOf } from '../handles.ts';
import { task } from '../run/link.ts';

const OVERWORLD = 'minecraft:overworld';
const BY_ENVIRONMENT = { NETHER: 'minecraft:nether', THE_END: 'minecraft:the_end' } as const;

/** From version 1. */
export const dimensionIds = enumeration('MinecraftDimensionTypes', {
  overworld: OVERWORLD,
  nether: BY_ENVIRONMENT.NETHER,
  theEnd: BY_ENVIRONMENT.THE_END,
});

/** Whether it stands for a nether or an end that the server does not have. No world's name has a colon. */
export const isAbsent = (world: string): boolean => Object.values<string>(BY_ENVIRONMENT).includes(world);

const spelled = (id: string): string =>
  `minecraft:${id
    .toLowerCase()
    .replace(/^minecraft:/, '')
    .replace(/^the_nether$/, 'nether')}`;

let main: string | undefined;

export const loadedWorlds = (): string[] => task('world.getAll', {}).map(({ name }) => name);

/** It is never unloaded. */
export function mainWorld(): string {
  main ??= loadedWorlds()[0] as string;
  return main;
}

function standardIdOf(world: string): string | undefined {
  const environment = task('world.getEnvironment', { world });
  return environment === 'NORMAL' ? undefined : BY_ENVIRONMENT[environment];
}

const firstWorldOf = (id: string): string | undefined => loadedWorlds().find((world) => standardIdOf(world) === id);

/** Takes a world's name, or one of Bedrock's ids with or without `minecraft:`. */
export function findWorld(dimensionId: string): string | undefined {
  const id = spelled(dimensionId);
  if (id === OVERWORLD) return mainWorld();
  return task('world.get', { name: dimensionId })?.name ?? firstWorldOf(id);
}

/** Bedrock's scripts take all three dimensions as they load, so one that is absent is there to be had, but not valid. */
export function dimensionFor(dimensionId: string): DimensionHandle {
  const world = findWorld(dimensionId);
  if (world !== undefined) return dimensionOf(world);
  const id = spelled(dimensionId);
  if (isAbsent(id)) {
    return {
      facade: 'Dimension',
      get world() {
        return firstWorldOf(id) ?? id;
      },
    };
  }
  const known = loadedWorlds().map(dimensionIdOf).join(', ');
  throw new InvalidArgumentError(`No dimension "${dimensionId}" is loaded. There are: ${known}.`);
}

/** Bedrock's id for the main world, and for the first nether and end. Any other world's is its name. */
export function dimensionIdOf(world: string): string {
  if (world === mainWorld()) return OVERWORLD;
  const id = standardIdOf(world);
  return id !== undefined && firstWorldOf(id) === world ? id : world;
}
