import type { GameMode, GameSettings, Location, Player } from '@yeow/game';
import { equipment } from '../windows/index.ts';
import { data } from '../wire/protocol.ts';
import type { Packet } from './packet.ts';
import { dimensionOf, gameEvent, worldState } from './world-packets.ts';

const GAME_MODE_IDS: Record<GameMode, number> = { survival: 0, creative: 1, adventure: 2, spectator: 3 };
const POSES = { standing: 0, crouching: 5 };
const PLAYER_ENTITY = data.entitiesByName.player as { id: number; metadataKeys: string[] };
const AT_REST = { dx: 0, dy: 0, dz: 0 };

/** Sets bit n for the nth flag. */
const bits = (...flags: boolean[]): number => flags.reduce((all, flag, bit) => all | (Number(flag) << bit), 0);
/** A turn in 256 steps, as a signed byte. */
const angle = (degrees: number): number => (Math.round((degrees * 256) / 360) << 24) >> 24;

export function entering(player: Player, { maxPlayers, viewDistance }: GameSettings): Packet[] {
  const login = {
    entityId: player.entityId,
    isHardcore: false,
    worldNames: [dimensionOf(player.world)],
    maxPlayers,
    viewDistance,
    simulationDistance: viewDistance,
    reducedDebugInfo: false,
    enableRespawnScreen: true,
    doLimitedCrafting: false,
    worldState: worldState(player),
    // All chat goes out as system messages, so there is no unsigned player chat for the client to warn of.
    enforcesSecureChat: true,
  };
  return [['login', login], abilities(player)];
}

export function changingWorld(player: Player): Packet[] {
  const keepsAttributesAndPose = 3;
  return [['respawn', { worldState: worldState(player), copyMetadata: keepsAttributesAndPose }], abilities(player)];
}

export function changingGameMode(player: Player): Packet[] {
  return [gameEvent('change_game_mode', GAME_MODE_IDS[player.gameMode]), abilities(player)];
}

export function operatorLevel({ entityId }: Player, level: number): Packet {
  const levelZero = 24;
  return ['entity_status', { entityId, entityStatus: levelZero + level }];
}

export function abilities({ mayFly, isFlying, gameMode }: Player): Packet {
  const isInvulnerable = mayFly;
  const flags = bits(isInvulnerable, isFlying, mayFly, gameMode === 'creative');
  return ['abilities', { flags, flyingSpeed: 0.05, walkingSpeed: 0.1 }];
}

export function placement({ x, y, z, yaw, pitch }: Location, teleportId: number): [name: string, params: object] {
  return ['position', { teleportId, x, y, z, ...AT_REST, yaw, pitch, flags: {} }];
}

export function listing(players: readonly Player[]): Packet {
  const entries = players.map(({ uuid, name, gameMode, properties = [] }) => ({
    uuid,
    player: { name, properties },
    gamemode: GAME_MODE_IDS[gameMode],
    listed: 1,
  }));
  return ['player_info', { action: { add_player: true, update_game_mode: true, update_listed: true }, data: entries }];
}

export function relisting({ uuid, gameMode }: Player): Packet {
  return ['player_info', { action: { update_game_mode: true }, data: [{ uuid, gamemode: GAME_MODE_IDS[gameMode] }] }];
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
  return [['spawn_entity', spawn], pose(player), equipment(player)];
}

/** Absolute, so that the same bytes suit every watcher, however recently the player came into its sight. */
export function movement({ entityId, location: { x, y, z, yaw, pitch }, isOnGround }: Player): Packet[] {
  return [
    ['sync_entity_position', { entityId, x, y, z, ...AT_REST, yaw, pitch, onGround: isOnGround }],
    ['entity_head_rotation', { entityId, headYaw: angle(yaw) }],
  ];
}

export function pose({ entityId, isSneaking, isSprinting, isFlying, gameMode }: Player): Packet {
  const flags = (isSneaking ? 0x02 : 0) | (isSprinting ? 0x08 : 0) | (gameMode === 'spectator' ? 0x20 : 0);
  const stance = isSneaking && !isFlying ? POSES.crouching : POSES.standing;
  const metadata = [
    { key: PLAYER_ENTITY.metadataKeys.indexOf('shared_flags'), type: 'byte', value: flags },
    { key: PLAYER_ENTITY.metadataKeys.indexOf('pose'), type: 'pose', value: stance },
  ];
  return ['entity_metadata', { entityId, metadata }];
}
