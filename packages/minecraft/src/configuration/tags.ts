import { UNDEAD } from '@yeow/game';
import { data } from '../wire/protocol.ts';
import { blockTags } from './block-tags.ts';
import { registries } from './registries.ts';

export interface RegistryTags {
  readonly tagType: string;
  readonly tags: readonly { readonly tagName: string; readonly entries: readonly number[] }[];
}

/** In id order. minecraft-data has no table of them. */
const FLUIDS = ['empty', 'flowing_water', 'water', 'flowing_lava', 'lava'];

const AQUATIC = /fish$|guardian$|squid$|nautilus$|^(axolotl|cod|dolphin|salmon|tadpole|turtle)$/;

/**
 * The body of the `tags` packet. A client fails to load a registry that names a tag it was not sent, and without
 * the others it cannot swim, climb, dig at a tool's speed or see the sun move.
 */
export const TAGS: readonly RegistryTags[] = tagsByRegistry();

function tagsByRegistry(): RegistryTags[] {
  const { blocksByName, itemsByName, entitiesByName } = data;
  return [
    resolve('block', blockTags(), (name) => blocksByName[name]?.id),
    resolve('item', enchantableTags(), (name) => itemsByName[name]?.id),
    resolve('entity_type', entityTags(), (name) => entitiesByName[name]?.id),
    resolve('fluid', { water: ['flowing_water', 'water'], lava: ['flowing_lava', 'lava'] }, (name) =>
      FLUIDS.indexOf(name),
    ),
    resolveSent('enchantment', {
      'exclusive_set/armor': ['protection', 'blast_protection', 'fire_protection', 'projectile_protection'],
      'exclusive_set/boots': ['depth_strider', 'frost_walker'],
      'exclusive_set/bow': ['infinity', 'mending'],
      'exclusive_set/crossbow': ['multishot', 'piercing'],
      'exclusive_set/damage': ['bane_of_arthropods', 'breach', 'density', 'impaling', 'sharpness', 'smite'],
      'exclusive_set/mining': ['fortune', 'silk_touch'],
      'exclusive_set/riptide': ['channeling', 'loyalty'],
    }),
    resolveSent('timeline', {
      in_overworld: ['day', 'early_game', 'moon', 'villager_schedule'],
      in_nether: ['villager_schedule'],
      in_end: ['villager_schedule'],
    }),
    resolveSent('dialog', { pause_screen_additions: [], quick_actions: [] }),
  ];
}

function enchantableTags(): Record<string, string[]> {
  // minecraft-data has no category for chestplates alone.
  const tags: Record<string, string[]> = { 'enchantable/chest_armor': [] };
  for (const { name, enchantCategories = [] } of data.itemsArray) {
    for (const category of name.endsWith('_chestplate') ? [...enchantCategories, 'chest_armor'] : enchantCategories) {
      const tag = `enchantable/${category}`;
      tags[tag] = [...(tags[tag] ?? []), name];
    }
  }
  return tags;
}

function entityTags(): Record<string, string[]> {
  const names = data.entitiesArray.map((entity) => entity.name);
  return {
    arrows: ['arrow', 'spectral_arrow'],
    sensitive_to_bane_of_arthropods: ['bee', 'cave_spider', 'endermite', 'silverfish', 'spider'],
    sensitive_to_impaling: names.filter((name) => AQUATIC.test(name) && name !== 'silverfish'),
    sensitive_to_smite: names.filter((name) => UNDEAD.test(name)),
  };
}

/** For a registry whose ids come from the order that we send it in. */
function resolveSent(registry: string, members: Record<string, string[]>): RegistryTags {
  const entries = registries.find(({ id }) => id === `minecraft:${registry}`)?.entries;
  return resolve(registry, members, (name) => entries?.findIndex(({ key }) => key === `minecraft:${name}`));
}

function resolve(
  registry: string,
  members: Record<string, string[]>,
  idOf: (name: string) => number | undefined,
): RegistryTags {
  const tags = Object.entries(members).map(([tag, names]) => ({
    tagName: `minecraft:${tag}`,
    entries: names.map((name) => {
      const id = idOf(name) ?? -1;
      if (id < 0) throw new Error(`The ${registry} tag ${tag} lists "${name}", which this game version lacks.`);
      return id;
    }),
  }));
  return { tagType: `minecraft:${registry}`, tags };
}
