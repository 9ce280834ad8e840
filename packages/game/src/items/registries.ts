import minecraftData from 'minecraft-data';
import { MINECRAFT_VERSION } from '../materials/materials.ts';

const data = minecraftData(MINECRAFT_VERSION);

const keysOf = (names: readonly string[]): ReadonlySet<string> => new Set(names.map((name) => `minecraft:${name}`));

/** The library's own list of effects has names such as `BadLuck`, which are not their keys. */
const translated = (prefix: string) =>
  Object.keys(data.language).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));

export const ENCHANTMENTS = keysOf(data.enchantmentsArray.map(({ name }) => name));
export const EFFECTS = keysOf(translated('effect.minecraft.'));
export const ATTRIBUTES: ReadonlySet<string> = new Set(data.attributesArray.map(({ resource }) => resource));

/** The game holds no more in an enchantment's level or an effect's amplifier. */
export const MAX_LEVEL = 255;
export const MAX_LORE_LINES = 256;

export const OPERATIONS = ['add_value', 'add_multiplied_base', 'add_multiplied_total'];
export const SLOT_GROUPS = 'any mainhand offhand hand feet legs chest head armor body saddle'.split(' ');
