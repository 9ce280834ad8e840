import { FACES } from '../building/faces.ts';
import { Body } from '../entities/index.ts';
import type { Figure, Figures } from '../figures/index.ts';
import type { Materials } from '../materials/materials.ts';
import { HALF_WIDTH } from '../players/player.ts';
import type { Point } from '../world/dimensions.ts';
import { firstHit } from '../world/raycast.ts';
import { STILL, scaled } from './shots.ts';
import type { Hit } from './sweep.ts';

const PLAYER_HEIGHT = 1.8;
/** In blocks back along a pearl's flight. */
const MAX_RETREAT = 3;

export interface LandingParts {
  readonly figures: Figures;
  readonly materials: Materials;
}

/** Where a pearl puts its thrower. It is never inside a block, which a client would then let them pass through. */
export function landingOf(parts: LandingParts, pearl: Figure, hit: Hit): Point | undefined {
  return spotsNear(parts, pearl, hit).find(
    (spot) => !new Body(spot, STILL, 2 * HALF_WIDTH, PLAYER_HEIGHT).isInBlock(pearl.world, parts.figures.surroundings),
  );
}

/** First clear of the face that it has hit, then in the middle of the blocks that it has come through. */
function* spotsNear({ materials }: LandingParts, { world, body }: Figure, { face, victim }: Hit): Generator<Point> {
  const away = FACES[victim ? 'up' : face];
  const y = body.y - (away.y < 0 ? PLAYER_HEIGHT : 0);
  yield { x: body.x + away.x * HALF_WIDTH, y, z: body.z + away.z * HALF_WIDTH };

  const { velocity } = body;
  const back = scaled(velocity, -1 / (Math.hypot(velocity.x, velocity.y, velocity.z) || 1));
  const behind = firstHit(world, body, back, MAX_RETREAT, (state) => materials.typeOf(state).boxes(state));
  for (let gone = 0; gone < (behind?.distance ?? MAX_RETREAT); gone += 0.5) {
    const [x, z] = [Math.floor(body.x + back.x * gone) + 0.5, Math.floor(body.z + back.z * gone) + 0.5];
    const height = body.y + back.y * gone;
    for (const y of [height, Math.floor(height), Math.floor(height) - 1]) yield { x, y, z };
  }
}
