import type { Particles, Player, World } from '@yeow/game';
import { toSlot } from '../items/index.ts';
import type { Packet } from './packet.ts';

/** Indices into the dimension types that the configuration state sends. */
const DIMENSION_TYPES = { NORMAL: 0, THE_END: 2, NETHER: 3 };
const REDUCED_DEBUG_INFO = { on: 22, off: 23 };
const MAX_BORDER_RADIUS = 29_999_984;

/** A client drops its chunks only when this changes, so each world has its own. */
export function dimensionOf({ name }: World): string {
  if (name === 'world') return 'minecraft:overworld';
  return `minecraft:worlds/${name.toLowerCase().replace(/[^a-z0-9_-]/g, (unit) => `.${unit.charCodeAt(0)}.`)}`;
}

/** How a client is to set up the world that its player is in. */
export function worldState({ world, gameMode }: Player): object {
  const { environment, terrain } = world.level;
  const isFlat = terrain.kind === 'flat' || terrain.kind === 'void';
  return {
    dimension: DIMENSION_TYPES[environment],
    name: dimensionOf(world),
    hashedSeed: 0n,
    gamemode: gameMode,
    previousGamemode: 255,
    isDebug: false,
    isFlat,
    portalCooldown: 0,
    // It puts the horizon of a flat world at its ground.
    seaLevel: isFlat ? -63 : 63,
  };
}

export const gameEvent = (reason: string, value: number): Packet => ['game_state_change', { reason, gameMode: value }];

export function spawnPoint(world: World): Packet {
  const { x, y, z, yaw, pitch } = world.level.spawn;
  return ['spawn_position', { globalPos: { dimensionName: dimensionOf(world), location: { x, y, z } }, yaw, pitch }];
}

export function weather({ level }: World): Packet[] {
  const { isRaining, isThundering } = level.sky.weather;
  return [
    gameEvent(isRaining ? 'start_raining' : 'stop_raining', 0),
    gameEvent('rain_level_change', Number(isRaining)),
    gameEvent('thunder_level_change', Number(isThundering)),
  ];
}

/** Its times are in ticks. */
export function border({ level }: World): Packet {
  const { centerX, centerZ, size, targetSize, movingTicks, warningDistance, warningSeconds } = level.border.state;
  const params = {
    x: centerX,
    z: centerZ,
    oldDiameter: size,
    newDiameter: movingTicks > 0 ? targetSize : size,
    speed: movingTicks,
    portalTeleportBoundary: MAX_BORDER_RADIUS,
    warningBlocks: warningDistance,
    warningTime: warningSeconds * 20,
  };
  return ['initialize_world_border', params];
}

/** The game rules that a client acts on. */
export function rules({ world: { level }, entityId }: Player): Packet[] {
  const entityStatus = level.rules.isOn('reducedDebugInfo') ? REDUCED_DEBUG_INFO.on : REDUCED_DEBUG_INFO.off;
  return [
    ['entity_status', { entityId, entityStatus }],
    gameEvent('immediate_respawn', Number(level.rules.isOn('doImmediateRespawn'))),
    gameEvent('limited_crafting', Number(level.rules.isOn('doLimitedCrafting'))),
  ];
}

export function particles(shown: Particles): Packet {
  const { name, at, spread, count, speed, isForced } = shown;
  const params = {
    longDistance: isForced,
    alwaysShow: isForced,
    ...at,
    offsetX: spread.x,
    offsetY: spread.y,
    offsetZ: spread.z,
    velocityOffset: speed,
    amount: count,
    // The protocol's table has two of them under older names.
    particle: { type: name.replace('spawner_detection', 'spawner_detected_player'), data: particleData(shown) },
  };
  return ['world_particles', params];
}

function particleData({ name, rgb, size, state, item }: Particles): unknown {
  const opaque = rgb | 0xff000000;
  switch (name) {
    case 'dust':
      return { color: rgb, scale: size };
    case 'dust_color_transition':
      return { fromColor: rgb, toColor: rgb, scale: size };
    case 'effect':
    case 'instant_effect':
      return { color: opaque, power: 1 };
    case 'entity_effect':
    case 'tinted_leaves':
    case 'flash':
      return opaque;
    case 'dragon_breath':
      return { power: 1 };
    case 'sculk_charge':
    case 'shriek':
      return 0;
    case 'item':
      return toSlot(item && { type: item, count: 1 });
    default:
      return state;
  }
}
