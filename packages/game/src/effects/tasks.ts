import { type Caller, type CheckedParams, type GameTasks, isScript, TaskError } from '@yeow/catalogue';
import minecraftData from 'minecraft-data';
import { keyOf, type Materials, MINECRAFT_VERSION } from '../materials/materials.ts';
import type { Roster } from '../players/roster.ts';
import type { Update } from '../players/session.ts';
import type { World } from '../world/world.ts';
import type { Worlds } from '../worlds/worlds.ts';
import { soundOf } from './bedrock-sounds.ts';
import type { Particles } from './effect.ts';

const OF_A_BLOCK = new Set(['block', 'block_marker', 'block_crumble', 'falling_dust', 'dust_pillar']);
/** These fly to a target, which the task has no way to give. */
const AIMED = new Set(['vibration', 'trail']);

/** A client disconnects on a sound's name of any other form. */
const IDENTIFIER = /^(?!\.\.:)[a-z0-9_.-]+:[a-z0-9_./-]+$/;

/** A script may use Bedrock's names. */
const soundKey = (sound: string, caller: Caller): string => keyOf(isScript(caller) ? soundOf(sound) : sound);

interface Parts {
  readonly worlds: Worlds;
  readonly materials: Materials;
  readonly roster: Roster;
}

export function effectTasks({ worlds, materials, roster }: Parts) {
  const data = minecraftData(MINECRAFT_VERSION);
  // The package's typings leave the sounds out.
  const { soundsArray, particlesArray } = data as typeof data & { soundsArray: { name: string }[] };
  const sounds = new Set(soundsArray.map(({ name }) => keyOf(name)));
  const particleNames = new Map(particlesArray.map(({ name }) => [keyOf(name), name]));

  function particlesOf(params: CheckedParams<'world.spawnParticle' | 'player.spawnParticle'>): Particles {
    const { x, y, z, count, speed, color, blockType } = params;
    const name = particleNames.get(keyOf(params.particle));
    if (!name) throw new TaskError(`Unknown particle: ${params.particle}`);
    if (AIMED.has(name)) throw new TaskError(`The particle ${name} needs a target, which is not built`);
    if (OF_A_BLOCK.has(name) && !blockType) throw new TaskError(`The particle ${name} needs a "blockType"`);
    const item = params.item ? materials.get(params.item.type).item : undefined;
    if (name === 'item' && !item?.id) throw new TaskError('The particle item needs an "item" other than air');
    return {
      name,
      at: { x, y, z },
      spread: { x: params.offsetX, y: params.offsetY, z: params.offsetZ },
      count,
      speed,
      isForced: params.force,
      rgb: color ? (color.r << 16) | (color.g << 8) | color.b : 0xffffff,
      size: color?.size ?? 1,
      state: blockType ? materials.stateOf(blockType) : undefined,
      item,
    };
  }

  return {
    'world.playSound': ({ world: name, sound, x, y, z, volume, pitch }, caller) => {
      const world = worlds.find(name);
      const key = soundKey(sound, caller);
      if (!world || !sounds.has(key)) return;
      const at = { x, y, z };
      sendNear(world, at, 16 * Math.max(1, volume), { kind: 'sound', sound: { key, at, volume, pitch } });
    },
    'world.spawnParticle': (params) => {
      const world = worlds.find(params.world);
      if (!world) return false;
      const particles = particlesOf(params);
      sendNear(world, particles.at, particles.isForced ? 512 : 32, { kind: 'particles', particles });
      return true;
    },
    'player.playSound': ({ uuid, sound, volume, pitch, at }, caller) => {
      const { session, location } = roster.get(uuid);
      const key = soundKey(sound, caller);
      // One that the game lacks may be in the player's resource pack.
      if (IDENTIFIER.test(key)) session.send({ kind: 'sound', sound: { key, at: at ?? location, volume, pitch } });
    },
    'player.stopSound': ({ uuid, sound }) => {
      const key = keyOf(sound);
      if (!sounds.has(key)) throw new TaskError(`Unknown sound: ${sound}`);
      roster.find(uuid)?.session.send({ kind: 'soundStopped', key });
    },
    'player.stopAllSounds': ({ uuid }) => roster.find(uuid)?.session.send({ kind: 'soundStopped', key: undefined }),
    'player.spawnParticle': (params) =>
      roster.get(params.uuid).session.send({ kind: 'particles', particles: particlesOf(params) }),
  } satisfies Partial<GameTasks>;
}

function sendNear({ players }: World, { x, y, z }: Particles['at'], range: number, update: Update): void {
  for (const { location, session } of players) {
    if (Math.hypot(location.x - x, location.y - y, location.z - z) < range) session.send(update);
  }
}
