import minecraftData from 'minecraft-data';
import type { Blow } from '../combat/blow.ts';
import { DAMAGE_TYPES } from '../combat/damage-types.ts';
import type { AnyEntity } from '../entities/index.ts';
import { MINECRAFT_VERSION } from '../materials/materials.ts';
import type { Player } from '../players/player.ts';
import type { Component, Translation } from '../text/component.ts';

const { language } = minecraftData(MINECRAFT_VERSION);

/** The damage of a fall of five blocks. One from higher up has messages of its own. */
const SHORT_FALL = 2;

/** What brings a death about. Only a blow has an `amount`. */
export type Fate = Pick<Blow, 'type' | 'attacker' | 'projectile' | 'caller'> & { readonly amount?: number };

/** Vanilla's message, with the names that it takes as plain text. */
export function deathMessage(victim: Player, fate: Fate, killer: AnyEntity | undefined) {
  const blamed = killer ?? fate.projectile;
  const key = keysFor(fate, killer !== undefined).find((one) => language[one] && (blamed || !namesTwo(one)));
  const translate = key ?? 'death.attack.generic';
  const named = blamed && namesTwo(translate) ? [victim, blamed] : [victim];
  const message: Translation = { translate, fallback: language[translate] ?? '', with: named.map(nameOf) };
  return { message, args: named.map(({ name }) => name) };
}

/** The best first. */
function keysFor({ type, amount = 0 }: Fate, hasKiller: boolean): string[] {
  if (type === 'fall' && amount > SHORT_FALL) return [hasKiller ? 'death.fell.assist' : 'death.fell.accident.generic'];
  const key = `death.attack.${DAMAGE_TYPES[type].message}`;
  return hasKiller ? [`${key}.player`, key] : [key];
}

const namesTwo = (key: string): boolean => language[key]?.includes('%2$s') ?? false;

function nameOf(entity: AnyEntity): Component {
  if (entity.kind !== 'figure') return { text: entity.name };
  return entity.customName ?? { translate: `entity.minecraft.${entity.type.name}`, fallback: entity.name };
}
