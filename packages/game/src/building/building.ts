import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Hand } from '../inventories/index.ts';
import type { ItemType } from '../materials/materials.ts';
import type { Player } from '../players/player.ts';
import type { SignSide } from '../signs/index.ts';
import { Claim } from '../world/block-claims.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import { aimOf } from './aim.ts';
import { Answer } from './answer.ts';
import { Block, isSamePlace } from './blocks.ts';
import { canReach } from './body.ts';
import { breakBlock, breakingStage } from './breaking.ts';
import type { BlockClick, DigStage } from './controls.ts';
import { beside, type Face } from './faces.ts';
import { useHeld } from './held-item.ts';
import { claimOn, Hold } from './hold.ts';
import { type Interaction, interact } from './interaction.ts';
import { withPartner } from './pairs.ts';
import type { Parts } from './parts.ts';
import { place } from './placing.ts';
import { Plates } from './plates.ts';
import { useOf } from './using.ts';

/** What came of a click on a block: a plugin stopped it, it was used, or it is left to the held item. */
export type ClickOutcome = 'refused' | 'used' | 'passed';

/** Players' clicks. Each ends by telling the client the truth, whatever it had guessed. */
export class Building {
  readonly plates: Plates;
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.plates = new Plates(parts);
  }

  dig(player: Player, stage: DigStage, position: BlockPosition, sequence: number, face: Face = 'up'): Eventually<void> {
    const answer = new Answer(player, sequence);
    const wasBegun = isSamePlace(player.digging, position);
    player.digging = undefined;
    const dug = this.#onBlock(player, position, answer, (block) => {
      const breaks = (): Eventually<unknown> =>
        breakingStage(player, block) === stage &&
        this.#persist(player, block, undefined, () => breakBlock(this.#parts, player, block, answer));
      if (stage !== 'start') return wasBegun && breaks();
      return interact(this.#parts, player, { button: 'LEFT', hand: 'main', at: { block, face } }, (counts) => {
        if (counts) player.digging = position;
        return counts && breaks();
      });
    });
    return andThen(dug, () => answer.send());
  }

  useOnBlock(player: Player, click: BlockClick, sequence: number): Eventually<ClickOutcome> {
    const { position, face, hand } = click;
    const answer = new Answer(player, sequence);
    // In vanilla's order. mineflayer takes the second, after the first, for the answer to its placing.
    answer.include(position, beside(position, face));
    const outcome = this.#onBlock(player, position, answer, (block) => {
      const goesTo = this.#takerOf(player, block, click);
      return interact<ClickOutcome>(
        this.#parts,
        player,
        { button: 'RIGHT', hand, at: { block, face }, goesTo },
        (counts) => (counts ? this.#use(player, block, click, answer) : 'refused'),
      );
    });
    return andThen(outcome, (result = 'refused') => {
      if (result !== 'used') this.#correct(player, hand);
      answer.send();
      return result;
    });
  }

  /** `earlier` is the outcome of the click on a block that this use is the rest of. It raises no event of its own. */
  useItem(player: Player, hand: Hand, sequence: number, earlier?: ClickOutcome): Eventually<void> {
    const finish = (counts: boolean): void => {
      const isUsed = counts && useHeld(this.#parts, player, hand);
      if (!isUsed) this.#correct(player, hand);
      player.session.send({ kind: 'settled', sequence });
    };
    if (earlier || !player.canAct) return finish(earlier === 'passed' && player.canAct);
    return interact(this.#parts, player, { button: 'RIGHT', hand, goesTo: 'item' }, finish);
  }

  /** A swing that came with no other news. At a block it is part of a dig, but adventurers send no digs. */
  strike(player: Player): Eventually<unknown> {
    const at = player.canAct ? aimOf(this.#parts.materials, player) : 'player';
    if (at === 'player' || (at && player.gameMode !== 'adventure')) return undefined;
    const claim = at && claimOn(player.world, [at.block.position]);
    if (claim) return claim.released.then(() => this.strike(player));
    return interact(this.#parts, player, { button: 'LEFT', hand: 'main', at }, () => {});
  }

  writeSign(player: Player, position: BlockPosition, side: SignSide, lines: readonly string[]): Eventually<void> {
    return this.#parts.signs.write(player, position, side, lines);
  }

  /** The item that stands for a block within the player's reach. */
  itemAt(player: Player, position: BlockPosition): ItemType | undefined {
    const { materials } = this.#parts;
    const type = Block.at(materials, player.world, position)?.type;
    if (!type || type.isAir || !canReach(player, position)) return undefined;
    return (
      materials.items.find(({ places }) => places === type) ?? materials.find(type.name.replace('wall_', ''))?.item
    );
  }

  /** The client may think that it has spent, worn or filled what that hand holds. */
  #correct(player: Player, hand: Hand): void {
    if (player.inventory.inHand(hand)) this.#parts.windows.correct(player);
  }

  /** Acts once the block is free, if the player can then touch it. */
  #onBlock<T>(
    player: Player,
    position: BlockPosition,
    answer: Answer,
    act: (block: Block) => Eventually<T>,
  ): Eventually<T | undefined> {
    const { world } = player;
    const block = Block.at(this.#parts.materials, world, position);
    answer.include(position, ...(block ? withPartner(block) : []).map((each) => each.position));
    if (!block || !player.canAct || !canReach(player, position)) return undefined;
    const claim = claimOn(world, [position]);
    if (!claim) return act(block);
    return claim.released.then(() =>
      player.world === world ? this.#onBlock(player, position, answer, act) : undefined,
    );
  }

  /** Neither does, where the block would but is protected. */
  #takerOf(player: Player, block: Block, click: BlockClick): Interaction['goesTo'] {
    if (!useOf(player, block, click)) return 'item';
    return this.#parts.mayBuild(player, block.position) ? 'block' : undefined;
  }

  #use(player: Player, block: Block, click: BlockClick, answer: Answer): Eventually<ClickOutcome> {
    const parts = this.#parts;
    const use = useOf(player, block, click);
    const done = this.#persist(player, block, click.hand, () => {
      if (!use) return place(parts, player, block, click, answer);
      const positions = withPartner(block).map(({ position }) => position);
      if (!positions.every((position) => parts.mayBuild(player, position))) return false;
      return claimOn(block.world, positions) ?? andThen(use(block, player, parts, answer), () => true);
    });
    return andThen(done, (isDone) => (isDone ? 'used' : 'passed'));
  }

  /** Tries again after each claim that is in the way, as long as all is as `playerInteract` described it. */
  #persist(
    player: Player,
    block: Block,
    hand: Hand | undefined,
    attempt: () => Claim | Eventually<boolean>,
  ): Eventually<boolean> {
    const result = attempt();
    if (!(result instanceof Claim)) return result;
    const hold = new Hold(player, [], hand);
    return result.released.then(() => {
      const { world, position, state } = block;
      const isAsBefore = hold.release() && world.stateAt(position) === state && canReach(player, position);
      return isAsBefore && this.#persist(player, block, hand, attempt);
    });
  }
}
