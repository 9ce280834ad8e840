import type { Chunk } from '../world/chunk.ts';
import type { Section } from '../world/section.ts';
import { DOWN, isSealed } from './faces.ts';
import type { Flood } from './flood.ts';
import { BRIGHT, DARK, LIGHT_SECTIONS, MAX_LEVEL, type Nibbles, setLevel } from './nibbles.ts';
import { OPAQUE, type Optics, SHADING } from './optics.ts';
import { CENTRE, slotOf } from './places.ts';

// Heights here count from the bottom of the section below the world.

/** By column: the lowest height in the open sky. One array serves every chunk in turn. */
const floors = new Uint16Array(256);
/** By column: the obstacle of the last block that the sky came through. */
const lastPassed = new Int32Array(256);

/** The sky light that a chunk would have between solid walls. */
export function ownSkyLight(chunk: Chunk, { obstacles }: Optics, flood: Flood): Nibbles[] {
  findFloors(chunk, obstacles);
  flood.lay(CENTRE, chunk, openSky());
  for (let column = 0; column < 256; column++) {
    const floor = floors[column] as number;
    if (floor > 0) flood.shine(placeOf(column, floor), DOWN, MAX_LEVEL - 1);
    const shadedBelow = highestFloorBeside(column);
    for (let height = floor; height < shadedBelow; height++) flood.spreadFrom(placeOf(column, height), MAX_LEVEL);
  }
  return flood.finish();
}

function findFloors({ sections }: Chunk, obstacles: Int32Array): void {
  floors.fill(0);
  lastPassed.fill(0);
  let open = 256;
  let passedShapes = 0;
  for (let index = sections.length - 1; index >= -1 && open > 0; index--) {
    const data = index < 0 ? 0 : (sections[index] as Section).data;
    // What is clear throughout can stop the sky only at its top, under a block that is closed below.
    const isClear = typeof data === 'number' && obstacles[data] === 0;
    const lastY = isClear ? 15 : 0;
    if (isClear && passedShapes === 0) continue;
    passedShapes = 0;
    for (let column = 0; column < 256; column++) {
      if (floors[column] !== 0) continue;
      let above = lastPassed[column] as number;
      for (let y = 15; y >= lastY; y--) {
        const obstacle = obstacles[typeof data === 'number' ? data : (data[(y << 8) | column] as number)] as number;
        if ((above | obstacle) !== 0 && (obstacle & (OPAQUE | SHADING) || isSealed(above, obstacle, DOWN))) {
          floors[column] = (index + 1) * 16 + y + 1;
          open--;
          break;
        }
        above = obstacle;
      }
      lastPassed[column] = above;
      passedShapes |= above;
    }
  }
}

/** Full light from each floor up, and none below. */
function openSky(): Nibbles[] {
  let lowest = LIGHT_SECTIONS * 16;
  let highest = 0;
  for (let column = 0; column < 256; column++) {
    lowest = Math.min(lowest, floors[column] as number);
    highest = Math.max(highest, floors[column] as number);
  }
  const light: Nibbles[] = [];
  for (let bottom = 0; bottom < LIGHT_SECTIONS * 16; bottom += 16) {
    if (bottom >= highest) light.push(BRIGHT);
    else if (bottom + 16 <= lowest) light.push(DARK);
    else light.push(partlyOpen(bottom, Math.min(16, highest - bottom)));
  }
  return light;
}

/** A section that is all in the open from `openY` up. */
function partlyOpen(bottom: number, openY: number): Nibbles {
  const nibbles = DARK.slice().fill(0xff, openY * 128);
  for (let column = 0; column < 256; column++) {
    const floorY = Math.max(0, (floors[column] as number) - bottom);
    for (let y = floorY; y < openY; y++) setLevel(nibbles, (y << 8) | column, MAX_LEVEL);
  }
  return nibbles;
}

function highestFloorBeside(column: number): number {
  const x = column & 15;
  return Math.max(
    x > 0 ? (floors[column - 1] as number) : 0,
    x < 15 ? (floors[column + 1] as number) : 0,
    column >= 16 ? (floors[column - 16] as number) : 0,
    column < 240 ? (floors[column + 16] as number) : 0,
  );
}

function placeOf(column: number, height: number): number {
  return (slotOf(CENTRE, height >> 4) << 12) | ((height & 15) << 8) | column;
}
