import { data } from '../../../minecraft/src/socketless.testkit.ts';

/** A slot of the protocol, as `'3 stone'`. */
export const stackText = (slot) => (slot?.itemCount ? `${slot.itemCount} ${data.items[slot.itemId].name}` : undefined);

const FLAGS = { burns: 0x01, sneaks: 0x02, sprints: 0x08, isInvisible: 0x20, glows: 0x40 };

/** The entities that a client knows, itself among them, with their metadata by minecraft-data's names. */
export function entitiesOf(log, ownUuid) {
  const known = new Map();
  const add = (id, uuid, type, place = {}) =>
    known.set(id, { id, uuid, type, gear: {}, effects: {}, riders: [], ...place });
  const ofAll = {
    login: ({ entityId }) => add(entityId, ownUuid, 'player'),
    spawn_entity: ({ entityId, objectUUID, type, x, y, z }) =>
      add(entityId, objectUUID, data.entities[type].name, { x, y, z }),
    entity_destroy: ({ entityIds }) => entityIds.map((id) => known.delete(id)),
  };
  const ofOne = {
    sync_entity_position: (entity, { x, y, z }) => Object.assign(entity, { x, y, z }),
    entity_move_look: (entity, { dX, dY, dZ }) =>
      Object.assign(entity, { x: entity.x + dX / 4096, y: entity.y + dY / 4096, z: entity.z + dZ / 4096 }),
    entity_metadata(entity, { metadata }) {
      for (const { key, value } of metadata) entity[data.entitiesByName[entity.type].metadataKeys[key]] = value;
      for (const [flag, bit] of Object.entries(FLAGS)) entity[flag] = (entity.shared_flags & bit) !== 0;
    },
    entity_equipment(entity, { equipments }) {
      for (const { slot, item } of equipments) entity.gear[slot] = stackText(item);
    },
    set_passengers(entity, { passengers }) {
      entity.riders = passengers.map((id) => known.get(id)?.uuid);
    },
    entity_effect({ effects }, { effectId, ...effect }) {
      effects[data.effects[effectId].name] = effect;
    },
    remove_entity_effect: ({ effects }, { effectId }) => delete effects[data.effects[effectId].name],
  };
  for (const [name, params] of log(...Object.keys(ofAll), ...Object.keys(ofOne))) {
    if (name in ofAll) ofAll[name](params);
    else if (known.has(params.entityId)) ofOne[name](known.get(params.entityId), params);
  }
  return [...known.values()];
}

/** The window that is open, which is 0 for the player's own. Its filled slots go by the protocol's numbers. */
export function windowOf(log) {
  const contents = new Map();
  let open = { windowId: 0, windowTitle: undefined };
  let cursor;
  const steps = {
    open_window(params) {
      open = params;
    },
    close_window() {
      open = { windowId: 0, windowTitle: undefined };
    },
    window_items({ windowId, items, carriedItem }) {
      contents.set(windowId, [...items]);
      cursor = carriedItem;
    },
    set_slot: ({ windowId, slot, item }) => contents.get(windowId).splice(slot, 1, item),
    set_cursor_item(params) {
      cursor = params.contents;
    },
  };
  for (const [name, params] of log(...Object.keys(steps))) steps[name](params);
  const stacks = [...contents.get(open.windowId).entries(), ['cursor', cursor]];
  const slots = Object.fromEntries(stacks.map(([slot, stack]) => [slot, stackText(stack)]).filter(([, text]) => text));
  return { id: open.windowId, title: open.windowTitle, slots };
}

/** The name of the block that a client was last told is there. Undefined if it has only the chunk's word. */
export function blockOf(log, { x, y, z }) {
  const cell = ((x & 15) << 8) | ((z & 15) << 4) | (y & 15);
  const states = log('block_change', 'multi_block_change').flatMap(([, { location, type, ...section }]) => {
    if (location) return location.x === x && location.y === y && location.z === z ? [type] : [];
    const { chunkCoordinates: at, records } = section;
    if (at.x !== x >> 4 || at.y !== y >> 4 || at.z !== z >> 4) return [];
    return records.filter((record) => record % 4096 === cell).map((record) => Math.floor(record / 4096));
  });
  return data.blocksByStateId[states.at(-1)]?.name;
}
