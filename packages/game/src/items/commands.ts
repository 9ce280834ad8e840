import type { TypedCommand } from '@yeow/catalogue';
import type { Drops } from '../drops/index.ts';

export function itemCommands(_parts: { readonly drops: Drops }): TypedCommand[] {
  return [];
}
