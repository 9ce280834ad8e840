import type { BlockEntity } from '@yeow/storage';
import { canReach } from '../building/body.ts';
import type { Player } from '../players/player.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import type { SignSide } from './sign.ts';

/** A player's leave to write on one side of one sign, once. */
export interface Editor {
  readonly player: Player;
  readonly position: BlockPosition;
  readonly side: SignSide;
  /** The lines that the player's screen began with. */
  readonly shown: readonly string[];
}

/**
 * Who is editing what. A sign goes by its entity, so one that is broken, pasted over or unloaded leaves its editor
 * behind, and another sign in its place knows nothing of it.
 */
export class Editors {
  readonly #bySign = new WeakMap<BlockEntity, Editor>();
  readonly #byPlayer = new WeakMap<Player, Editor>();

  give(sign: BlockEntity, editor: Editor): void {
    this.#bySign.set(sign, editor);
    this.#byPlayer.set(editor.player, editor);
  }

  /** The editor that is open on the sign at this position. Walking out of reach gives it up. */
  of(sign: BlockEntity | undefined, { x, y, z }: BlockPosition): Editor | undefined {
    const editor = sign && this.#bySign.get(sign);
    if (!editor || this.#byPlayer.get(editor.player) !== editor) return undefined;
    const { player, position } = editor;
    const isThere = position.x === x && position.y === y && position.z === z;
    return isThere && player.canAct && canReach(player, position) ? editor : undefined;
  }

  /** The same sign has other data now. */
  carry(from: BlockEntity | undefined, to: BlockEntity): void {
    const editor = from && this.#bySign.get(from);
    if (editor) this.#bySign.set(to, editor);
  }

  end(player: Player): void {
    this.#byPlayer.delete(player);
  }
}
