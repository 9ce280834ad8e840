import type { AnyEntity, Player, PotionEffect, PotionUpdate } from '@yeow/game';
import type { Packet, PacketTable } from '../play/packet.ts';
import { bits, type Fields } from './metadata.ts';

/** In id order, with the colour of its particles. minecraft-data has neither the keys nor the colours. */
const EFFECTS = new Map(
  `speed:33ebff slowness:8bafe0 haste:d9c043 mining_fatigue:4a4217 strength:ffc700 instant_health:f82423
  instant_damage:a9656a jump_boost:fdff84 nausea:551d4a regeneration:cd5cab resistance:9146f0 fire_resistance:ff9900
  water_breathing:98dac0 invisibility:f6f6f6 blindness:1f1f23 night_vision:c2ff66 hunger:587653 weakness:484d48
  poison:87a363 wither:736156 health_boost:f87d23 absorption:2552a5 saturation:f82423 glowing:94a061 levitation:ceffff
  luck:59c106 unluck:c0a44d slow_falling:f3cfb9 conduit_power:1dc2d1 dolphins_grace:88a3be bad_omen:0b6138
  hero_of_the_village:44ff44 darkness:292721 trial_omen:16a6a6 raid_omen:de4058 wind_charged:bdc9ff weaving:78695a
  oozing:99ffa3 infested:8c9b8c breath_of_the_nautilus:00ffee`
    .split(/\s+/)
    .map((entry, id) => [`minecraft:${entry.slice(0, -7)}`, { id, rgb: Number.parseInt(entry.slice(-6), 16) }]),
);

const AMBIENT_ALPHA = 38;
/** A client adds this itself, but drops it when it is sent the attribute without. */
const SPRINTING = { uuid: 'minecraft:sprinting', amount: 0.3, operation: 2 };
const SPEED_PER_LEVEL = { speed: 0.2, slowness: -0.15 };

export const potionPackets: PacketTable<PotionUpdate> = {
  effect({ player, type, effect }) {
    const effectId = EFFECTS.get(type)?.id;
    if (effectId === undefined) return [];
    const { entityId } = player;
    const packets: Packet[] = [
      effect
        ? ['entity_effect', { entityId, effectId, ...detailsOf(effect) }]
        : ['remove_entity_effect', { entityId, effectId }],
    ];
    // A client does not work out what an effect does to an attribute.
    if (type === 'minecraft:speed' || type === 'minecraft:slowness') packets.push(walkingSpeed(player));
    if (type === 'minecraft:health_boost') packets.push(attribute(player, 'generic.max_health', player.maxHealth, []));
    return packets;
  },
};

export function walkingSpeed(player: Player): Packet {
  const modifiers = Object.entries(SPEED_PER_LEVEL).flatMap(([name, perLevel]) => {
    const level = player.condition.levelOf(name);
    return level > 0 ? [{ uuid: `minecraft:effect.${name}`, amount: perLevel * level, operation: 2 }] : [];
  });
  if (player.isSprinting) modifiers.push(SPRINTING);
  return attribute(player, 'generic.movement_speed', player.abilities.walkSpeed / 2, modifiers);
}

/** What all who see an entity are told of its effects. */
export function effectFields({ condition }: AnyEntity): Fields {
  const shown = [...condition.effects.values()].filter(({ showsParticles }) => showsParticles);
  const particles = shown.map(({ type, isAmbient }) => ({
    type: 'entity_effect',
    data: ((isAmbient ? AMBIENT_ALPHA : 255) << 24) | (EFFECTS.get(type)?.rgb ?? 0),
  }));
  return {
    effect_particles: ['particles', particles],
    effect_ambience: ['boolean', shown.length > 0 && shown.every(({ isAmbient }) => isAmbient)],
  };
}

function detailsOf({ amplifier, ticksLeft, isAmbient, showsParticles, showsIcon }: PotionEffect) {
  return { amplifier, duration: ticksLeft, flags: bits(isAmbient, showsParticles, showsIcon) };
}

function attribute({ entityId }: Player, key: string, value: number, modifiers: readonly object[]): Packet {
  return ['entity_update_attributes', { entityId, properties: [{ key, value, modifiers }] }];
}
