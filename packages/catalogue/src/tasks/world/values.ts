import { choice, limited, named, object, string } from '../../shapes.ts';
import { blockCoordinate, MAX_COORDINATE } from '../../values.ts';

export const world = string;
export const worldRef = object({ name: string });

const chunkCoordinate = limited(blockCoordinate, { minimum: -MAX_COORDINATE / 16, maximum: MAX_COORDINATE / 16 });
export const chunkPosition = { world, x: chunkCoordinate, z: chunkCoordinate };

export const environment = named('Environment', choice('NORMAL', 'NETHER', 'THE_END'));
export const base64 = named('base64', string);
