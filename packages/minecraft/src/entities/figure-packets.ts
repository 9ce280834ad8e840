import type { Figure, FigureUpdate } from '@yeow/game';
import { toDroppedSlot } from '../items/index.ts';
import type { Packet, PacketTable } from '../play/packet.ts';
import { conditionFields, rides } from './condition.ts';
import { looksFields, NO_ITEM, objectData } from './looks.ts';
import { angle, metadata, typeIdOf } from './metadata.ts';

/** Those of many moves are written by `moves.ts`. */
export type LoneFigureUpdate = Exclude<FigureUpdate, { kind: 'figuresMoved' }>;

/** Without large components, since it has no tooltip, and all the figures of a chunk are sent at once. */
function equipment({ entityId, gear }: Figure): Packet {
  const equipments = gear.map((stack, slot) => ({ slot, item: stack ? toDroppedSlot(stack) : NO_ITEM }));
  return ['entity_equipment', { entityId, equipments }];
}

function spawn(figure: Figure): Packet {
  const { entityId, uuid, shown, body, type } = figure;
  const yaw = angle(figure.yaw);
  // A client takes these for the block that a frame or a painting hangs in.
  const at = type.fields.includes('direction') ? Math.floor : (coordinate: number) => coordinate;
  const place = { x: at(shown.x), y: at(shown.y), z: at(shown.z), pitch: angle(figure.pitch), yaw, headPitch: yaw };
  const identity = { entityId, objectUUID: uuid, type: typeIdOf(figure), objectData: objectData(figure) };
  return ['spawn_entity', { ...identity, ...place, velocity: body.velocity }];
}

function appearance(figure: Figure): Packet[] {
  // As in vanilla. A client ignores the other packets about an entity that it lacks.
  if (figure.type.name === 'marker') return [];
  return [
    spawn(figure),
    metadata(figure, { ...conditionFields(figure), ...looksFields(figure) }),
    ...(figure.gear.some(Boolean) ? [equipment(figure)] : []),
    ...rides(figure),
  ];
}

export const figurePackets: PacketTable<LoneFigureUpdate> = {
  figureAppeared: ({ figure }) => appearance(figure),
  // Only its spawn says what block is falling.
  figureRestyled: ({ figure }) =>
    figure.type.name === 'falling_block'
      ? [['entity_destroy', { entityIds: [figure.entityId] }], ...appearance(figure)]
      : [metadata(figure, looksFields(figure))],
  figureEquipped: ({ figure }) => [equipment(figure)],
  figurePlaced: ({ figure: { entityId, body, yaw, pitch, type } }) => {
    const { x, y, z, velocity, isOnGround: onGround } = body;
    const motion = { dx: velocity.x, dy: velocity.y, dz: velocity.z };
    return [
      ['sync_entity_position', { entityId, x, y, z, ...motion, yaw, pitch, onGround }],
      type.isLiving
        ? ['entity_head_rotation', { entityId, headYaw: angle(yaw) }]
        : ['entity_velocity', { entityId, velocity }],
    ];
  },
};
