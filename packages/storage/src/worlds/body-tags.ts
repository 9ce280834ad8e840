import type { PlayerState, RespawnPoint } from '../database/index.ts';
import { type Compound, field } from '../nbt/index.ts';
import { numberField } from './dat-file.ts';
import { clamp } from './number-tags.ts';

const MAX_INT = 2 ** 31 - 1;

/** Health that an attribute has raised is cut down to the usual most. */
export function readVitals(root: Compound): PlayerState['vitals'] {
  const upToFull = (key: string, usual: number): number => clamp(numberField(root, key) ?? usual, 0, 20);
  const food = Math.trunc(upToFull('foodLevel', 20));
  return { health: upToFull('Health', 20), food, saturation: upToFull('foodSaturationLevel', 5) };
}

export function readExperience(root: Compound): PlayerState['experience'] {
  const count = (key: string): number => Math.trunc(clamp(numberField(root, key) ?? 0, 0, MAX_INT));
  return { level: count('XpLevel'), progress: clamp(numberField(root, 'XpP') ?? 0, 0, 1), total: count('XpTotal') };
}

export function readAbilities(root: Compound): PlayerState['abilities'] {
  const abilities = field(root, 'abilities', 'compound');
  // Six digits are what single precision holds: 0.1 must not come back as 0.10000000149.
  const speed = (key: string, usual: number): number =>
    clamp(Number((2 * (numberField(abilities, key) ?? usual)).toPrecision(6)), -1, 1);
  const mayFly = Boolean(numberField(abilities, 'mayfly'));
  return abilities && { mayFly, walkSpeed: speed('walkSpeed', 0.1), flySpeed: speed('flySpeed', 0.05) };
}

/** Until 1.21.4 its parts are the `Spawn…` tags. Then they are in `respawn`, where 1.21.9 renames `angle` to `yaw`. */
export function readRespawnPoint(root: Compound, worldOf: (dimension: string) => string): RespawnPoint | undefined {
  const respawn = field(root, 'respawn', 'compound');
  const [x, y, z] =
    field(respawn, 'pos', 'intArray') ?? ['X', 'Y', 'Z'].map((axis) => numberField(root, `Spawn${axis}`));
  if (x === undefined || y === undefined || z === undefined) return undefined;
  const dimension = field(respawn, 'dimension', 'string') ?? field(root, 'SpawnDimension', 'string') ?? 'overworld';
  const yaw = numberField(respawn, 'yaw') ?? numberField(respawn, 'angle') ?? numberField(root, 'SpawnAngle') ?? 0;
  const pitch = numberField(respawn, 'pitch') ?? 0;
  const isForced = Boolean(numberField(respawn, 'forced') ?? numberField(root, 'SpawnForced'));
  const middle = isForced ? 0.5 : 0;
  return { location: { world: worldOf(dimension), x: x + middle, y, z: z + middle, yaw, pitch }, isForced };
}
