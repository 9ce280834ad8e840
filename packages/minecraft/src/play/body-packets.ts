import type { Player } from '@yeow/game';
import { equipment } from '../windows/index.ts';
import { data } from '../wire/protocol.ts';
import type { Packet } from './packet.ts';

const POSES = { standing: 0, crouching: 5, dying: 7 };
const STATUSES = { death: 3, poof: 60 };
const PLAYER_ENTITY = data.entitiesByName.player as { id: number; metadataKeys: string[] };
export const AT_REST = { dx: 0, dy: 0, dz: 0 };

/** A turn in 256 steps, as a signed byte. */
const angle = (degrees: number): number => (Math.round((degrees * 256) / 360) << 24) >> 24;

function metadata({ entityId }: Player, values: Record<string, [type: string, value: unknown]>): Packet {
  const entries = Object.entries(values).map(([name, [type, value]]) => ({
    key: PLAYER_ENTITY.metadataKeys.indexOf(name),
    type,
    value,
  }));
  return ['entity_metadata', { entityId, metadata: entries }];
}

export function appearance(player: Player): Packet[] {
  const { x, y, z, yaw, pitch } = player.location;
  const spawn = {
    entityId: player.entityId,
    objectUUID: player.uuid,
    type: PLAYER_ENTITY.id,
    x,
    y,
    z,
    velocity: { x: 0, y: 0, z: 0 },
    pitch: angle(pitch),
    yaw: angle(yaw),
    // The protocol's head yaw.
    headPitch: angle(yaw),
    objectData: 0,
  };
  return [['spawn_entity', spawn], pose(player), outfit(player), equipment(player)];
}

/** Absolute, so that the same bytes suit every watcher, however recently the player came into its sight. */
export function movement({ entityId, location: { x, y, z, yaw, pitch }, isOnGround }: Player): Packet[] {
  return [
    ['sync_entity_position', { entityId, x, y, z, ...AT_REST, yaw, pitch, onGround: isOnGround }],
    ['entity_head_rotation', { entityId, headYaw: angle(yaw) }],
  ];
}

export function pose(player: Player): Packet {
  const { isSneaking, isSprinting, isFlying, isDead, gameMode } = player;
  const flags = (isSneaking ? 0x02 : 0) | (isSprinting ? 0x08 : 0) | (gameMode === 'spectator' ? 0x20 : 0);
  const stance = isSneaking && !isFlying ? POSES.crouching : POSES.standing;
  return metadata(player, { shared_flags: ['byte', flags], pose: ['pose', isDead ? POSES.dying : stance] });
}

export function outfit(player: Player): Packet {
  const { mainHand, skinParts } = player.looks;
  return metadata(player, {
    player_main_hand: ['humanoid_arm', mainHand],
    player_mode_customisation: ['byte', skinParts],
  });
}

/** The status makes the sound, and the health tips the body over. */
export function fall(player: Player): Packet[] {
  const status = { entityId: player.entityId, entityStatus: STATUSES.death };
  return [['entity_status', status], metadata(player, { health: ['float', 0] }), pose(player)];
}

export const fading = ({ entityId }: Player): Packet => ['entity_status', { entityId, entityStatus: STATUSES.poof }];
