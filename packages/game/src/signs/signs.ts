import { TaskError } from '@yeow/catalogue';
import type { BlockEntity } from '@yeow/storage';
import { type Events, OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import { showEntities } from '../building/answer.ts';
import { entityAt, setEntity } from '../building/blocks.ts';
import { Hold, whenFree } from '../building/hold.ts';
import type { MayBuild } from '../building/protection.ts';
import type { BlockType } from '../materials/block-type.ts';
import type { Materials } from '../materials/materials.ts';
import type { Player } from '../players/player.ts';
import type { Ledger } from '../saving/ledger.ts';
import type { Claim } from '../world/block-claims.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import { type Editor, Editors } from './editors.ts';
import { isSign, SIGN_LINES, Sign, type SignChange, type SignSide } from './sign.ts';

/** What vanilla takes from a client. */
export const MAX_TYPED_LENGTH = 384;

const NOT_TEXT = /§[0-9a-fk-or]?|[\p{Cc}\p{Cs}]/giu;

interface Parts {
  readonly materials: Materials;
  readonly events: Events;
  readonly ledger: Ledger;
  readonly mayBuild: MayBuild;
}

/** The text of signs, as players and plugins write it. */
export class Signs {
  readonly #parts: Parts;
  readonly #editors = new Editors();
  /** Signs whose placing is parked. Its handlers can already read and write them. */
  readonly #drafts = new WeakMap<Claim, { sign: Sign }>();
  /** Edits that are parked. Lines that a plugin writes on that side meanwhile overtake them. */
  readonly #edits = new WeakMap<Claim, SignSide>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Undefined unless the block is loaded, and is a sign or about to be one. */
  at(world: World, position: BlockPosition): Sign | undefined {
    return this.#standing(world, position) ?? this.#draftAt(world, position)?.sign;
  }

  set(world: World, position: BlockPosition, side: SignSide, change: SignChange): void {
    const { x, y, z } = position;
    const sign = this.#standing(world, position);
    if (sign) {
      const claim = world.claims.on(x, y, z);
      if (claim && change.lines && this.#edits.get(claim) === side) claim.written = true;
      this.#write(world, position, sign.with(side, change));
      return;
    }
    const draft = this.#draftAt(world, position);
    if (!draft) {
      const found = this.#typeAt(world, position)?.key ?? 'outside the world';
      throw new TaskError(`There is no sign at ${x}, ${y}, ${z} in ${world.name}: that is ${found}`);
    }
    draft.sign = draft.sign.with(side, change);
  }

  /** For a sign that is to be placed under this claim. Gives its data as plugins have left it by then. */
  draft(claim: Claim, type: BlockType, entity: BlockEntity | undefined): () => BlockEntity {
    const draft = { sign: Sign.of(type, entity) };
    this.#drafts.set(claim, draft);
    return () => draft.sign.toEntity();
  }

  /** Does nothing if the sign is waxed, another player is editing it, or this one may not build there. */
  openEditor(player: Player, position: BlockPosition, side: SignSide): void {
    const { world, session } = player;
    const sign = this.#standing(world, position);
    if (!sign || sign.isWaxed || !this.#mayEdit(player, position)) return;
    if ((this.#editors.at(world, position)?.player ?? player) !== player) return;
    if (!entityAt(world, position)) this.#write(world, position, sign);
    this.#editors.give({ player, position, side, shown: sign.plainLines(side), entity: entityAt(world, position) });
    // The screen is filled from the client's own copy of the sign, which must not wait for the flush.
    showEntities(player, [position]);
    session.send({ kind: 'signEditor', position, side });
  }

  /** What a player has typed. Their client shows it already, and so is sent the truth whatever comes of it. */
  write(player: Player, position: BlockPosition, side: SignSide, typed: readonly string[]): Eventually<void> {
    const { world } = player;
    const done = whenFree(world, [position], () => {
      const editor = this.#editors.at(world, position);
      const isTheirs = editor?.player === player && editor.side === side;
      this.#editors.end(player);
      return isTheirs ? this.#propose(editor, typed) : undefined;
    });
    return andThen(done, () => showEntities(player, [position]));
  }

  #propose({ player, position, side, shown }: Editor, typed: readonly string[]): Eventually<unknown> {
    const { world } = player;
    const sign = this.#standing(world, position);
    if (!sign || sign.isWaxed || !this.#mayEdit(player, position)) return undefined;
    const changed = typed.map((line, index) => (line === shown[index] ? undefined : line.replace(NOT_TEXT, '')));
    const lines = sign.plainLines(side).map((line, index) => changed[index] ?? line);

    const hold = new Hold(player, [position]);
    this.#edits.set(hold.claims[0] as Claim, side);
    return this.#parts.events.raise('signChange', {
      fields: () => ({ ...player.asActor, world: world.name, ...position, side, lines: [...lines] }),
      settle: ({ cancelled, mods }) => {
        if (!hold.release()) return OVERTAKEN;
        if (cancelled) return undefined;
        const final = mods.lines
          ? allLines(mods.lines).map((line, at) => (line === lines[at] ? changed[at] : line))
          : changed;
        this.#write(world, position, (this.#standing(world, position) as Sign).with(side, { lines: final }));
        return undefined;
      },
    });
  }

  #write(world: World, position: BlockPosition, sign: Sign): void {
    const editor = this.#editors.at(world, position);
    if (!setEntity(world, position, sign.toEntity())) return;
    if (editor) editor.entity = entityAt(world, position);
    this.#parts.ledger.noteBlock(world, position);
  }

  #mayEdit(player: Player, position: BlockPosition): boolean {
    return player.gameMode !== 'adventure' && this.#parts.mayBuild(player, position);
  }

  #standing(world: World, position: BlockPosition): Sign | undefined {
    const type = this.#typeAt(world, position);
    return type && isSign(type) ? Sign.of(type, entityAt(world, position)) : undefined;
  }

  #draftAt(world: World, { x, y, z }: BlockPosition): { sign: Sign } | undefined {
    const claim = world.holdsHeight(y) ? world.claims.on(x, y, z) : undefined;
    return claim && !claim.written ? this.#drafts.get(claim) : undefined;
  }

  #typeAt(world: World, position: BlockPosition): BlockType | undefined {
    const state = world.stateAt(position);
    return state === undefined ? undefined : this.#parts.materials.typeOf(state);
  }
}

/** Lines that are left out are blank. */
export function allLines(lines: readonly string[]): string[] {
  return Array.from({ length: SIGN_LINES }, (_, index) => lines[index] ?? '');
}
