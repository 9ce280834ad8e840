import { facade, lasting, membersOf } from '../describe/facade.ts';
import { boolean, instance, integer, nothing, optional, record } from '../describe/types.ts';
import type { PlayerHandle } from '../handles.ts';
import { task } from '../run/link.ts';
import { message, toMessage } from '../text/messages.ts';
import { entityGone, isPresent } from './presence.ts';

interface ScreenHandle {
  readonly facade: 'ScreenDisplay';
  readonly player: PlayerHandle;
}
export const screenDisplay = instance<ScreenHandle>('ScreenDisplay');
export const screenOf = (player: PlayerHandle): ScreenHandle => ({ facade: 'ScreenDisplay', player });

const ticks = optional(integer);
const titleOptions = record('TitleDisplayOptions', {
  subtitle: optional(message),
  fadeInDuration: ticks,
  stayDuration: ticks,
  fadeOutDuration: ticks,
});

const { property, action } = membersOf<ScreenHandle>();

export const ScreenDisplay = facade<ScreenHandle>({
  name: 'ScreenDisplay',
  doc: "The text on a player's screen.",
  gone: ({ player }) => entityGone(player),
  members: {
    isValid: lasting(property('Whether its player is.', boolean, ({ player }) => isPresent(player))),
    setTitle: action(
      'Shows large text. The durations are in ticks, by default 10, 70 and 20. An empty title clears the last.',
      { title: message, options: optional(titleOptions) },
      nothing,
      ({ player: { uuid, name } }, { title, options = {} }) => {
        const { subtitle = '', fadeInDuration: fadeIn, stayDuration: stay, fadeOutDuration: fadeOut } = options;
        const texts = { title: toMessage(title, name), subtitle: toMessage(subtitle, name) };
        task('player.sendTitle', { uuid, ...texts, fadeIn, stay, fadeOut });
      },
    ),
    updateSubtitle: action(
      'Changes the line under the title that is showing.',
      { subtitle: message },
      nothing,
      ({ player }, args) =>
        task('player.sendSubtitle', { uuid: player.uuid, subtitle: toMessage(args.subtitle, player.name) }),
    ),
    setActionBar: action('Shows a line above the hotbar.', { text: message }, nothing, ({ player }, { text }) =>
      task('player.sendActionBar', { uuid: player.uuid, message: toMessage(text, player.name) }),
    ),
  },
  lacks: 'getHiddenHudElements hideAllExcept isForcedHidden resetHudElementsVisibility setHudVisibility',
});
