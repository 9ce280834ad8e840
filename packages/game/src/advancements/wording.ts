import type { Player } from '../players/player.ts';
import { type Component, parseLegacy, toLegacy, toPlain } from '../text/index.ts';
import type { AdvancementDisplay } from './advancement.ts';

/** The line in the chat, which each client puts into its own language. */
export function announcement({ displayName }: Player, { title, description, frame }: AdvancementDisplay): Component {
  const color = frame === 'challenge' ? 'dark_purple' : 'green';
  const tip: Component = { text: '', color, extra: [title, { text: '\n' }, description] };
  const name: Component = {
    translate: 'chat.square_brackets',
    with: [title],
    color,
    hover: { action: 'show_text', text: tip },
  };
  return { translate: `chat.type.advancement.${frame}`, with: [parseLegacy(displayName), name] };
}

/** As an event carries text. */
export function messageOf(component: Component): { key?: string; args?: string[]; text: string } {
  const text = toLegacy(component);
  return 'translate' in component
    ? { key: component.translate, args: (component.with ?? []).map(toPlain), text }
    : { text };
}
