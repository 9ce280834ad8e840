import type { EventDeclaration } from '../declare.ts';
import type { Verdict } from '../game-host.ts';
import { type EventName, events } from './all.ts';
import { mergeMods } from './merge-mods.ts';

/** An event's fields as a later listener sees them: with the mods applied, and with `cancelled`. */
export function withVerdict(type: EventName, fields: object, { cancelled, mods }: Verdict<EventName>): object {
  const declaration: EventDeclaration = events[type];
  const shown: Record<string, unknown> = { ...fields, cancelled };
  for (const [name, value] of Object.entries(mods)) {
    shown[name] = asField(declaration.mods[name]?.notation, shown[name], value);
  }
  if ('blocks' in mods) {
    // The game ignores a block that a mod adds, and a mod need not repeat the types.
    const { blocks } = mergeMods<{ blocks: unknown }>({ blocks: mods.blocks }, fields as { blocks: unknown });
    Object.assign(shown, { blocks, blockCount: (blocks as unknown[]).length });
  }
  return shown;
}

/** A mod replaces its field, but a place keeps the members that its patch left out, and a message stays an object. */
function asField(notation: string | undefined, original: unknown, value: unknown): unknown {
  if (notation === 'LocationPatch') return patched(original as object, value as object);
  if (notation === 'Message' && (value === null || typeof value === 'string')) return { text: value ?? '' };
  return value;
}

function patched(original: object, patch: object): object {
  return Object.fromEntries(Object.entries(original).map(([key, value]) => [key, Reflect.get(patch, key) ?? value]));
}
