import type { LocationPatch, Message, TaskParams } from '@yeow/catalogue';
import type { Block } from '../block.ts';
import { nothing, send, type TaskOptions } from '../tasks.ts';
import { Body } from './body.ts';
import { type PlayerTarget, uuidOf } from './target.ts';

/** Which particles to show one player, and where in their world. */
export type PlayerParticleOptions = Omit<TaskParams<'player.spawnParticle'>, 'uuid'>;

/** The part of `Player` that shows or plays something to that player alone. */
export abstract class Viewer extends Body {
  /**
   * Sends a chat message. A string is MiniMessage, so build it with `mm` when it holds text that is not yours.
   *
   * @example
   * await player.sendMessage(mm`<gray>You said: ${event.message}`);
   */
  sendMessage(message: Message, options?: TaskOptions): Promise<void> {
    return send('player.sendMessage', { uuid: this.uuid, message }, options, nothing);
  }

  /** Shows a message above the hotbar. */
  sendActionBar(message: Message, options?: TaskOptions): Promise<void> {
    return send('player.sendActionBar', { uuid: this.uuid, message }, options, nothing);
  }

  /** Changes the subtitle of the title that is showing. */
  sendSubtitle(subtitle: string, options?: TaskOptions): Promise<void> {
    return send('player.sendSubtitle', { uuid: this.uuid, subtitle }, options, nothing);
  }

  /** Shows large text. The times are ticks: 10, 70 and 20 unless given. */
  sendTitle(
    title?: string | null,
    subtitle?: string | null,
    fadeIn?: number,
    stay?: number,
    fadeOut?: number,
    options?: TaskOptions,
  ): Promise<void> {
    return send('player.sendTitle', { uuid: this.uuid, title, subtitle, fadeIn, stay, fadeOut }, options, nothing);
  }

  /** Sets the text above and below the tab list. Null clears it. */
  sendTabHeader(header: string | null, footer: string | null, options?: TaskOptions): Promise<void> {
    return send('player.sendTabHeader', { uuid: this.uuid, header, footer }, options, nothing);
  }

  /** Offers a pack, whose `hash` is its SHA-1 in hex. `playerResourcePackStatus` tells what came of it. */
  sendResourcePack(
    url: string,
    hash?: string,
    prompt?: Message,
    force?: boolean,
    options?: TaskOptions,
  ): Promise<void> {
    return send('player.sendResourcePack', { uuid: this.uuid, url, hash, prompt, force }, options, nothing);
  }

  /** Shows a block that is not there, until the real one is sent again. */
  sendBlockChange(location: LocationPatch, block: Block | string, options?: TaskOptions): Promise<void> {
    const { x, y, z, world } = location;
    const { type: blockType, state } = typeof block === 'string' ? { type: block, state: undefined } : block;
    return send('player.sendBlockChange', { uuid: this.uuid, world, x, y, z, blockType, state }, options, nothing);
  }

  /** Plays a sound such as `entity.player.levelup` where the player is. */
  playSound(sound: string, volume?: number, pitch?: number, options?: TaskOptions): Promise<void> {
    return send('player.playSound', { uuid: this.uuid, sound, volume, pitch }, options, nothing);
  }

  /** Stops one sound. */
  stopSound(sound: string, options?: TaskOptions): Promise<void> {
    return send('player.stopSound', { uuid: this.uuid, sound }, options, nothing);
  }

  /** Stops every sound. */
  stopAllSounds(options?: TaskOptions): Promise<void> {
    return send('player.stopAllSounds', { uuid: this.uuid }, options, nothing);
  }

  /** Shows particles. */
  spawnParticle(particles: PlayerParticleOptions, options?: TaskOptions): Promise<void> {
    return send('player.spawnParticle', { ...particles, uuid: this.uuid }, options, nothing);
  }

  /** Takes another player out of this one's sight and tab list, until either quits or this plugin is unloaded. */
  hidePlayer(other: PlayerTarget, options?: TaskOptions): Promise<void> {
    return send('player.hidePlayer', { uuid: this.uuid, other: uuidOf(other) }, options, nothing);
  }

  /** Undoes this plugin's {@link hidePlayer}. */
  showPlayer(other: PlayerTarget, options?: TaskOptions): Promise<void> {
    return send('player.showPlayer', { uuid: this.uuid, other: uuidOf(other) }, options, nothing);
  }

  /** False while any plugin hides the other from this player. */
  canSee(other: PlayerTarget, options?: TaskOptions): Promise<boolean> {
    return send('player.canSee', { uuid: this.uuid, other: uuidOf(other) }, options);
  }
}
