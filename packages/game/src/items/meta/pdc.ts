import { type Caller, TaskError } from '@yeow/catalogue';
import { type Compound, field, tag } from '@yeow/storage';
import { keyOf } from '../../data/pdc-tasks.ts';
import { fitsString } from '../../text/client-rules.ts';
import { amend, isRecord, type MetaField, unlessEmpty } from './field.ts';

const DATA = 'minecraft:custom_data';

/** Where Bukkit keeps an item's persistent data. Its plugins also store numbers and lists there, which stay. */
const storeOf = (nbt: Compound) => field(field(nbt, DATA, 'compound'), 'PublicBukkitValues', 'compound') ?? {};

function textsOf(store: Compound): Record<string, string> {
  const texts = Object.entries(store).flatMap(([key, value]) =>
    value?.type === 'string' && key.includes(':') ? [[key, value.value]] : [],
  );
  return Object.fromEntries(texts);
}

/** Without a caller, a key must name its namespace. */
function fullKey(key: string, caller: Caller | undefined): string | undefined {
  return caller || key.includes(':') ? keyOf({ key }, caller ?? { name: 'yeow' }) : undefined;
}

export const pdc: MetaField<Record<string, string>> = {
  read: (nbt) => unlessEmpty(textsOf(storeOf(nbt))),
  write(nbt, value = {}, _, caller) {
    if (!isRecord(value)) return;
    const old = textsOf(storeOf(nbt));
    const entries = Object.entries(storeOf(nbt)).filter(([key]) => !Object.hasOwn(old, key));
    for (const [name, text] of Object.entries(value)) {
      const key = Object.hasOwn(old, name) ? name : fullKey(name, caller);
      if (!key || typeof text !== 'string') continue;
      if (!fitsString(text)) throw new TaskError(`An item's meta.pdc has over 65535 bytes under ${key.slice(0, 80)}`);
      entries.push([key, tag('string', text)]);
    }
    amend(nbt, DATA, {
      PublicBukkitValues: entries.length > 0 ? tag('compound', Object.fromEntries(entries)) : undefined,
    });
  },
};
