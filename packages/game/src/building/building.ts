import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Hand } from '../inventories/index.ts';
import type { ItemType } from '../materials/materials.ts';
import type { Moment } from '../mining/index.ts';
import type { Player } from '../players/player.ts';
import type { SignSide } from '../signs/index.ts';
import type { Look } from '../uses/index.ts';
import { Claim } from '../world/block-claims.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import { aimOf } from './aim.ts';
import { Answer } from './answer.ts';
import { Block } from './blocks.ts';
import { canReach } from './body.ts';
import { breakBlock, canBreak } from './breaking.ts';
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

  /** To be noted when a dig arrives, since it may wait long for its turn. */
  moment(): Moment {
    return this.#parts.mining.digs.now;
  }

  dig(
    player: Player,
    stage: DigStage,
    position: BlockPosition,
    sequence: number,
    face: Face = 'up',
    arrival = this.moment(),
  ): Eventually<void> {
    const parts = this.#parts;
    const { digs } = parts.mining;
    const answer = new Answer(player, sequence);
    if (stage !== 'finish') digs.stop(player);
    const dug = this.#onBlock(player, position, answer, (block): Eventually<unknown> => {
      const breaks = (): Eventually<boolean> =>
        this.#persist(player, block, undefined, () => breakBlock(parts, player, block, answer));
      if (stage === 'start') {
        return interact(parts, player, { button: 'LEFT', hand: 'main', at: { block, face } }, (counts) => {
          if (!counts || !canBreak(player, block) || !parts.mayBuild(player, position)) return false;
          return (player.gameMode === 'creative' || digs.start(player, block, arrival)) && breaks();
        });
      }
      if (stage === 'abort' || !canBreak(player, block)) return false;
      return digs.finish(player, block, arrival, (due) => breakBlock(parts, player, due)) && breaks();
    });
    return andThen(dug, () => {
      if (stage === 'finish') digs.stop(player);
      answer.send();
    });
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
  useItem(player: Player, hand: Hand, sequence: number, earlier?: ClickOutcome, look?: Look): Eventually<void> {
    const finish = (counts: boolean): Eventually<void> =>
      andThen(counts && this.#useInAir(player, hand, look), (isUsed) => {
        if (!isUsed) this.#correct(player, hand);
        player.session.send({ kind: 'settled', sequence });
      });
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

  #useInAir(player: Player, hand: Hand, given: Look | undefined): Eventually<boolean> {
    const stack = player.inventory.inHand(hand);
    const use = this.#parts.uses.find(stack, 'inAir');
    if (!stack || !use?.inAir) return useHeld(this.#parts, player, hand);
    const isSound = given && Number.isFinite(given.yaw) && Math.abs(given.pitch) <= 90;
    return use.inAir({ player, hand, stack, look: isSound ? given : player.location });
  }

  /** The item's own use comes first, and else it is placed. */
  #useHeldOn(player: Player, block: Block, click: BlockClick, answer: Answer): Claim | Eventually<boolean> {
    const { hand } = click;
    const stack = player.inventory.inHand(hand);
    const used =
      stack && this.#parts.uses.find(stack, 'onBlock')?.onBlock?.({ player, hand, stack, block, click, answer });
    return used || place(this.#parts, player, block, click, answer);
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
      if (!use) return this.#useHeldOn(player, block, click, answer);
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
