import type { Block } from '../building/blocks.ts';
import { claimOn } from '../building/hold.ts';
import type { MayBuild } from '../building/protection.ts';
import type { Windows } from '../inventories/index.ts';
import type { ItemType } from '../materials/materials.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Actor } from '../players/actor.ts';
import type { Player } from '../players/player.ts';
import type { ItemUses, Usage } from '../uses/index.ts';
import type { Claim } from '../world/block-claims.ts';
import type { World } from '../world/world.ts';
import { Campfire } from './campfire.ts';
import { Ovens, type OvensParts } from './ovens.ts';
import { COOKERS, isForGrid } from './recipe.ts';
import { RecipeBook } from './recipe-book.ts';
import type { Recipes } from './recipes.ts';
import type { CraftingUpdate } from './updates.ts';

/** Clients hear of changed recipes no more often than this. */
const RETELL_TICKS = 20;

interface Parts extends OvensParts {
  readonly windows: Windows;
  readonly uses: ItemUses;
  readonly mayBuild: MayBuild;
}

export interface CraftingControls {
  openRecipeBook(): void;
  /** Has the grid of that window filled for an entry of the book, once or as often as the player's items allow. */
  pickRecipe(windowId: number, id: number, isForAll: boolean): void;
}

/** Furnaces, campfires, and what clients know of recipes. The grids are part of the windows. */
export class Crafting implements Mechanic {
  readonly #parts: Parts;
  readonly #ovens: Ovens;
  readonly #book: RecipeBook;
  readonly #players = new Set<Player>();
  /** As clients were last told. */
  #cookables: CraftingUpdate | undefined;
  #toldRevision = 0;
  #ticksSinceTold = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#ovens = new Ovens(parts);
    this.#book = new RecipeBook(parts);
    parts.uses.add({
      suits: ({ type }) => parts.recipes.cooking('campfire', type) !== undefined,
      onBlock: (usage) => this.#layOn(usage.block, usage),
    });
  }

  async furnish(world: World): Promise<void> {
    this.#ovens.watch(world);
  }

  step(): void {
    this.#ovens.step();
  }

  flush(): void {
    const { recipes } = this.#parts;
    if (++this.#ticksSinceTold >= RETELL_TICKS && recipes.revision !== this.#toldRevision) {
      this.#ticksSinceTold = 0;
      this.#toldRevision = recipes.revision;
      this.#cookables = undefined;
      this.#book.revise();
      for (const player of this.#players) this.#tell(player);
    }
    this.#book.flush();
  }

  entered(player: Player): void {
    this.#players.add(player);
    this.#tell(player);
  }

  left(player: Player): void {
    this.#players.delete(player);
    this.#book.forget(player);
  }

  controlsOf({ player, submit }: Actor): CraftingControls {
    return {
      openRecipeBook: () => submit(() => this.#book.open(player)),
      pickRecipe: (...choice) => submit(() => this.#book.pick(player, ...choice)),
    };
  }

  #tell(player: Player): void {
    this.#cookables ??= cookablesOf(this.#parts.recipes);
    player.session.send(this.#cookables);
  }

  #layOn({ world, position, type }: Block, { player, hand, stack }: Usage): Claim | boolean {
    const { containers, uses, mayBuild } = this.#parts;
    if (type.entity !== 'minecraft:campfire' || player.isSneaking || !mayBuild(player, position)) return false;
    const claim = claimOn(world, [position]);
    if (claim) return claim;
    const campfire = containers.at(world, position)?.works;
    if (!(campfire instanceof Campfire) || !campfire.take(stack)) return false;
    uses.spend(player, player.inventory.slotOf(hand));
    return true;
  }
}

function cookablesOf(recipes: Recipes): CraftingUpdate {
  const inputs = new Map(COOKERS.map((cooker) => [cooker, new Set<ItemType>()]));
  for (const recipe of recipes.all) {
    if (!isForGrid(recipe)) for (const type of recipe.cells[0]) inputs.get(recipe.kind)?.add(type);
  }
  return { kind: 'cookables', inputs };
}
