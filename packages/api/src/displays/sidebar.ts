import { uuidOf } from '../player/target.ts';
import type { Player } from '../player.ts';
import { nothing, send, type TaskOptions } from '../tasks.ts';

/**
 * Lines of text at the right of one player's screen, without numbers. They hide the sidebar of the player's board, and
 * leave its teams alone. They go when the player quits or the plugin unloads.
 *
 * @example
 * await Sidebar.set(player, '<gold>Lobby', [mm`Hi, ${player.name}`, '', mm`Coins: <yellow>${coins}`]);
 */
export const Sidebar = {
  /**
   * Shows up to 15 lines to a player, or one with that UUID. Lines may repeat or be blank. Give all of them each time:
   * only those that differ are sent on. Rejects if the player is offline.
   */
  set(target: Player | string, title: string, lines: readonly string[], options?: TaskOptions): Promise<void> {
    return send('scoreboard.setSidebar', { uuid: uuidOf(target), title, lines: lines as string[] }, options, nothing);
  },

  /** Takes this plugin's sidebar away, and shows the one that it hid. */
  clear(target: Player | string, options?: TaskOptions): Promise<void> {
    return send('scoreboard.clearSidebar', { uuid: uuidOf(target) }, options, nothing);
  },
};
