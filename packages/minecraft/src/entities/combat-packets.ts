import type { CombatUpdate, Controls } from '@yeow/game';
import { registries } from '../configuration/registries.ts';
import { HANDS, numbered } from '../play/building.ts';
import type { Listeners, PacketTable } from '../play/packet.ts';

const DAMAGE_TYPES = registries.find(({ id }) => id === 'minecraft:damage_type')?.entries.map(({ key }) => key) ?? [];
const CLICKS = ['use', 'attack', 'useAt'] as const;
const STATUSES = { death: 3, totem: 35, poof: 60 };
const ANIMATIONS = { critical: 4, enchantedHit: 5 };

export const combatPackets: PacketTable<CombatUpdate> = {
  hurt: ({ victim: { entityId }, blow: { type, attacker, projectile = attacker } }) => {
    const sourceTypeId = DAMAGE_TYPES.indexOf(`minecraft:${type}`);
    // Each id is sent plus one, and 0 is nobody.
    const [sourceCauseId, sourceDirectId] = [attacker, projectile].map((source) => (source ? source.entityId + 1 : 0));
    return [['damage_event', { entityId, sourceTypeId, sourceCauseId, sourceDirectId }]];
  },
  tilted: ({ player: { entityId, location }, from }) => {
    const degrees = (Math.atan2(from.z - location.z, from.x - location.x) * 180) / Math.PI;
    return [['hurt_animation', { entityId, yaw: degrees - location.yaw }]];
  },
  gestured: ({ entity: { entityId }, gesture }) => [
    gesture === 'critical' || gesture === 'enchantedHit'
      ? ['animation', { entityId, animation: ANIMATIONS[gesture] }]
      : ['entity_status', { entityId, entityStatus: STATUSES[gesture] }],
  ],
  armed: ({ player: { entityId }, armor, attackSpeed }) => {
    const properties = [
      { key: 'generic.armor', value: armor, modifiers: [] },
      { key: 'generic.attack_speed', value: attackSpeed, modifiers: [] },
    ];
    return [['entity_update_attributes', { entityId, properties }]];
  },
};

interface CombatPackets {
  use_entity: { target: number; mouse: number; hand: number };
}

export const combatListeners = (controls: Controls): Listeners<CombatPackets> => ({
  use_entity: ({ target, mouse, hand }) => {
    const click = numbered(CLICKS, mouse, 'click');
    if (click === 'attack') controls.attack(target);
    else controls.useOnEntity(target, numbered(HANDS, hand, 'hand'), click === 'useAt');
  },
});
