import { type Compound, field, type Tag, tag } from '../../nbt/index.ts';
import { currentName } from '../block-states.ts';
import { DATA_VERSION } from '../stored-chunk.ts';
import { NBT_TEXT_VERSION } from './text.ts';
import { type Change, each, withTextFor } from './text-fields.ts';

const asIs: Change = (from) => from;

/** Keeps the named keys of a compound and no other: `plain` as they are, and the rest through their changes. */
const only = (plain: string, changed: Record<string, Change> = {}): Change => {
  const changes = [...(plain.match(/\S+/g) ?? []).map((key) => [key, asIs] as const), ...Object.entries(changed)];
  return (from) => {
    const value: Compound = {};
    for (const [key, change] of changes) {
      const child = from.type === 'compound' ? from.value[key] : undefined;
      if (child) value[key] = change(child);
    }
    return tag('compound', value);
  };
};

/** A sign's commands are the server's to run. */
function withoutCommands(text: Tag): Tag {
  if (text.type !== 'compound') return each(withoutCommands)(text);
  const entries = Object.entries(text.value).flatMap(([key, child]) => {
    const isCommand =
      key === 'click_event' &&
      /^(run_command|custom)$/.test(field(field(text.value, key, 'compound'), 'action', 'string') ?? '');
    return child && !isCommand ? [[key, withoutCommands(child)]] : [];
  });
  return tag('compound', Object.fromEntries(entries));
}

const components = (names: string) => only(names.replace(/\S+/g, 'minecraft:$&'));

/** The components that change how an item looks. */
const LOOKS = components(`item_model custom_model_data profile dyed_color trim banner_patterns base_color damage
  pot_decorations potion_contents enchantments enchantment_glint_override map_color block_state firework_explosion`);
/** Those of them whose format has not changed since 1.21. */
const OLD_LOOKS = components('item_model profile banner_patterns base_color pot_decorations potion_contents');

/** By type, the part of what vanilla sends that a client draws or edits. */
function shownParts(item: Change): Map<string, Change> {
  const side = only('color has_glowing_text', { messages: withoutCommands, filtered_messages: withoutCommands });
  const sign = only('is_waxed', { front_text: side, back_text: side });
  const spawnData = only('', { entity: only('id Size IsBaby') });
  const parts = {
    sign,
    hanging_sign: sign,
    skull: only('profile note_block_sound', { custom_name: withoutCommands }),
    banner: only('patterns', { CustomName: withoutCommands }),
    decorated_pot: only('sherds'),
    campfire: only('', { Items: each(item) }),
    shelf: only('align_items_to_bottom', { Items: each(item) }),
    brushable_block: only('hit_direction', { item }),
    vault: only('', { shared_data: only('', { display_item: item }) }),
    mob_spawner: only('Delay MinSpawnDelay MaxSpawnDelay SpawnCount MaxNearbyEntities RequiredPlayerRange SpawnRange', {
      SpawnData: spawnData,
    }),
    trial_spawner: only('next_mob_spawns_at', { spawn_data: spawnData }),
    beacon: only('Levels primary_effect secondary_effect'),
    end_gateway: only('Age'),
    piston: only('blockState facing progress extending source'),
    jigsaw: only('name target pool final_state joint placement_priority selection_priority'),
    structure_block: only(`name author metadata posX posY posZ sizeX sizeY sizeZ rotation mirror mode ignoreEntities
      strict powered showair showboundingbox integrity seed`),
  };
  return new Map(Object.entries(parts).map(([type, part]) => [`minecraft:${type}`, part]));
}

const partsByVersion = new Map<number, Map<string, Change>>();

/** What a player may see of a block entity, in today's format. Undefined if that is nothing. */
export function shownOf(type: string, nbt: Compound, dataVersion: number): Tag | undefined {
  let parts = partsByVersion.get(dataVersion);
  if (!parts) {
    const id: Change = (from) => (from.type === 'string' ? tag('string', currentName(from.value, dataVersion)) : from);
    parts = shownParts(only('count Slot', { id, components: dataVersion < NBT_TEXT_VERSION ? OLD_LOOKS : LOOKS }));
    partsByVersion.set(dataVersion, parts);
  }
  const shown = parts.get(type)?.(tag('compound', withTextFor(nbt, dataVersion, DATA_VERSION)));
  return shown && Object.keys(shown.value).length > 0 ? shown : undefined;
}
