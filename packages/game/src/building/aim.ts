import type { Materials } from '../materials/materials.ts';
import type { Box } from '../materials/shapes.ts';
import type { Player } from '../players/player.ts';
import type { Point } from '../world/dimensions.ts';
import { Block } from './blocks.ts';
import { bodyOf, eyeOf, isSolidTo, reachOf } from './body.ts';
import { directionOf, FACES, type Face } from './faces.ts';

const AXES = ['x', 'y', 'z'] as const;
/** By axis, the face that a line meets when it runs up that axis, and when it runs down. */
const ENTRIES = [
  ['west', 'east'],
  ['down', 'up'],
  ['north', 'south'],
] as const;
const ORIGIN = { x: 0, y: 0, z: 0 };
const BODY_REACH = 3;

interface Hit {
  readonly distance: number;
  readonly face: Face;
}

/** What a player's crosshair is on. Undefined for the air. */
export function aimOf(materials: Materials, player: Player): { block: Block; face: Face } | 'player' | undefined {
  const eye = eyeOf(player);
  const direction = directionOf(player.location);
  const cell = { x: Math.floor(eye.x), y: Math.floor(eye.y), z: Math.floor(eye.z) };
  let nearest = reachOf(player);
  let aim: { block: Block; face: Face } | undefined;

  for (let travelled = 0; !aim && travelled < nearest; ) {
    const block = Block.at(materials, player.world, { ...cell });
    const from = { x: eye.x - cell.x, y: eye.y - cell.y, z: eye.z - cell.z };
    for (const box of block ? outlineOf(block) : []) {
      const hit = hitOf(box, from, direction);
      if (!block || !hit || hit.distance > nearest) continue;
      nearest = hit.distance;
      aim = { block, face: hit.face };
    }
    const exits = AXES.map((axis) => Math.abs((Number(direction[axis] > 0) - from[axis]) / direction[axis]));
    travelled = Math.min(...exits.filter((exit) => !Number.isNaN(exit)));
    const axis = AXES[exits.indexOf(travelled)];
    if (axis) cell[axis] += Math.sign(direction[axis]);
  }

  const isInTheWay = (other: Player): boolean =>
    (hitOf(bodyOf(other, eye), ORIGIN, direction)?.distance ?? Number.POSITIVE_INFINITY) <
    Math.min(nearest, BODY_REACH);
  return player.world.players
    .values()
    .some((other) => other !== player && isSolidTo(player, other) && isInTheWay(other))
    ? 'player'
    : aim;
}

/** Only collisions are known, so what has none gets a likely box: a plate on its wall or floor, or else a post. */
export function outlineOf(block: Block): readonly Box[] {
  const { type, boxes, name, properties } = block;
  if (boxes.length > 0 || type.isAir || type.isFluid || name === 'light') return boxes;
  if (/rail$|_plate$|^(redstone_wire|snow)$/.test(name)) return [[0, 0, 0, 1, 0.125, 1]];
  if (!name.includes('wall_') && properties.face !== 'wall') return [[0.25, 0, 0.25, 0.75, 1, 0.75]];
  const { x, z } = FACES[block.facing];
  return [[x < 0 ? 0.875 : 0, 0.25, z < 0 ? 0.875 : 0, x > 0 ? 0.125 : 1, 0.8, z > 0 ? 0.125 : 1]];
}

function hitOf(box: Box, from: Point, direction: Point): Hit | undefined {
  let entry: Hit = { distance: Number.NEGATIVE_INFINITY, face: 'up' };
  let exit = Number.POSITIVE_INFINITY;
  for (const [index, axis] of AXES.entries()) {
    const [low, high] = [index, index + 3].map((at) => ((box[at] as number) - from[axis]) / direction[axis]) as [
      number,
      number,
    ];
    const distance = Math.min(low, high);
    if (distance > entry.distance) entry = { distance, face: ENTRIES[index]?.[low < high ? 0 : 1] as Face };
    exit = Math.min(exit, Math.max(low, high));
  }
  return entry.distance <= exit && exit >= 0 ? entry : undefined;
}
