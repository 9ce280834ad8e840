import type { BlockEntity } from '@yeow/storage';
import { entityAt, isSamePlace } from '../building/blocks.ts';
import { canReach } from '../building/body.ts';
import type { Player } from '../players/player.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import type { SignSide } from './sign.ts';

/** A player's leave to write on one side of one sign, once. */
export interface Editor {
  readonly player: Player;
  readonly position: BlockPosition;
  readonly side: SignSide;
  /** The lines that the player's screen began with. */
  readonly shown: readonly string[];
  /** A sign goes by its entity, so one that is broken, pasted over or unloaded leaves its editor behind. */
  entity: BlockEntity | undefined;
}

/** Who is editing what. */
export class Editors {
  readonly #byPlayer = new WeakMap<Player, Editor>();

  /** Takes it from whoever had walked away with it. */
  give(editor: Editor): void {
    for (const other of editor.player.world.players) {
      if (isSamePlace(this.#byPlayer.get(other)?.position, editor.position)) this.end(other);
    }
    this.#byPlayer.set(editor.player, editor);
  }

  /** The editor that is open on a sign. It does not count while its player is dead or out of reach. */
  at(world: World, position: BlockPosition): Editor | undefined {
    for (const player of world.players) {
      const editor = this.#byPlayer.get(player);
      if (!editor || !isSamePlace(editor.position, position) || editor.entity !== entityAt(world, position)) continue;
      if (player.canAct && canReach(player, position)) return editor;
    }
    return undefined;
  }

  end(player: Player): void {
    this.#byPlayer.delete(player);
  }
}
