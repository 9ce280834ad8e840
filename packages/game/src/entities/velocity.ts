import type { Point } from '../world/dimensions.ts';

/** In blocks per tick, along each axis. Vanilla reads no more from a file. */
const MAX_SPEED = 10;

const within = (speed: number): number => Math.max(-MAX_SPEED, Math.min(speed, MAX_SPEED));

export const bounded = ({ x, y, z }: Point): Point => ({ x: within(x), y: within(y), z: within(z) });
