import type { EventFields } from '@yeow/catalogue';
import { type Events, OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { BlockType } from '../materials/block-type.ts';
import { AIR, type ItemType, type Materials } from '../materials/materials.ts';
import type { Player } from '../players/player.ts';
import { sendToAll } from '../players/session.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import { canReach, occupies } from './body.ts';
import type { BlockClick, DigStage } from './controls.ts';
import { beside } from './faces.ts';
import { orient } from './orientation.ts';
import type { MayBuild } from './protection.ts';

/** In creative mode a client swings these at a block without breaking it, but reports the swing all the same. */
const WEAPONS = /_sword$|^(trident|mace|debug_stick)$/;

/** A change of one block that a player asks for. */
interface Edit<E extends 'blockBreak' | 'blockPlace'> {
  readonly position: BlockPosition;
  readonly state: number;
  fields(): EventFields<E>;
  /** Asked after the verdict, for what the block's claim does not cover. */
  isStillPossible?(): boolean;
}

/** Players' digging and placing. Each ends by telling the client the truth, whatever it had guessed. */
export class Building {
  readonly #materials: Materials;
  readonly #mayBuild: MayBuild;
  readonly #events: Events;

  constructor({ materials, mayBuild, events }: { materials: Materials; mayBuild: MayBuild; events: Events }) {
    this.#materials = materials;
    this.#mayBuild = mayBuild;
    this.#events = events;
  }

  dig(player: Player, stage: DigStage, position: BlockPosition, sequence: number): Eventually<void> {
    return andThen(this.#dig(player, stage, position), () => this.#settle(player, [position], sequence));
  }

  place(player: Player, click: BlockClick, sequence: number): Eventually<void> {
    const guessed = [click.position, beside(click.position, click.face)];
    return andThen(this.#place(player, click), () => this.#settle(player, guessed, sequence));
  }

  /** The item that stands for a block within the player's reach. */
  itemAt(player: Player, position: BlockPosition): ItemType | undefined {
    const type = this.#typeAt(player.world, position);
    if (!type || type.isAir || !canReach(player, position)) return undefined;
    return (
      this.#materials.items.find(({ places }) => places === type) ??
      this.#materials.find(type.name.replace('wall_', ''))?.item
    );
  }

  #dig(player: Player, stage: DigStage, position: BlockPosition): Eventually<unknown> {
    const claim = player.world.claims.on(position.x, position.y, position.z);
    if (claim) return claim.released.then(() => this.#dig(player, stage, position));

    const begun = player.digging;
    player.digging = stage === 'start' ? position : undefined;
    const state = player.world.stateAt(position);
    if (state === undefined || !player.isOnline || !canReach(player, position)) return undefined;
    const type = this.#materials.typeOf(state);
    const wasBegun = begun?.x === position.x && begun.y === position.y && begun.z === position.z;
    if (!breaks(player, type, stage, wasBegun)) return undefined;

    const fields = (): EventFields<'blockBreak'> => this.#fields(player, state, position);
    return andThen(this.#edit('blockBreak', player, { position, state: AIR, fields }), (applied) => {
      if (applied) sendToAll(player.watchers, { kind: 'blockShattered', position, state });
    });
  }

  #place(player: Player, click: BlockClick): Eventually<unknown> {
    const against = this.#typeAt(player.world, click.position);
    const held = player.inventory.inHand(click.hand)?.type.places;
    // Only creative mode has a source of items, so there is no stack to use up.
    if (!against || !held || !player.isOnline || player.gameMode !== 'creative') return undefined;
    if (!canReach(player, click.position)) return undefined;

    const position = against.isReplaceable ? click.position : beside(click.position, click.face);
    const claim = player.world.claims.on(position.x, position.y, position.z);
    if (claim) return claim.released.then(() => this.#place(player, click));

    const state = orient(this.#materials, held, click, player.location.yaw);
    const type = this.#materials.typeOf(state);
    const hasRoom = (): boolean =>
      !type.isSolid || !player.world.players.values().some((other) => occupies(other, position));
    const replaced = player.world.stateAt(position);
    if (replaced === undefined || !this.#materials.typeOf(replaced).isReplaceable || !hasRoom()) return undefined;
    return this.#edit('blockPlace', player, {
      position,
      state,
      fields: () => ({
        ...this.#fields(player, state, position),
        blockAgainst: against.key,
        replaced: this.#materials.describe(replaced),
      }),
      isStillPossible: hasRoom,
    });
  }

  /** Holds the block while the event is out. True if the edit was applied. */
  #edit<E extends 'blockBreak' | 'blockPlace'>(event: E, player: Player, edit: Edit<E>): Eventually<boolean> {
    const { x, y, z } = edit.position;
    const { world, gameMode } = player;
    if (!this.#mayBuild(player, edit.position)) return false;
    const claim = world.claims.take(edit.position);
    const outcome = this.#events.raise(event, {
      fields: edit.fields,
      settle: ({ cancelled }) => {
        world.claims.release(edit.position);
        const chunk = world.chunks.loaded(x >> 4, z >> 4);
        const isAsBefore = player.isOnline && player.world === world && player.gameMode === gameMode;
        if (claim.written || !chunk || !isAsBefore || edit.isStillPossible?.() === false) return OVERTAKEN;
        if (!cancelled) world.write(chunk, x, y, z, edit.state);
        return undefined;
      },
    });
    return andThen(outcome, ({ cancelled }) => !cancelled);
  }

  #settle({ session, world }: Player, guessed: readonly BlockPosition[], sequence: number): void {
    for (const position of guessed) {
      const state = world.stateAt(position);
      const isShown = world.chunks.loaded(position.x >> 4, position.z >> 4)?.viewers.has(session);
      if (state !== undefined && isShown) session.send({ kind: 'block', position, state });
    }
    session.send({ kind: 'settled', sequence });
  }

  #typeAt(world: World, position: BlockPosition): BlockType | undefined {
    const state = world.stateAt(position);
    return state === undefined ? undefined : this.#materials.typeOf(state);
  }

  #fields(player: Player, state: number, { x, y, z }: BlockPosition): EventFields<'blockBreak'> {
    const type = this.#materials.typeOf(state);
    return { ...player.asActor, block: type.key, state: type.describe(state), world: player.world.name, x, y, z };
  }
}

function breaks({ gameMode, inventory }: Player, type: BlockType, stage: DigStage, wasBegun: boolean): boolean {
  if (type.isAir || type.isFluid) return false;
  if (gameMode === 'creative') return stage === 'start' && !WEAPONS.test(inventory.inHand('main')?.type.name ?? '');
  if (gameMode !== 'survival') return false;
  return type.hardness === 0 ? stage === 'start' : type.hardness > 0 && stage === 'finish' && wasBegun;
}
