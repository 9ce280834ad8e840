import type { EventCases } from '../event-driver.testkit.ts';
import { item } from '../scene.testkit.ts';

const orbPoints = (client) => client.all('experience_orb').reduce((sum, { value }) => sum + value, 0);

/** Alex has an iron sword, and has held it long enough for a full blow. */
async function arm({ give, rule, tick, alex }) {
  rule('naturalRegeneration', false);
  give(alex, '1 iron_sword');
  await tick(14);
}

const samsEnd = { isDead: true, said: ['Sam was slain by Alex'], kept: [], lying: ['3 egg'], points: 7 };
const villagersEnd = { health: 0, lying: [], points: 0 };

export default {
  playerInteractEntity: {
    prepare: ({ spawn }) => ({ pig: spawn('pig') }),
    play: ({ alex, pig }) => alex.attack(pig),
    fields: ({ alex, pig }) => ({ player: alex.uuid, entity: pig, entityType: 'minecraft:pig', action: 'LEFT_CLICK' }),
    outcome: ({ alex, pig }) => alex.sees(pig).health < 10,
    allowed: true,
    cancelled: false,
  },
  entityDamage: [
    {
      prepare: arm,
      play: ({ alex, sam }) => alex.attack(sam.uuid),
      fields: ({ alex, sam }) => ({ entity: sam.uuid, damage: 6, cause: 'ENTITY_ATTACK', attacker: alex.uuid }),
      outcome: ({ sam }) => [sam.health(), sam.got('entity_velocity').some(({ velocity }) => velocity.x > 0)],
      allowed: [14, true],
      cancelled: [20, false],
      mods: { damage: { to: 2, gives: [18, true] } },
    },
    {
      prepare: ({ spawn }) => ({ pig: spawn('pig') }),
      play: ({ task, pig }) => task('entity.damage', { uuid: pig, amount: 3 }),
      fields: ({ pig }) => ({ entity: pig, entityType: 'minecraft:pig', damage: 3, cause: 'CUSTOM', attacker: null }),
      outcome: ({ alex, pig }) => alex.sees(pig).health,
      allowed: 7,
      cancelled: 10,
    },
    {
      prepare({ task, rule, alex }) {
        rule('naturalRegeneration', false);
        task('player.teleport', { uuid: alex.uuid, x: 0.5, y: -54, z: 0.5 });
      },
      play({ alex }) {
        for (const y of [-56, -58, -60]) alex.walk(0.5, 0.5, y, y === -60);
      },
      fields: ({ alex }) => ({ entity: alex.uuid, entityType: 'minecraft:player', damage: 3, cause: 'FALL' }),
      outcome: ({ alex }) => alex.health(),
      allowed: 17,
      cancelled: 20,
    },
  ],
  entityDeath: {
    prepare: ({ spawn }) => ({ villager: spawn('villager', { z: 9.5 }) }),
    play: ({ task, alex, villager }) => task('entity.damage', { uuid: villager, amount: 99, damager: alex.uuid }),
    fields: ({ alex, villager }) => ({
      entity: villager,
      entityName: 'Villager',
      deathType: 'minecraft:player_attack',
      killer: alex.uuid,
      drops: [],
    }),
    outcome: ({ alex, villager }) => ({
      health: alex.sees(villager).health,
      lying: alex.litter(),
      points: orbPoints(alex),
    }),
    allowed: villagersEnd,
    cancelled: { ...villagersEnd, health: 20 },
    mods: {
      drops: { to: [{ type: 'emerald' }], gives: { ...villagersEnd, lying: ['1 emerald'] } },
      experience: { to: 5, gives: { ...villagersEnd, points: 5 } },
    },
  },
  playerDeath: {
    prepare({ task, give, sam }) {
      give(sam, '3 egg');
      task('player.setLevel', { uuid: sam.uuid, value: 1 });
      task('player.teleport', { uuid: sam.uuid, x: 12.5, y: -60, z: 0.5 });
    },
    play: ({ task, alex, sam }) => task('entity.damage', { uuid: sam.uuid, amount: 99, damager: alex.uuid }),
    fields: ({ alex }) => ({
      playerName: 'Sam',
      deathType: 'minecraft:player_attack',
      killer: alex.uuid,
      drops: [item('3 egg')],
    }),
    outcome: ({ alex, sam }) => ({
      isDead: sam.health() === 0,
      said: alex.lines().filter((line) => !line.includes('joined')),
      kept: Object.values(sam.slots()),
      lying: alex.litter(),
      points: orbPoints(alex),
    }),
    allowed: samsEnd,
    cancelled: { isDead: false, said: [], kept: ['3 egg'], lying: [], points: 0 },
    mods: {
      deathMessage: { to: '<red>Sam is out', gives: { ...samsEnd, said: ['§cSam is out'] } },
      keepInventory: { to: true, gives: { ...samsEnd, kept: ['3 egg'], lying: [], points: 0 } },
      drops: { to: [item('1 bone')], gives: { ...samsEnd, lying: ['1 bone'] } },
      experience: { to: 3, gives: { ...samsEnd, points: 3 } },
    },
  },
  playerRespawn: {
    prepare({ task, rule, alex }) {
      rule('spawnRadius', 0);
      task('player.setHealth', { uuid: alex.uuid, value: 0 });
    },
    play: ({ alex }) => alex.write('client_command', { actionId: 'perform_respawn' }),
    fields: ({ alex }) => ({ player: alex.uuid }),
    outcome: ({ alex }) => [alex.health(), alex.last('position').x],
    allowed: [20, 0.5],
    mods: { respawnLocation: { to: { x: 9, y: -60, z: 9 }, gives: [20, 9] } },
  },
} satisfies EventCases;
