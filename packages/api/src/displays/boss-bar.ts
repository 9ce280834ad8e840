import type { TaskParams } from '@yeow/catalogue';
import { BossBarHandle } from '../handles.ts';
import { uuidOf } from '../player/target.ts';
import type { Player } from '../player.ts';
import { nothing, send, type TaskOptions } from '../tasks.ts';

/** The colour of a boss bar. */
export type BarColor = TaskParams<'bossbar.setColor'>['color'];
/** How many segments a boss bar is cut into. */
export type BarStyle = TaskParams<'bossbar.setStyle'>['style'];
/** An effect on those who see a boss bar. */
export type BarFlag = TaskParams<'bossbar.addFlag'>['flag'];

/** How a boss bar looks at first. */
export interface BossBarOptions {
  /** `PURPLE` unless given. */
  readonly color?: BarColor;
  /** `SOLID` unless given. */
  readonly style?: BarStyle;
  /** From 0 to 1. Full unless given. */
  readonly progress?: number;
  /** True unless given. */
  readonly visible?: boolean;
}

/**
 * A bar at the top of its players' screens. It lasts until it is destroyed or its plugin unloads.
 *
 * @example
 * const bar = await BossBar.create('<gold>Round 1', { color: 'YELLOW' });
 * await bar.addPlayer(player);
 * await bar.setProgress(secondsLeft / 60);
 */
export class BossBar {
  /** What the server knows the bar by. */
  readonly id: string;

  /** Makes a handle on a bar that exists. */
  constructor(id: string) {
    this.id = id;
  }

  /** Makes a bar that no player sees yet. `title` is MiniMessage or `§` text. */
  static create(title: string, look?: BossBarOptions, options?: TaskOptions): Promise<BossBar> {
    const id = new BossBarHandle().toString();
    return send('bossbar.create', { ...look, id, title }, options, () => new BossBar(id));
  }

  /** The name that 0.5 has for {@link id}. */
  get handle(): string {
    return this.id;
  }

  /** The bar's id. */
  toString(): string {
    return this.id;
  }

  /** Sets the text above the bar. */
  setTitle(title: string, options?: TaskOptions): Promise<void> {
    return send('bossbar.setTitle', { id: this.id, title }, options, nothing);
  }

  /** Sets how full the bar is. Rejects outside 0 to 1. */
  setProgress(progress: number, options?: TaskOptions): Promise<void> {
    return send('bossbar.setProgress', { id: this.id, progress }, options, nothing);
  }

  /** Sets the colour. */
  setColor(color: BarColor, options?: TaskOptions): Promise<void> {
    return send('bossbar.setColor', { id: this.id, color }, options, nothing);
  }

  /** Sets the number of segments. */
  setStyle(style: BarStyle, options?: TaskOptions): Promise<void> {
    return send('bossbar.setStyle', { id: this.id, style }, options, nothing);
  }

  /** Hides the bar or shows it again. It keeps its players meanwhile. */
  setVisible(visible: boolean, options?: TaskOptions): Promise<void> {
    return send('bossbar.setVisible', { id: this.id, visible }, options, nothing);
  }

  /** Turns on an effect for those who see the bar. */
  addFlag(flag: BarFlag, options?: TaskOptions): Promise<void> {
    return send('bossbar.addFlag', { id: this.id, flag }, options, nothing);
  }

  /** Turns an effect off. */
  removeFlag(flag: BarFlag, options?: TaskOptions): Promise<void> {
    return send('bossbar.removeFlag', { id: this.id, flag }, options, nothing);
  }

  /** Shows the bar to a player, or one with that UUID, until they quit. Does nothing if they are offline. */
  addPlayer(target: Player | string, options?: TaskOptions): Promise<void> {
    return send('bossbar.addPlayer', { id: this.id, uuid: uuidOf(target) }, options, nothing);
  }

  /** Takes the bar from a player. */
  removePlayer(target: Player | string, options?: TaskOptions): Promise<void> {
    return send('bossbar.removePlayer', { id: this.id, uuid: uuidOf(target) }, options, nothing);
  }

  /** Takes the bar from all its players. */
  removeAllPlayers(options?: TaskOptions): Promise<void> {
    return send('bossbar.removeAll', { id: this.id }, options, nothing);
  }

  /** Removes the bar for good. Every other call then rejects. */
  destroy(options?: TaskOptions): Promise<void> {
    return send('bossbar.destroy', { id: this.id }, options, nothing);
  }
}
