import minecraftData from 'minecraft-data';
import { playSound } from '../effects/sounds.ts';
import type { Living } from '../entities/index.ts';
import { MINECRAFT_VERSION } from '../materials/materials.ts';

const { soundsArray } = minecraftData(MINECRAFT_VERSION) as unknown as { soundsArray: { name: string }[] };
const SOUNDS = new Set(soundsArray.map(({ name }) => name));

/** A player's own client makes the sound by itself. */
export function cry(entity: Living, occasion: 'hurt' | 'death'): void {
  if (entity.condition.isSilent) return;
  const own = `entity.${entity.typeKey.slice('minecraft:'.length)}.${occasion}`;
  const except = entity.kind === 'player' ? entity : undefined;
  playSound(entity.world, entity.location, SOUNDS.has(own) ? own : `entity.generic.${occasion}`, { except });
}
