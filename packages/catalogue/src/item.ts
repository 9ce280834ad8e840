import { type Checked, int, named, object, type Sent, type Shape, withDefault } from './shapes.ts';
import { key } from './values.ts';

export type ItemFlag = `HIDE_${
  | 'ENCHANTS'
  | 'ATTRIBUTES'
  | 'UNBREAKABLE'
  | 'DESTROYS'
  | 'PLACED_ON'
  | 'ADDITIONAL_TOOLTIP'
  | 'DYE'
  | 'ARMOR_TRIM'
  | 'STORED_ENCHANTS'
  | 'ITEM_SPECIFICS'}`;

/** An effect that a potion has beyond those of its kind. Read back, it has all five fields. */
export interface PotionEffectData {
  /** Such as `speed`. */
  type: string;
  /** In ticks; 200 if left out, and -1 for ever. */
  duration?: number;
  /** 0, the default, is level I. */
  amplifier?: number;
  ambient?: boolean;
  /** True if left out. */
  particles?: boolean;
}

export interface AttributeModifierData {
  /** Such as `attack_damage`. */
  attribute: string;
  amount: number;
  /** `ADD_NUMBER`, `ADD_SCALAR` or `MULTIPLY_SCALAR_1`, in any case. It is read back in lower case. */
  operation: string;
  /** `mainhand`, `offhand`, `feet`, `legs`, `chest`, `head`, `body` or, if left out, `any`. */
  slot?: string;
}

/** A field that is invalid, or does not suit the item, is skipped. Read back, it has only what is set. */
export interface ItemMeta {
  /** Written as MiniMessage or `§` text, and read back as `§` text. It is in italics unless it has `<!italic>`. */
  displayName?: string;
  /** Lines of text like `displayName`. */
  lore?: string[];
  customModelData?: number;
  damage?: number;
  unbreakable?: boolean;
  hideTooltip?: boolean;
  /** Levels by key. An enchanted book stores them. */
  enchantments?: Record<string, number>;
  itemFlags?: (ItemFlag | (string & {}))[];
  /** For leather and potions: `#RRGGBB`, which is how it is read back, or three numbers up to 255. */
  color?: string | { r?: number; g?: number; b?: number };
  potionEffects?: PotionEffectData[];
  /** For a player head: a texture in base64, a UUID or a name. */
  skullOwner?: string;
  attributeModifiers?: AttributeModifierData[];
  /** Plugins' own tags. A key without `:` gets the plugin's name as its namespace; keys are read back in full. */
  pdc?: Record<string, string>;
  /** What the other fields cannot say of an item that was read, such as a book's pages. Pass it on unchanged. */
  rest?: string;
}

/** The contract skips bad meta where a schema would refuse it, so it is the game that checks each field. */
const meta: Shape<ItemMeta | null | undefined> = { schema: {}, notation: 'ItemMeta?', optional: true };

/** A missing type is air, though the TypeScript type asks for one. */
const type = withDefault(key, 'minecraft:air') as typeof key;

export const item = named('Item', object({ type, amount: withDefault(int, 1), meta }));

/** As a plugin writes it. */
export type Item = Sent<typeof item>;
/** As a handler gets it, and as a plugin reads it. A handler passes it to the game's `Items`, which checks its meta. */
export type CheckedItem = Checked<typeof item>;
