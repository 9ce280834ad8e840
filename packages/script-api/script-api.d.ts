// The typings of Yeow's scripts. Put this file beside them, or name it in "files" of their tsconfig.json.
// What is not here is not supported. It is generated: npm test -- packages/script-api --update

declare const world: import('@yeow/script-api').World;
declare const system: import('@yeow/script-api').System;

/** Writes to the server's log. Scripts have no timers, `fetch` or `process`. */
declare var console: Console;
interface Console {
  log(...values: unknown[]): void;
  info(...values: unknown[]): void;
  debug(...values: unknown[]): void;
  warn(...values: unknown[]): void;
  error(...values: unknown[]): void;
}

declare module '@yeow/script-api' {
  /** Also a global. */
  export const system: System;

  /** Also a global. */
  export const world: World;

  /** When the server keeps up. */
  export const TicksPerSecond: number;

  /** From one sunrise to the next. */
  export const TicksPerDay: number;

  /** The days from one full moon to the next. */
  export const MoonPhaseCount: number;

  /** Closes forms. */
  export const uiManager: UIManager;

  /** Scheduling, script events and the life of the script. */
  export class System {
    protected constructor();
    /** Signals whose handlers run ahead of what they announce. Those of the world's cannot change the world. */
    readonly beforeEvents: SystemBeforeEvents;
    /** Signals whose handlers run in the script phase, for what has happened. */
    readonly afterEvents: SystemAfterEvents;
    /** The ticks since the server started. */
    readonly currentTick: number;
    /**
     * Runs a callback in the nearest script phase that is still open, or from a scheduled callback in the next
     * tick.
     */
    run(callback: () => void): number;
    /** Runs a callback once, after at least this many ticks, by default 1. With 0 it may run in this very tick. */
    runTimeout(callback: () => void, tickDelay?: number): number;
    /**
     * Runs a callback every so many ticks, by default every tick. A point is skipped while the call before it
     * waits.
     */
    runInterval(callback: () => void, tickInterval?: number): number;
    /** Advances a generator from one `yield` to the next, as often as the budget allows, until it ends. */
    runJob(generator: Generator): number;
    /** Resolves after at least this many ticks, and rejects if the script is unloaded first. */
    waitTicks(ticks: number): Promise<void>;
    /** Cancels a scheduled callback, or all later points of an interval. */
    clearRun(runId?: number): void;
    /** Ends a job. A step that has started finishes. */
    clearJob(jobId?: number): void;
    /** Sends a message to the `scriptEventReceive` of every script, and to plugins. `id` is `<namespace>:<path>`. */
    sendScriptEvent(id: string, message?: string): void;
    /** False: a server has no editor. */
    readonly isEditorWorld: boolean;
  }

  /** The whole game. Each of the worlds that the server has loaded is one of its dimensions. */
  export class World {
    protected constructor();
    /** Signals whose handlers run ahead of what they announce. Those of the world's cannot change the world. */
    readonly beforeEvents: WorldBeforeEvents;
    /** Signals whose handlers run in the script phase, for what has happened. */
    readonly afterEvents: WorldAfterEvents;
    /** The main scoreboard. */
    readonly scoreboard: Scoreboard;
    /** The rules, as properties. */
    readonly gameRules: GameRules;
    /** Keeps chunks loaded for this script. */
    readonly tickingAreaManager: TickingAreaManager;
    /** The main world's. */
    readonly seed: string;
    /** False: the server has no hardcore mode. */
    readonly isHardcore: boolean;
    /**
     * Takes a world's name. `overworld` is the main world, and `nether` and `the_end` the first loaded of their
     * kind.
     */
    getDimension(dimensionId: string): Dimension;
    /** Everyone online. */
    getAllPlayers(): Player[];
    /** Those who match. */
    getPlayers(options?: EntityQueryOptions): Player[];
    /** The player with this id, or null if not online. */
    getPlayer(id: string): Player | null;
    /** The entity with this id, if it is there. */
    getEntity(id: string): Entity | undefined;
    /** Sends it to every player and the console. */
    sendMessage(message: string | RawMessage | ReadonlyArray<string | RawMessage>): void;
    /** The block that a new player's feet are in. */
    getDefaultSpawnLocation(): Vector3;
    /** Moves the main world's spawn. Throws in a before handler. */
    setDefaultSpawnLocation(spawnLocation: Vector3): void;
    /** The main world's. */
    getDifficulty(): Difficulty;
    /** Sets it in every loaded world. Throws in a before handler. */
    setDifficulty(difficulty: Difficulty | `${Difficulty}`): void;
    /** The main world's, in ticks from 0 to 23999. */
    getTimeOfDay(): number;
    /** The time of day, plus 24000 for each day so far. */
    getAbsoluteTime(): number;
    /** How many days have passed. */
    getDay(): number;
    /** That of this day. */
    getMoonPhase(): MoonPhase;
    /** Sets it in every loaded world. Throws in a before handler. */
    setTimeOfDay(timeOfDay: number): void;
    /** Sets it in every loaded world. Throws in a before handler. */
    setAbsoluteTime(absoluteTime: number): void;
    /** A value that this script has stored here, in this run or an earlier one. */
    getDynamicProperty(identifier: string): boolean | number | string | Vector3 | undefined;
    /** Stores a value that only this script sees, or with none removes it. A string may have 32,767 characters. */
    setDynamicProperty(identifier: string, value?: boolean | number | string | Vector3): void;
    /** Stores several values: all of them, or none if one is refused. */
    setDynamicProperties(values: Record<string, boolean | number | string | Vector3 | undefined>): void;
    /** The identifiers of what this script has stored here. */
    getDynamicPropertyIds(): string[];
    /** The size of what this script has stored here, identifiers included. */
    getDynamicPropertyTotalByteCount(): number;
    /** Removes all that this script has stored here. */
    clearDynamicProperties(): void;
  }

  /** One of the worlds that the server has loaded. */
  export class Dimension {
    protected constructor();
    /** What `world.getDimension` takes, such as `minecraft:overworld`. */
    readonly id: string;
    /** The name that plugins and commands know it by. */
    readonly name: string;
    /** Whether it is loaded. */
    readonly isValid: boolean;
    /** Blocks fit from `min` up to, but not at, `max`. */
    readonly heightRange: NumberRange;
    /** Throws outside the world, and in a chunk that is not loaded. */
    getBlock(location: Vector3): Block;
    /** The first block above this one, by default a solid one. */
    getBlockAbove(location: Vector3, options?: BlockRaycastOptions): Block | undefined;
    /** The first block below this one, by default a solid one. */
    getBlockBelow(location: Vector3, options?: BlockRaycastOptions): Block | undefined;
    /** The highest block that is solid or liquid, looking down from `minHeight` or else from the top. */
    getTopmostBlock(locationXZ: VectorXZ, minHeight?: number): Block | undefined;
    /** The first block on a ray, within 1,024 blocks and the loaded chunks. */
    getBlockFromRay(location: Vector3, direction: Vector3, options?: BlockRaycastOptions): BlockRaycastHit | undefined;
    /** The places of the blocks that pass the filter, in a volume of a size that `fillBlocks` takes. */
    getBlocks(volume: BlockVolumeBase, options: BlockQueryOptions, allowUnloadedChunks?: boolean): ListBlockVolume;
    /** Whether `getBlocks` would find any. */
    containsBlock(volume: BlockVolumeBase, filter: BlockFilter, allowUnloadedChunks?: boolean): boolean;
    /** The biome there, by Java Edition's id. */
    getBiome(location: Vector3): BiomeType;
    /** From blocks and the sky as it is now, 0 to 15. */
    getLightLevel(location: Vector3): number;
    /** From the sky, 0 to 15, whatever the time. */
    getSkyLightLevel(location: Vector3): number;
    /** Puts a block there, in its default state. Throws in a before handler. */
    setBlockType(location: Vector3, blockType: BlockType | string): void;
    /** Puts a block there. Throws in a before handler. */
    setBlockPermutation(location: Vector3, permutation: BlockPermutation): void;
    /**
     * Fills a box of up to 32,768 blocks, or a list of up to 4,096, in one step. Gives the places that changed.
     * Throws in a before handler.
     */
    fillBlocks(volume: BlockVolumeBase, block: BlockPermutation | BlockType | string, options?: BlockFillOptions): ListBlockVolume;
    /** Whether blocks there can be used. */
    isChunkLoaded(location: Vector3): boolean;
    /** Loads the chunk at a location, and keeps it until `unloadChunk` or the end of the script. */
    loadChunk(location: Vector3): Promise<void>;
    /** Undoes `loadChunk`. The chunk stays while anything else needs it. */
    unloadChunk(location: Vector3): void;
    /** Those here who match. */
    getPlayers(options?: EntityQueryOptions): Player[];
    /** The players and dropped items here that match. */
    getEntities(options?: EntityQueryOptions): Entity[];
    /** Those whose feet are in that block. */
    getEntitiesAtBlockLocation(location: Vector3): Entity[];
    /** Drops a copy of the stack. Throws in a before handler. */
    spawnItem(itemStack: ItemStack, location: Vector3): Entity;
    /**
     * Plays a sound to the players nearby. It takes Java Edition's names and Bedrock's commonest. Any other is
     * silent. Throws in a before handler.
     */
    playSound(soundId: string, location: Vector3, soundOptions?: WorldSoundOptions): void;
    /**
     * Shows a particle to the players nearby. It takes Java Edition's names and Bedrock's commonest. Throws in a
     * before handler.
     */
    spawnParticle(effectName: string, location: Vector3): void;
    /** As it is now. */
    getWeather(): WeatherType;
    /** Without a `duration` in ticks, it lasts as long as natural weather would. Throws in a before handler. */
    setWeather(weatherType: WeatherType | `${WeatherType}`, duration?: number): void;
    /**
     * Runs a command at this world's spawn, as a level 2 operator. Throws for one that is unknown or mistyped.
     * Throws in a before handler.
     */
    runCommand(commandString: string): CommandResult;
    /** 1.x's form of `runCommand`. It runs the command at once, or from a before handler a tick later. */
    runCommandAsync(commandString: string): Promise<CommandResult>;
  }

  /** Lists the dimensions that are loaded. */
  export class DimensionTypes {
    protected constructor();
    /** Undefined if it is not loaded. */
    static get(dimensionTypeId: string): DimensionType | undefined;
    /** The main one first. */
    static getAll(): DimensionType[];
  }

  /** A kind of biome. */
  export class BiomeType {
    protected constructor();
    /** Java Edition's id, such as `minecraft:plains`. */
    readonly id: string;
  }

  /** Reading gives the main world's rule, and setting changes that of every loaded world. */
  export class GameRules {
    protected constructor();
    /** Java Edition's rule of that name. A before handler cannot set it. */
    commandBlockOutput: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    commandBlocksEnabled: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    doDayLightCycle: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    doEntityDrops: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    doFireTick: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    doImmediateRespawn: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    doInsomnia: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    doLimitedCrafting: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    doMobLoot: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    doMobSpawning: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    doTileDrops: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    doWeatherCycle: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    drowningDamage: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    fallDamage: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    fireDamage: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    freezeDamage: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    keepInventory: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    mobGriefing: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    naturalRegeneration: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    projectilesCanBreakBlocks: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    pvp: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    sendCommandFeedback: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    showDeathMessages: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    tntExplodes: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    tntExplosionDropDecay: boolean;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    maxCommandChainLength: number;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    playersSleepingPercentage: number;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    randomTickSpeed: number;
    /** Java Edition's rule of that name. A before handler cannot set it. */
    spawnRadius: number;
  }

  /** Keeps boxes of chunks loaded. Each script has its own areas, which end when it is unloaded. */
  export class TickingAreaManager {
    protected constructor();
    /** Of all its areas. */
    readonly chunkCount: number;
    /** The most that they can have. */
    readonly maxChunkCount: number;
    /** Resolves once all its chunks are loaded. Throws in a before handler. */
    createTickingArea(identifier: string, options: TickingAreaOptions): Promise<void>;
    /** Whether such an area would fit. */
    hasCapacity(options: TickingAreaOptions): boolean;
    /** Whether there is one. */
    hasTickingArea(identifier: string): boolean;
    /** As it is now. */
    getTickingArea(identifier: string | TickingArea): TickingArea | undefined;
    /** As they are now. */
    getAllTickingAreas(): TickingArea[];
    /** Lets its chunks go. Throws in a before handler. */
    removeTickingArea(identifier: string | TickingArea): void;
    /** Lets all their chunks go. Throws in a before handler. */
    removeAllTickingAreas(): void;
  }

  /** A place in a dimension. It always shows what is there now, and throws while its chunk is not loaded. */
  export class Block {
    protected constructor();
    /** Where it is. */
    readonly dimension: Dimension;
    /** Its lowest corner. */
    readonly location: Vector3;
    /** Of its location. */
    readonly x: number;
    /** Of its location. */
    readonly y: number;
    /** Of its location. */
    readonly z: number;
    /** Whether its dimension and its chunk are loaded. */
    readonly isValid: boolean;
    /** Java Edition's id, such as `minecraft:oak_log`. */
    readonly typeId: string;
    /** Its kind. */
    readonly type: BlockType;
    /** Its kind and state at this moment. */
    readonly permutation: BlockPermutation;
    /** The key of its name, for `translate`. */
    readonly localizationKey: string;
    /** Whether it is air, cave air or void air. */
    readonly isAir: boolean;
    /** Whether it is water or lava. A waterlogged block is not. */
    readonly isLiquid: boolean;
    /** Whether players collide with it. */
    readonly isSolid: boolean;
    /** Whether it holds water. */
    readonly isWaterlogged: boolean;
    /** The block that many steps up, by default 1. */
    above(steps?: number): Block;
    /** The block that many steps down, by default 1. */
    below(steps?: number): Block;
    /** The block that many steps towards lower z, by default 1. */
    north(steps?: number): Block;
    /** The block that many steps towards higher z, by default 1. */
    south(steps?: number): Block;
    /** The block that many steps towards lower x, by default 1. */
    west(steps?: number): Block;
    /** The block that many steps towards higher x, by default 1. */
    east(steps?: number): Block;
    /** The block that far from this one. */
    offset(offset: Vector3): Block;
    /** Its middle. */
    center(): Vector3;
    /** The middle of its floor. */
    bottomCenter(): Vector3;
    /** Whether it is of this type, and has the states that are given. */
    matches(blockName: string, states?: Record<string, boolean | number | string>): boolean;
    /** The item of the same name, if there is one. `withData`, for a container's contents, is not supported. */
    getItemStack(amount?: number, withData?: boolean): ItemStack | undefined;
    /** From blocks and the sky as it is now, 0 to 15. */
    getLightLevel(): number;
    /** From the sky, 0 to 15, whatever the time. */
    getSkyLightLevel(): number;
    /** Undefined if it has no such component. Throws for one that it would have in Bedrock, and Yeow lacks. */
    getComponent(componentId: 'minecraft:sign' | 'sign'): BlockSignComponent | undefined;
    /** Undefined if it has no such component. Throws for one that it would have in Bedrock, and Yeow lacks. */
    getComponent(componentId: 'minecraft:inventory' | 'inventory'): BlockInventoryComponent | undefined;
    /** Undefined if it has no such component. Throws for one that it would have in Bedrock, and Yeow lacks. */
    getComponent(componentId: string): BlockComponent | undefined;
    /** Whether `getComponent` gives one. */
    hasComponent(componentId: string): boolean;
    /** All that `getComponent` gives. */
    getComponents(): BlockComponent[];
    /** Puts that block here, in its default state. Throws in a before handler. */
    setType(blockType: BlockType | string): void;
    /** Puts that block here. Throws in a before handler. */
    setPermutation(permutation: BlockPermutation): void;
    /** Throws for a block that cannot hold water, unless it is to be dry. Throws in a before handler. */
    setWaterlogged(isWaterlogged: boolean): void;
  }

  /** A kind of block in one state. States have Java Edition's names and values, such as `facing: 'north'`. */
  export class BlockPermutation {
    protected constructor();
    /** States that are left out take their defaults. */
    static resolve(blockName: string, states?: Record<string, boolean | number | string>): BlockPermutation;
    /** Its kind. */
    readonly type: BlockType;
    /** The key of its name, for `translate`. */
    readonly localizationKey: string;
    /** Every state, by name. */
    getAllStates(): Record<string, boolean | number | string>;
    /** Undefined if this block has no such state. It throws for a name that no block has. */
    getState(stateName: string): boolean | number | string | undefined;
    /** The same block with one state changed. */
    withState(name: string, value: boolean | number | string): BlockPermutation;
    /** Whether it is of this type, and has the states that are given. */
    matches(blockName: string, states?: Record<string, boolean | number | string>): boolean;
    /** The item of the same name, if there is one. */
    getItemStack(amount?: number): ItemStack | undefined;
  }

  /** A kind of block, whatever its state. */
  export class BlockType {
    protected constructor();
    /** Java Edition's id, such as `minecraft:oak_log`. */
    readonly id: string;
    /** The key of its name, for `translate`. */
    readonly localizationKey: string;
  }

  /** Finds kinds of block. */
  export class BlockTypes {
    protected constructor();
    /** The type with this id, if there is one. */
    static get(typeName: string): BlockType | undefined;
    /** Every type. */
    static getAll(): BlockType[];
  }

  /** The states that blocks have, each with the values that it takes on any block. */
  export class BlockStates {
    protected constructor();
    /** Undefined if no block has it. */
    static get(stateName: string): BlockStateType | undefined;
    /** Every state. */
    static getAll(): BlockStateType[];
  }

  /** One side of an entity, an item or a block. */
  export class Component {
    protected constructor();
    /** Whether what it belongs to is still there. */
    readonly isValid: boolean;
    /** Such as `minecraft:inventory`. */
    readonly typeId: string;
  }

  /** One side of a block. */
  export class BlockComponent extends Component {
    protected constructor();
    /** Where it is. */
    readonly block: Block;
  }

  /** The text of a sign. Where no side is given, it is the front. */
  export class BlockSignComponent extends BlockComponent {
    protected constructor();
    /** What `getComponent` takes for it. */
    static readonly componentId: 'minecraft:sign';
    /** Whether it is still there. */
    readonly isValid: boolean;
    /** Whether players are kept from editing it. */
    readonly isWaxed: boolean;
    /** Its lines, with newlines between. */
    getText(side?: SignSide | `${SignSide}`): string;
    /** Undefined for black, which is the default. */
    getTextDyeColor(side?: SignSide | `${SignSide}`): DyeColor | undefined;
    /** Takes up to four lines, with newlines between. Throws in a before handler. */
    setText(message: string | RawMessage | ReadonlyArray<string | RawMessage>, side?: SignSide | `${SignSide}`): void;
    /** Without a colour, black. Throws in a before handler. */
    setTextDyeColor(color?: DyeColor | `${DyeColor}`, side?: SignSide | `${SignSide}`): void;
    /** Keeps players from editing it, or lets them. Throws in a before handler. */
    setWaxed(waxed: boolean): void;
  }

  /** A set of places, in no dimension. */
  export class BlockVolumeBase {
    protected constructor();
    /** Goes through its places. */
    getBlockLocationIterator(): IterableIterator<Vector3>;
    /** How many places it has. */
    getCapacity(): number;
    /** The lowest corner of its bounds. */
    getMin(): Vector3;
    /** The highest corner of its bounds. */
    getMax(): Vector3;
    /** The size of its bounds, in blocks. */
    getSpan(): Vector3;
    /** Whether it has the block at a location. */
    isInside(location: Vector3): boolean;
    /** Moves it. */
    translate(delta: Vector3): void;
  }

  /** The box between two corners, both included. */
  export class BlockVolume extends BlockVolumeBase {
    /** Takes any two opposite corners. */
    constructor(from: Vector3, to: Vector3);
    /** A corner. */
    from: Vector3;
    /** A corner. */
    to: Vector3;
    /** How the other lies to this one. */
    intersects(other: BlockVolume): BlockVolumeIntersection;
  }

  /** Any set of places. */
  export class ListBlockVolume extends BlockVolumeBase {
    /** Starts with these. */
    constructor(locations: readonly Vector3[]);
    /** Adds those that it lacks. */
    add(locations: readonly Vector3[]): void;
    /** Removes those that it has. */
    remove(locations: readonly Vector3[]): void;
  }

  /** A player or a dropped item. Once it is gone, only `id`, `typeId` and `isValid` work. */
  export class Entity {
    protected constructor();
    /** Its UUID, which lasts across restarts. */
    readonly id: string;
    /** `minecraft:player` or `minecraft:item`. */
    readonly typeId: string;
    /** False once it is gone. A player is valid again when they return. */
    readonly isValid: boolean;
    /**
     * It floats above an item. A player's shows in the player list until they leave, and not above their head. A
     * before handler cannot set it.
     */
    nameTag: string;
    /** Undefined until it has a score. */
    readonly scoreboardIdentity: ScoreboardIdentity | undefined;
    /** The middle of its underside. */
    readonly location: Vector3;
    /** Where it is. */
    readonly dimension: Dimension;
    /** Where it sees from. */
    getHeadLocation(): Vector3;
    /** `x` is the pitch, and `y` the yaw. An item's are always 0. */
    getRotation(): Vector2;
    /** One block long. */
    getViewDirection(): Vector3;
    /** The space that its body takes. `extent` is from the centre to a corner. */
    getAABB(): AABB;
    /** The first block that it looks at. */
    getBlockFromViewDirection(options?: BlockRaycastOptions): BlockRaycastHit | undefined;
    /** Moves it. Throws where `tryTeleport` would return false. Throws in a before handler. */
    teleport(location: Vector3, teleportOptions?: TeleportOptions): void;
    /**
     * False for a dead player, or with `checkForBlocks` where a block is in the way or the chunk is not loaded.
     * Throws in a before handler.
     */
    tryTeleport(location: Vector3, teleportOptions?: TeleportOptions): boolean;
    /** Turns a player, by a teleport on the spot. Throws in a before handler. */
    setRotation(rotation: Vector2): void;
    /** Turns a player, by a teleport on the spot. Throws in a before handler. */
    lookAt(targetLocation: Vector3): void;
    /** Whether a block bears it. */
    readonly isOnGround: boolean;
    /** Only a player can be. */
    readonly isSneaking: boolean;
    /** Only a player can be. */
    readonly isSprinting: boolean;
    /** In blocks per tick. A player's is that of their last move. */
    getVelocity(): Vector3;
    /** Stops it. Throws in a before handler. */
    clearVelocity(): void;
    /** Adds to its velocity, up to 10 along each axis. Throws in a before handler. */
    applyImpulse(vector: Vector3): void;
    /**
     * Replaces its velocity. It also takes the form of 1.x: directionX, directionZ, horizontal and vertical
     * strength. Throws in a before handler.
     */
    applyKnockback(horizontalForce: VectorXZ | number, verticalStrength: number, oldHorizontal?: number, oldVertical?: number): void;
    /** Undefined if it has no such component. Throws for one that it would have in Bedrock, and Yeow lacks. */
    getComponent(componentId: 'minecraft:inventory' | 'inventory'): EntityInventoryComponent | undefined;
    /** Undefined if it has no such component. Throws for one that it would have in Bedrock, and Yeow lacks. */
    getComponent(componentId: 'minecraft:ender_inventory' | 'ender_inventory'): EntityEnderInventoryComponent | undefined;
    /** Undefined if it has no such component. Throws for one that it would have in Bedrock, and Yeow lacks. */
    getComponent(componentId: 'minecraft:equippable' | 'equippable'): EntityEquippableComponent | undefined;
    /** Undefined if it has no such component. Throws for one that it would have in Bedrock, and Yeow lacks. */
    getComponent(componentId: 'minecraft:item' | 'item'): EntityItemComponent | undefined;
    /** Undefined if it has no such component. Throws for one that it would have in Bedrock, and Yeow lacks. */
    getComponent(componentId: 'minecraft:health' | 'health'): EntityHealthComponent | undefined;
    /** Undefined if it has no such component. Throws for one that it would have in Bedrock, and Yeow lacks. */
    getComponent(componentId: 'minecraft:player.hunger' | 'player.hunger'): EntityHungerComponent | undefined;
    /** Undefined if it has no such component. Throws for one that it would have in Bedrock, and Yeow lacks. */
    getComponent(componentId: 'minecraft:movement' | 'movement'): EntityMovementComponent | undefined;
    /** Undefined if it has no such component. Throws for one that it would have in Bedrock, and Yeow lacks. */
    getComponent(componentId: string): EntityComponent | undefined;
    /** Whether `getComponent` gives one. */
    hasComponent(componentId: string): boolean;
    /** All that `getComponent` gives. */
    getComponents(): EntityComponent[];
    /**
     * Adds to a player's inventory, and returns what did not fit. An item has no room for any. Throws in a before
     * handler.
     */
    addItem(itemStack: ItemStack): ItemStack | undefined;
    /** A value that this script has stored here, in this run or an earlier one. */
    getDynamicProperty(identifier: string): boolean | number | string | Vector3 | undefined;
    /** Stores a value that only this script sees, or with none removes it. A string may have 32,767 characters. */
    setDynamicProperty(identifier: string, value?: boolean | number | string | Vector3): void;
    /** Stores several values: all of them, or none if one is refused. */
    setDynamicProperties(values: Record<string, boolean | number | string | Vector3 | undefined>): void;
    /** The identifiers of what this script has stored here. */
    getDynamicPropertyIds(): string[];
    /** The size of what this script has stored here, identifiers included. */
    getDynamicPropertyTotalByteCount(): number;
    /** Removes all that this script has stored here. */
    clearDynamicProperties(): void;
    /** They are saved with it, and shared with all scripts, plugins and commands. */
    getTags(): string[];
    /** Letter case counts. */
    hasTag(tag: string): boolean;
    /** False if it has the tag. Throws past 255 characters, or 1,024 tags. Throws in a before handler. */
    addTag(tag: string): boolean;
    /** False if it lacks the tag. Throws in a before handler. */
    removeTag(tag: string): boolean;
    /** Whether the query would find it. */
    matches(options: EntityQueryOptions): boolean;
    /**
     * Runs a command as this player, with the rights of a level 2 operator. Throws for one that is unknown or
     * mistyped. Throws in a before handler.
     */
    runCommand(commandString: string): CommandResult;
    /** 1.x's form of `runCommand`. It runs the command at once, or from a before handler a tick later. */
    runCommandAsync(commandString: string): Promise<CommandResult>;
    /** A player dies, and an item is removed. False for a player who is dead. Throws in a before handler. */
    kill(): boolean;
    /** Takes an item out of the world. Throws for a player. Throws in a before handler. */
    remove(): void;
  }

  /** Someone who is playing. Their `name` can be read after they have left. */
  export class Player extends Entity {
    protected constructor();
    /** The name that they logged in with. */
    readonly name: string;
    /** Sends a chat message to them alone. */
    sendMessage(message: string | RawMessage | ReadonlyArray<string | RawMessage>): void;
    /** Their titles and action bar. */
    readonly onScreenDisplay: ScreenDisplay;
    /** Plays a sound to them alone, by default where they stand. Throws in a before handler. */
    playSound(soundId: string, soundOptions?: PlayerSoundOptions): void;
    /** Shows a particle to them alone. Throws in a before handler. */
    spawnParticle(effectName: string, location: Vector3): void;
    /** As it is now. */
    getGameMode(): GameMode;
    /** It takes any letter case. Throws in a before handler. */
    setGameMode(gameMode: GameMode | `${GameMode}` | string): void;
    /** In creative or spectator mode, or by leave of a plugin. */
    readonly isFlying: boolean;
    /** The slot of the hotbar that they hold, from 0 to 8. A before handler cannot set it. */
    selectedSlotIndex: number;
    /** The number on the experience bar. */
    readonly level: number;
    /** The points within the level. */
    readonly xpEarnedAtCurrentLevel: number;
    /** The points that fill the level. */
    readonly totalXpNeededForNextLevel: number;
    /** The points that their level and their bar are worth. */
    getTotalXp(): number;
    /** Gives points, or takes them. Returns `getTotalXp`. Throws in a before handler. */
    addExperience(amount: number): number;
    /** Gives levels, or takes them. Returns `level`. Throws in a before handler. */
    addLevels(amount: number): number;
    /** Takes all experience. Throws in a before handler. */
    resetLevel(): void;
    /** The block where they respawn. Undefined if that is the world's spawn. */
    getSpawnPoint(): DimensionLocation | undefined;
    /** Has them respawn in the middle of that block, or with none at the spawn. Throws in a before handler. */
    setSpawnPoint(spawnPoint?: DimensionLocation): void;
    /** Whether they are an operator. */
    isOp(): boolean;
    /** `Operator` or `Member`. */
    readonly playerPermissionLevel: PlayerPermissionLevel;
    /** Their level in `ops.json`, or 0. It cannot be set. */
    readonly commandPermissionLevel: CommandPermissionLevel;
  }

  /** The text on a player's screen. */
  export class ScreenDisplay {
    protected constructor();
    /** Whether its player is. */
    readonly isValid: boolean;
    /**
     * Shows large text. The durations are in ticks, by default 10, 70 and 20. An empty title clears the last.
     * Throws in a before handler.
     */
    setTitle(title: string | RawMessage | ReadonlyArray<string | RawMessage>, options?: TitleDisplayOptions): void;
    /** Changes the line under the title that is showing. Throws in a before handler. */
    updateSubtitle(subtitle: string | RawMessage | ReadonlyArray<string | RawMessage>): void;
    /** Shows a line above the hotbar. Throws in a before handler. */
    setActionBar(text: string | RawMessage | ReadonlyArray<string | RawMessage>): void;
  }

  /** One side of an entity. It always shows the entity as it is now. */
  export class EntityComponent extends Component {
    protected constructor();
    /** Whether its entity is. */
    readonly isValid: boolean;
    /** Whose it is. */
    readonly entity: Entity;
  }

  /** What a player carries. */
  export class EntityInventoryComponent extends EntityComponent {
    protected constructor();
    /** What `getComponent` takes for it. */
    static readonly componentId: 'minecraft:inventory';
    /** Its slots. */
    readonly container: Container;
    /** The size of its container. */
    readonly inventorySize: number;
    /** A player's is `inventory`. */
    readonly containerType: string;
  }

  /** What a player finds in any ender chest. */
  export class EntityEnderInventoryComponent extends EntityComponent {
    protected constructor();
    /** What `getComponent` takes for it. */
    static readonly componentId: 'minecraft:ender_inventory';
    /** Its slots. */
    readonly container: Container;
  }

  /** What a player wears and holds. */
  export class EntityEquippableComponent extends EntityComponent {
    protected constructor();
    /** What `getComponent` takes for it. */
    static readonly componentId: 'minecraft:equippable';
    /** A copy of what is there. */
    getEquipment(equipmentSlot: EquipmentSlot | `${EquipmentSlot}`): ItemStack | undefined;
    /** The slot itself. The main hand's follows the selected slot. */
    getEquipmentSlot(equipmentSlot: EquipmentSlot | `${EquipmentSlot}`): ContainerSlot;
    /** Puts any item there, or with nothing empties it. Always true. Throws in a before handler. */
    setEquipment(equipmentSlot: EquipmentSlot | `${EquipmentSlot}`, itemStack?: ItemStack): boolean;
  }

  /** What a dropped item holds. */
  export class EntityItemComponent extends EntityComponent {
    protected constructor();
    /** What `getComponent` takes for it. */
    static readonly componentId: 'minecraft:item';
    /** A copy. */
    readonly itemStack: ItemStack;
  }

  /** A number of an entity, within bounds. */
  export class EntityAttributeComponent extends EntityComponent {
    protected constructor();
    /** As it is now. */
    readonly currentValue: number;
    /** A new player's. */
    readonly defaultValue: number;
    /** The least that can be set. */
    readonly effectiveMin: number;
    /** The most that can be set. */
    readonly effectiveMax: number;
    /** Throws outside the bounds. False for a dead player's health. Throws in a before handler. */
    setCurrentValue(value: number): boolean;
    /** Sets `defaultValue`. Throws in a before handler. */
    resetToDefaultValue(): void;
    /** Sets `effectiveMin`. Throws in a before handler. */
    resetToMinValue(): void;
    /** Sets `effectiveMax`. Throws in a before handler. */
    resetToMaxValue(): void;
  }

  /** A player's health. At 0 they die, and only a respawn brings them back. */
  export class EntityHealthComponent extends EntityAttributeComponent {
    protected constructor();
    /** What `getComponent` takes for it. */
    static readonly componentId: 'minecraft:health';
  }

  /** A player's food bar, in whole points. */
  export class EntityHungerComponent extends EntityAttributeComponent {
    protected constructor();
    /** What `getComponent` takes for it. */
    static readonly componentId: 'minecraft:player.hunger';
  }

  /** How fast a player walks. */
  export class EntityMovementComponent extends EntityAttributeComponent {
    protected constructor();
    /** What `getComponent` takes for it. */
    static readonly componentId: 'minecraft:movement';
  }

  /** Some of one item. It is a copy: to change a slot, set it there again, or use a `ContainerSlot`. */
  export class ItemStack {
    /** `amount` takes 1, the default, to 255, and becomes `maxAmount` at most. */
    constructor(itemType: ItemType | string, amount?: number);
    /** Java Edition's id, such as `minecraft:bread`. */
    readonly typeId: string;
    /** Its kind. */
    readonly type: ItemType;
    /** It takes 1 to 255, and becomes `maxAmount` at most. */
    amount: number;
    /** How many fit in a slot. */
    readonly maxAmount: number;
    /** Whether a slot takes more than one. */
    readonly isStackable: boolean;
    /** Whether the two could share a slot. Their amounts do not count. */
    isStackableWith(itemStack: ItemStack): boolean;
    /** Its given name, of up to 255 characters. An empty one removes it. */
    nameTag: string | undefined;
    /** The lines under its name. */
    getLore(): string[];
    /** Sets the lines under its name, up to 256, or with none removes them. */
    setLore(loreList?: ReadonlyArray<string | RawMessage>): void;
    /** A value that this script has stored in the item. */
    getDynamicProperty(identifier: string): boolean | number | string | Vector3 | undefined;
    /**
     * Stores a value that only this script sees, or with none removes it. As JSON, all of them may take 65,535
     * bytes.
     */
    setDynamicProperty(identifier: string, value?: boolean | number | string | Vector3): void;
    /** Stores several values: all of them, or none. */
    setDynamicProperties(values: Record<string, boolean | number | string | Vector3 | undefined>): void;
    /** The identifiers of what this script has stored in the item. */
    getDynamicPropertyIds(): string[];
    /** The size of what this script has stored in the item, as JSON in UTF-8. */
    getDynamicPropertyTotalByteCount(): number;
    /** Removes all that this script has stored in the item. */
    clearDynamicProperties(): void;
    /** Undefined if it has no such component. Throws for one that it would have in Bedrock, and Yeow lacks. */
    getComponent(componentId: 'minecraft:durability' | 'durability'): ItemDurabilityComponent | undefined;
    /** Undefined if it has no such component. Throws for one that it would have in Bedrock, and Yeow lacks. */
    getComponent(componentId: 'minecraft:enchantable' | 'enchantable'): ItemEnchantableComponent | undefined;
    /** Undefined if it has no such component. Throws for one that it would have in Bedrock, and Yeow lacks. */
    getComponent(componentId: string): ItemComponent | undefined;
    /** Whether `getComponent` gives one. */
    hasComponent(componentId: string): boolean;
    /** All that `getComponent` gives. */
    getComponents(): ItemComponent[];
    /** The key of its name, for `translate`. */
    readonly localizationKey: string;
    /** A copy, with all its data. */
    clone(): ItemStack;
    /** Whether it is of this type. Items have no `states` in Java Edition, so giving any throws. */
    matches(itemName: string, states?: Record<string, boolean | number | string>): boolean;
  }

  /** A kind of item. */
  export class ItemType {
    protected constructor();
    /** Java Edition's id, such as `minecraft:bread`. */
    readonly id: string;
    /** The key of its name, for `translate`. */
    readonly localizationKey: string;
  }

  /** The kinds of item. */
  export class ItemTypes {
    protected constructor();
    /** Undefined for air, or what is no item. */
    static get(itemId: string): ItemType | undefined;
    /** All but air. */
    static getAll(): ItemType[];
  }

  /** It reads and changes the `ItemStack` that it came from. */
  export class ItemComponent extends Component {
    protected constructor();
  }

  /** The wear of a tool, a weapon or armour. */
  export class ItemDurabilityComponent extends ItemComponent {
    protected constructor();
    /** What `getComponent` takes for it. */
    static readonly componentId: 'minecraft:durability';
    /** The damage that wears it out. */
    readonly maxDurability: number;
    /** From 0 to `maxDurability`. */
    damage: number;
    /** Whether it never wears. */
    unbreakable: boolean;
  }

  /** An item's enchantments. */
  export class ItemEnchantableComponent extends ItemComponent {
    protected constructor();
    /** What `getComponent` takes for it. */
    static readonly componentId: 'minecraft:enchantable';
    /** All but those of data packs. */
    getEnchantments(): Enchantment[];
    /** Undefined if the item lacks it. */
    getEnchantment(enchantmentType: EnchantmentType | string): Enchantment | undefined;
    /** At any level. */
    hasEnchantment(enchantmentType: EnchantmentType | string): boolean;
    /** Whether it suits the item, and goes with the others on it. */
    canAddEnchantment(enchantment: EnchantmentOptions): boolean;
    /** Throws unless `canAddEnchantment`. */
    addEnchantment(enchantment: EnchantmentOptions): void;
    /** Adds all of them, or none. */
    addEnchantments(enchantments: readonly EnchantmentOptions[]): void;
    /** Does nothing if the item lacks it. */
    removeEnchantment(enchantmentType: EnchantmentType | string): void;
    /** Curses too. */
    removeAllEnchantments(): void;
  }

  /** A kind of enchantment. */
  export class EnchantmentType {
    /** Throws for an unknown one. */
    constructor(enchantmentType: string);
    /** Without a namespace, such as `sharpness`. */
    readonly id: string;
    /** The highest that `addEnchantment` takes. */
    readonly maxLevel: number;
  }

  /** The kinds of enchantment. */
  export class EnchantmentTypes {
    protected constructor();
    /** Undefined for an unknown one. */
    static get(enchantmentId: string): EnchantmentType | undefined;
    /** All of Java Edition's. */
    static getAll(): EnchantmentType[];
  }

  /** The slots of a player or a block. A player's are the hotbar, 0 to 8, and the rest, 9 to 35. */
  export class Container {
    protected constructor();
    /** False while its player is away, or its block is gone or not loaded. */
    readonly isValid: boolean;
    /** Its number of slots. */
    readonly size: number;
    /** How many hold nothing. */
    readonly emptySlotsCount: number;
    /** A copy of what the slot holds. */
    getItem(slot: number): ItemStack | undefined;
    /** The slot itself, whatever it holds from now on. */
    getSlot(slot: number): ContainerSlot;
    /** Whether `find` finds it. */
    contains(itemStack: ItemStack): boolean;
    /** The first slot with such an item, in any amount. */
    find(itemStack: ItemStack): number | undefined;
    /** The last slot with such an item, in any amount. */
    findLast(itemStack: ItemStack): number | undefined;
    /** The first slot that holds anything. */
    firstItem(): number | undefined;
    /** The first slot that holds nothing. */
    firstEmptySlot(): number | undefined;
    /** Replaces what the slot holds, or with nothing empties it. Throws in a before handler. */
    setItem(slot: number, itemStack?: ItemStack): void;
    /** Tops up such stacks, then fills empty slots. Returns what did not fit. Throws in a before handler. */
    addItem(itemStack: ItemStack): ItemStack | undefined;
    /** Empties every slot. Throws in a before handler. */
    clearAll(): void;
    /** Moves as much of a slot as fits into another. The rest stays. Throws in a before handler. */
    moveItem(fromSlot: number, toSlot: number, toContainer: Container): void;
    /** Exchanges what two slots hold. Throws in a before handler. */
    swapItems(slot: number, otherSlot: number, otherContainer: Container): void;
    /**
     * Moves as much of a slot as fits into a container. Returns a copy of the rest, which stays. Throws in a before
     * handler.
     */
    transferItem(fromSlot: number, toContainer: Container): ItemStack | undefined;
  }

  /**
   * One slot, whose item is changed in place. The members that it shares with `ItemStack` throw while it is
   * empty.
   */
  export class ContainerSlot {
    protected constructor();
    /** Java Edition's id, such as `minecraft:bread`. */
    readonly typeId: string;
    /** Its kind. */
    readonly type: ItemType;
    /** It takes 1 to 255, and becomes `maxAmount` at most. A before handler cannot set it. */
    amount: number;
    /** How many fit in a slot. */
    readonly maxAmount: number;
    /** Whether a slot takes more than one. */
    readonly isStackable: boolean;
    /** Whether the two could share a slot. Their amounts do not count. */
    isStackableWith(itemStack: ItemStack): boolean;
    /** Its given name, of up to 255 characters. An empty one removes it. A before handler cannot set it. */
    nameTag: string | undefined;
    /** The lines under its name. */
    getLore(): string[];
    /** Sets the lines under its name, up to 256, or with none removes them. Throws in a before handler. */
    setLore(loreList?: ReadonlyArray<string | RawMessage>): void;
    /** A value that this script has stored in the item. */
    getDynamicProperty(identifier: string): boolean | number | string | Vector3 | undefined;
    /**
     * Stores a value that only this script sees, or with none removes it. As JSON, all of them may take 65,535
     * bytes. Throws in a before handler.
     */
    setDynamicProperty(identifier: string, value?: boolean | number | string | Vector3): void;
    /** Stores several values: all of them, or none. Throws in a before handler. */
    setDynamicProperties(values: Record<string, boolean | number | string | Vector3 | undefined>): void;
    /** The identifiers of what this script has stored in the item. */
    getDynamicPropertyIds(): string[];
    /** The size of what this script has stored in the item, as JSON in UTF-8. */
    getDynamicPropertyTotalByteCount(): number;
    /** Removes all that this script has stored in the item. Throws in a before handler. */
    clearDynamicProperties(): void;
    /** False while its container is not valid. */
    readonly isValid: boolean;
    /** False if it is empty. */
    hasItem(): boolean;
    /** A copy of what it holds. */
    getItem(): ItemStack | undefined;
    /** Replaces what it holds, or with nothing empties it. Throws in a before handler. */
    setItem(itemStack?: ItemStack): void;
  }

  /** What a chest, a barrel or the like holds. */
  export class BlockInventoryComponent extends BlockComponent {
    protected constructor();
    /** What `getComponent` takes for it. */
    static readonly componentId: 'minecraft:inventory';
    /** Whether the block still holds items, and is loaded. */
    readonly isValid: boolean;
    /** Its slots, with both halves of a double chest. Undefined unless `isValid`. */
    readonly container: Container | undefined;
  }

  /** The main scoreboard, which all scripts and plugins share. It is saved with the world. */
  export class Scoreboard {
    protected constructor();
    /** Throws if there is one with that id, as there may be from an earlier run. Throws in a before handler. */
    addObjective(objectiveId: string, displayName?: string): ScoreboardObjective;
    /** Removes it with its scores. False if there is none. Throws in a before handler. */
    removeObjective(objectiveId: ScoreboardObjective | string): boolean;
    /** Finds one by its id. */
    getObjective(objectiveId: string): ScoreboardObjective | undefined;
    /** All of them, plugins' too. */
    getObjectives(): ScoreboardObjective[];
    /** All who have a score in any objective. */
    getParticipants(): ScoreboardIdentity[];
    /** What a slot shows. */
    getObjectiveAtDisplaySlot(displaySlotId: DisplaySlotId | `${DisplaySlotId}`): ScoreboardObjectiveDisplayOptions | undefined;
    /**
     * Shows an objective, and gives the one that was there. An ascending order throws, since Java clients have
     * none. Throws in a before handler.
     */
    setObjectiveAtDisplaySlot(displaySlotId: DisplaySlotId | `${DisplaySlotId}`, objectiveDisplaySetting: ScoreboardObjectiveDisplayOptions): ScoreboardObjective | undefined;
    /** Empties a slot, and gives what it showed. Throws in a before handler. */
    clearObjectiveAtDisplaySlot(displaySlotId: DisplaySlotId | `${DisplaySlotId}`): ScoreboardObjective | undefined;
  }

  /** A score for each participant. It stands for whichever objective has its id. */
  export class ScoreboardObjective {
    protected constructor();
    /** Its name on the board. */
    readonly id: string;
    /** Its title, with `§` codes. */
    readonly displayName: string;
    /** False once it has been removed. */
    readonly isValid: boolean;
    /** Undefined for one who has none. */
    getScore(participant: Entity | ScoreboardIdentity | string): number | undefined;
    /** Whether the participant has a score here. */
    hasParticipant(participant: Entity | ScoreboardIdentity | string): boolean;
    /** All of its scores. */
    getScores(): ScoreboardScoreInfo[];
    /** All who have a score here. */
    getParticipants(): ScoreboardIdentity[];
    /** Sets a score, a 32-bit integer. Throws in a before handler. */
    setScore(participant: Entity | ScoreboardIdentity | string, score: number): void;
    /** Adds to a score, or to 0 if there is none, and gives the sum. Throws in a before handler. */
    addScore(participant: Entity | ScoreboardIdentity | string, scoreToAdd: number): number;
    /** False if it had no score here. Throws in a before handler. */
    removeParticipant(participant: Entity | ScoreboardIdentity | string): boolean;
  }

  /** Whoever has scores. A player's are under their name, so that text is the same participant. */
  export class ScoreboardIdentity {
    protected constructor();
    /** A player's name, another entity's UUID, or the text. */
    readonly displayName: string;
    /** The same for one participant, in every run. */
    readonly id: number;
    /** Whether it has a score in any objective. */
    readonly isValid: boolean;
    /** A player who is offline is a `FakePlayer`. */
    readonly type: ScoreboardIdentityType;
    /** The player or entity, if it is there. */
    getEntity(): Entity | undefined;
  }

  /** A score, as it was when it was read. */
  export class ScoreboardScoreInfo {
    protected constructor();
    /** Whose it is. */
    readonly participant: ScoreboardIdentity;
    /** Its value. */
    readonly score: number;
  }

  /** A player has passed the bans and the whitelist, and is not online yet. */
  export class PlayerLoginBeforeEvent {
    protected constructor();
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** The player who acts. */
    readonly player: Player;
    /** Their IP address. */
    readonly address: string;
    /** What they are shown if it is cancelled. */
    kickMessage: string;
    /** Set it before the handler returns to refuse. */
    cancel: boolean;
  }

  /** A player has passed the bans and the whitelist, and is not online yet. */
  export class PlayerLoginBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerLoginBeforeEvent) => void): (event: PlayerLoginBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerLoginBeforeEvent) => void): void;
  }

  /** A player joins. Afterwards, `world.getPlayer` finds them if they are still online. */
  export class PlayerJoinBeforeEvent {
    protected constructor();
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** The player who acts. */
    readonly player: Player;
    /** What everyone is told. Null announces nothing. */
    joinMessage: string | null;
  }

  /** A player joins. Afterwards, `world.getPlayer` finds them if they are still online. */
  export class PlayerJoinBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerJoinBeforeEvent) => void): (event: PlayerJoinBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerJoinBeforeEvent) => void): void;
  }

  /** A player leaves. */
  export class PlayerLeaveBeforeEvent {
    protected constructor();
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** The player who acts. */
    readonly player: Player;
    /** What everyone is told. Null announces nothing. */
    quitMessage: string | null;
  }

  /** A player leaves. */
  export class PlayerLeaveBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerLeaveBeforeEvent) => void): (event: PlayerLeaveBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerLeaveBeforeEvent) => void): void;
  }

  /** A player sends a chat line. */
  export class ChatSendBeforeEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** The player who acts. */
    readonly sender: Player;
    /** As plain text. */
    message: string;
    /** The whole line: `%1$s` is the name, and `%2$s` the message. */
    format: string;
    /** Who gets it, at first everyone. */
    targets: Player[];
    /** Set it before the handler returns to refuse. */
    cancel: boolean;
  }

  /** A player sends a chat line. */
  export class ChatSendBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: ChatSendBeforeEvent) => void): (event: ChatSendBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: ChatSendBeforeEvent) => void): void;
  }

  /** A player types a command. */
  export class PlayerCommandBeforeEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** It starts with the slash. */
    message: string;
    /** Set it before the handler returns to refuse. */
    cancel: boolean;
  }

  /** A player types a command. */
  export class PlayerCommandBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerCommandBeforeEvent) => void): (event: PlayerCommandBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerCommandBeforeEvent) => void): void;
  }

  /** A player moves or turns. */
  export class PlayerMoveBeforeEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** Where their feet were. */
    readonly fromLocation: Vector3;
    /** How they were facing. */
    readonly fromRotation: Vector2;
    /** Where they were. */
    readonly fromDimension: Dimension;
    /** Where their feet end up. */
    toLocation: Vector3;
    /** How they end up facing. */
    toRotation: Vector2;
    /** Where they end up. */
    toDimension: Dimension;
    /** Set it before the handler returns to refuse. */
    cancel: boolean;
  }

  /** A player moves or turns. */
  export class PlayerMoveBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerMoveBeforeEvent) => void): (event: PlayerMoveBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerMoveBeforeEvent) => void): void;
  }

  /** A player is teleported. */
  export class PlayerTeleportBeforeEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** Where their feet were. */
    readonly fromLocation: Vector3;
    /** How they were facing. */
    readonly fromRotation: Vector2;
    /** Where they were. */
    readonly fromDimension: Dimension;
    /** Where their feet end up. */
    toLocation: Vector3;
    /** How they end up facing. */
    toRotation: Vector2;
    /** Where they end up. */
    toDimension: Dimension;
    /** `PLUGIN`, `COMMAND`, `SPECTATE`, or `UNKNOWN` for a fall out of the world. */
    readonly cause: string;
    /** Set it before the handler returns to refuse. */
    cancel: boolean;
  }

  /** A player is teleported. */
  export class PlayerTeleportBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerTeleportBeforeEvent) => void): (event: PlayerTeleportBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerTeleportBeforeEvent) => void): void;
  }

  /** A player's game mode changes. */
  export class PlayerGameModeChangeBeforeEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** The old one. */
    readonly fromGameMode: GameMode;
    /** The new one. */
    readonly toGameMode: GameMode;
    /** Set it before the handler returns to refuse. */
    cancel: boolean;
  }

  /** A player's game mode changes. */
  export class PlayerGameModeChangeBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerGameModeChangeBeforeEvent) => void): (event: PlayerGameModeChangeBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerGameModeChangeBeforeEvent) => void): void;
  }

  /** A player starts or stops sneaking. */
  export class PlayerToggleSneakBeforeEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** True as they start. */
    readonly sneaking: boolean;
    /** Set it before the handler returns to refuse. */
    cancel: boolean;
  }

  /** A player starts or stops sneaking. */
  export class PlayerToggleSneakBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerToggleSneakBeforeEvent) => void): (event: PlayerToggleSneakBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerToggleSneakBeforeEvent) => void): void;
  }

  /** A player who may fly starts or stops flying. */
  export class PlayerToggleFlightBeforeEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** True as they start. */
    readonly flying: boolean;
    /** Set it before the handler returns to refuse. */
    cancel: boolean;
  }

  /** A player who may fly starts or stops flying. */
  export class PlayerToggleFlightBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerToggleFlightBeforeEvent) => void): (event: PlayerToggleFlightBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerToggleFlightBeforeEvent) => void): void;
  }

  /** A player dies. If it is cancelled, they keep their health. */
  export class PlayerDeathBeforeEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** Such as `minecraft:generic_kill`. */
    readonly deathType: string;
    /** What everyone is told. An empty one announces nothing. */
    deathMessage: string;
    /** Whether they keep their items and experience. */
    keepInventory: boolean;
    /** Set it before the handler returns to refuse. */
    cancel: boolean;
  }

  /** A player dies. If it is cancelled, they keep their health. */
  export class PlayerDeathBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerDeathBeforeEvent) => void): (event: PlayerDeathBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerDeathBeforeEvent) => void): void;
  }

  /** A dead player respawns. */
  export class PlayerRespawnBeforeEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** Where their feet end up. */
    toLocation: Vector3;
    /** How they end up facing. */
    toRotation: Vector2;
    /** Where they end up. */
    toDimension: Dimension;
  }

  /** A dead player respawns. */
  export class PlayerRespawnBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerRespawnBeforeEvent) => void): (event: PlayerRespawnBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerRespawnBeforeEvent) => void): void;
  }

  /** A player breaks a block. */
  export class PlayerBreakBlockBeforeEvent {
    protected constructor();
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** The player who acts. */
    readonly player: Player;
    /** The place, with whatever is there now. */
    readonly block: Block;
    /** Where it happens. */
    readonly dimension: Dimension;
    /** Set it before the handler returns to refuse. */
    cancel: boolean;
    /** A copy of what was in the hand, if anything. */
    readonly itemStack: ItemStack | undefined;
  }

  /** A player breaks a block. */
  export class PlayerBreakBlockBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerBreakBlockBeforeEvent) => void, options?: BlockEventOptions): (event: PlayerBreakBlockBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerBreakBlockBeforeEvent) => void): void;
  }

  /** A player places a block. */
  export class PlayerPlaceBlockBeforeEvent {
    protected constructor();
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** The player who acts. */
    readonly player: Player;
    /** The place, with whatever is there now. */
    readonly block: Block;
    /** Where it happens. */
    readonly dimension: Dimension;
    /** Set it before the handler returns to refuse. */
    cancel: boolean;
    /** That of the block which it is placed against. */
    readonly face: Direction;
    /** What is to be there. */
    readonly permutationToPlace: BlockPermutation;
    /** The name of `permutationToPlace` in version 1. */
    readonly permutationBeingPlaced: BlockPermutation;
    /** What it takes the place of. */
    readonly replacedBlockPermutation: BlockPermutation;
  }

  /** A player places a block. */
  export class PlayerPlaceBlockBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerPlaceBlockBeforeEvent) => void, options?: BlockEventOptions): (event: PlayerPlaceBlockBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerPlaceBlockBeforeEvent) => void): void;
  }

  /** A player finishes editing a side of a sign. */
  export class SignChangeBeforeEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** The place, with whatever is there now. */
    readonly block: Block;
    /** Where it happens. */
    readonly dimension: Dimension;
    /** The one that they wrote on. */
    readonly side: SignSide;
    /** Up to four. It is a copy: assign a list to change them. */
    lines: string[];
    /** Set it before the handler returns to refuse. */
    cancel: boolean;
  }

  /** A player finishes editing a side of a sign. */
  export class SignChangeBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: SignChangeBeforeEvent) => void): (event: SignChangeBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: SignChangeBeforeEvent) => void): void;
  }

  /** A player clicks a block or the air, or steps on a plate or a tripwire. */
  export class PlayerInteractBeforeEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** `LEFT_CLICK_` or `RIGHT_CLICK_`, then `BLOCK` or `AIR`; or `PHYSICAL`, a step. */
    readonly action: string;
    /** `main` or `off`. */
    readonly hand: string;
    /** Whether they sneak as they do it. */
    readonly isSneaking: boolean;
    /** A copy of what was in the hand, if anything. */
    readonly itemStack: ItemStack | undefined;
    /** Where it happens. */
    readonly dimension: Dimension;
    /** Undefined in the air. */
    readonly block: Block | undefined;
    /** Undefined in the air, and for a step. */
    readonly blockFace: Direction | undefined;
    /** Set it before the handler returns to refuse. */
    cancel: boolean;
  }

  /** A player clicks a block or the air, or steps on a plate or a tripwire. */
  export class PlayerInteractBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerInteractBeforeEvent) => void): (event: PlayerInteractBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerInteractBeforeEvent) => void): void;
  }

  /** A player right-clicks a block. Cancelling also keeps them from placing or using what they hold. */
  export class PlayerInteractWithBlockBeforeEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** The place, with whatever is there now. */
    readonly block: Block;
    /** The one that is clicked. */
    readonly blockFace: Direction;
    /** A copy of what was in the hand, if anything. */
    readonly itemStack: ItemStack | undefined;
    /** False where the off hand tries after the main one. */
    readonly isFirstEvent: boolean;
    /** Set it before the handler returns to refuse. */
    cancel: boolean;
  }

  /** A player right-clicks a block. Cancelling also keeps them from placing or using what they hold. */
  export class PlayerInteractWithBlockBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerInteractWithBlockBeforeEvent) => void): (event: PlayerInteractWithBlockBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerInteractWithBlockBeforeEvent) => void): void;
  }

  /** A player right-clicks with an item, in the air or at a block that has no use of its own. */
  export class ItemUseBeforeEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** The player who acts. */
    readonly source: Player;
    /** A copy of what was in the hand, if anything. */
    readonly itemStack: ItemStack | undefined;
    /** Set it before the handler returns to refuse. */
    cancel: boolean;
  }

  /** A player right-clicks with an item, in the air or at a block that has no use of its own. */
  export class ItemUseBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: ItemUseBeforeEvent) => void): (event: ItemUseBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: ItemUseBeforeEvent) => void): void;
  }

  /** From version 1: a player right-clicks a block with an item. */
  export class ItemUseOnBeforeEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** The player who acts. */
    readonly source: Player;
    /** The place, with whatever is there now. */
    readonly block: Block;
    /** The one that is clicked. */
    readonly blockFace: Direction;
    /** A copy of what was in the hand, if anything. */
    readonly itemStack: ItemStack | undefined;
    /** Set it before the handler returns to refuse. */
    cancel: boolean;
  }

  /** From version 1: a player right-clicks a block with an item. */
  export class ItemUseOnBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: ItemUseOnBeforeEvent) => void): (event: ItemUseOnBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: ItemUseOnBeforeEvent) => void): void;
  }

  /** A window opens. */
  export class InventoryOpenBeforeEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** Of the top half, such as `CHEST`. A player's own is `CRAFTING`. */
    readonly inventoryType: string;
    /** That of a menu. */
    readonly inventoryId: string | undefined;
    /** That of a container. */
    readonly block: Block | undefined;
    /** What it is headed with. */
    readonly title: string;
    /** Set it before the handler returns to refuse. */
    cancel: boolean;
  }

  /** A window opens. */
  export class InventoryOpenBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: InventoryOpenBeforeEvent) => void): (event: InventoryOpenBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: InventoryOpenBeforeEvent) => void): void;
  }

  /** A player clicks in a window. */
  export class InventoryClickBeforeEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** Of the top half, such as `CHEST`. A player's own is `CRAFTING`. */
    readonly inventoryType: string;
    /** That of a menu. */
    readonly inventoryId: string | undefined;
    /** That of a container. */
    readonly block: Block | undefined;
    /** It counts within the half that is clicked, and is -999 outside. */
    readonly slot: number;
    /** Which half is clicked. */
    readonly isTop: boolean;
    /** Such as `LEFT`, `SHIFT_RIGHT`, `NUMBER_KEY` or `DROP`. */
    readonly action: string;
    /** The hotbar slot, for `NUMBER_KEY`. */
    readonly hotbarKey: number;
    /** With or without shift. */
    readonly isLeftClick: boolean;
    /** With or without shift. */
    readonly isRightClick: boolean;
    /** With either button. */
    readonly isShiftClick: boolean;
    /** A whole copy of what was in the slot. */
    readonly itemStack: ItemStack | undefined;
    /**
     * What is in the slot, by type and amount. Setting it replaces the stack before the click, even a cancelled
     * one.
     */
    clickedItem: ItemStack | undefined;
    /**
     * What is on the cursor, by type and amount. Setting it replaces the stack before the click, even a cancelled
     * one.
     */
    cursorItem: ItemStack | undefined;
    /** Set it before the handler returns to refuse. */
    cancel: boolean;
  }

  /** A player clicks in a window. */
  export class InventoryClickBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: InventoryClickBeforeEvent) => void): (event: InventoryClickBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: InventoryClickBeforeEvent) => void): void;
  }

  /** A player throws an item. */
  export class EntityItemDropBeforeEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** A copy of it. */
    readonly itemStack: ItemStack;
    /** Where the item is. */
    readonly location: Vector3;
    /** Where it happens. */
    readonly dimension: Dimension;
    /** The player who acts. */
    readonly entity: Player;
    /** Set it before the handler returns to refuse. */
    cancel: boolean;
  }

  /** A player throws an item. */
  export class EntityItemDropBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: EntityItemDropBeforeEvent) => void, options?: EntityItemDropEventOptions): (event: EntityItemDropBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: EntityItemDropBeforeEvent) => void): void;
  }

  /** A player picks up an item. If it is cancelled, they try again after 20 ticks. */
  export class EntityItemPickupBeforeEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** A copy of it. */
    readonly itemStack: ItemStack;
    /** Where the item is. */
    readonly location: Vector3;
    /** Where it happens. */
    readonly dimension: Dimension;
    /** The player who acts. */
    readonly entity: Player;
    /** The dropped item. */
    readonly item: Entity;
    /** Set it before the handler returns to refuse. */
    cancel: boolean;
  }

  /** A player picks up an item. If it is cancelled, they try again after 20 ticks. */
  export class EntityItemPickupBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: EntityItemPickupBeforeEvent) => void, options?: EntityItemPickupEventOptions): (event: EntityItemPickupBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: EntityItemPickupBeforeEvent) => void): void;
  }

  /** A client's server list asks for the status. Changes last for this one reply. */
  export class ServerPingBeforeEvent {
    protected constructor();
    /** The client's IP address. */
    readonly address: string;
    /** The server's description. */
    motd: string;
    /** How many are shown as online. */
    numPlayers: number;
    /** How many are shown to fit. */
    maxPlayers: number;
    /** A PNG in base64, to show in place of the server's own. */
    icon: string | undefined;
    /** Set it before the handler returns to refuse. */
    cancel: boolean;
  }

  /** A client's server list asks for the status. Changes last for this one reply. */
  export class ServerPingBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: ServerPingBeforeEvent) => void): (event: ServerPingBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: ServerPingBeforeEvent) => void): void;
  }

  /** The console types a command. */
  export class ServerCommandBeforeEvent {
    protected constructor();
    /** It has no slash. */
    readonly command: string;
    /** The console's name. */
    readonly sender: string;
    /** Set it before the handler returns to refuse. */
    cancel: boolean;
  }

  /** The console types a command. */
  export class ServerCommandBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: ServerCommandBeforeEvent) => void): (event: ServerCommandBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: ServerCommandBeforeEvent) => void): void;
  }

  /** Something asks whether a player or the console has a permission. */
  export class PermissionCheckBeforeEvent {
    protected constructor();
    /** A player's UUID, or `CONSOLE`. */
    readonly target: string;
    /** The permission. */
    readonly node: string;
    /** Who has it unless a handler says: `all`, `op` or `none`. */
    readonly default: string | undefined;
    /** A handler's answer, if one has given it. */
    allowed: boolean | undefined;
  }

  /** Something asks whether a player or the console has a permission. */
  export class PermissionCheckBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PermissionCheckBeforeEvent) => void): (event: PermissionCheckBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PermissionCheckBeforeEvent) => void): void;
  }

  /** Signals whose handlers run ahead of what they announce. Those of the world's cannot change the world. */
  export class WorldBeforeEvents {
    protected constructor();
    /** A player has passed the bans and the whitelist, and is not online yet. */
    readonly playerLogin: PlayerLoginBeforeEventSignal;
    /** A player joins. Afterwards, `world.getPlayer` finds them if they are still online. */
    readonly playerJoin: PlayerJoinBeforeEventSignal;
    /** A player leaves. */
    readonly playerLeave: PlayerLeaveBeforeEventSignal;
    /** A player sends a chat line. */
    readonly chatSend: ChatSendBeforeEventSignal;
    /** A player types a command. */
    readonly playerCommand: PlayerCommandBeforeEventSignal;
    /** A player moves or turns. */
    readonly playerMove: PlayerMoveBeforeEventSignal;
    /** A player is teleported. */
    readonly playerTeleport: PlayerTeleportBeforeEventSignal;
    /** A player's game mode changes. */
    readonly playerGameModeChange: PlayerGameModeChangeBeforeEventSignal;
    /** A player starts or stops sneaking. */
    readonly playerToggleSneak: PlayerToggleSneakBeforeEventSignal;
    /** A player who may fly starts or stops flying. */
    readonly playerToggleFlight: PlayerToggleFlightBeforeEventSignal;
    /** A player dies. If it is cancelled, they keep their health. */
    readonly playerDeath: PlayerDeathBeforeEventSignal;
    /** A dead player respawns. */
    readonly playerRespawn: PlayerRespawnBeforeEventSignal;
    /** A player breaks a block. */
    readonly playerBreakBlock: PlayerBreakBlockBeforeEventSignal;
    /** A player places a block. */
    readonly playerPlaceBlock: PlayerPlaceBlockBeforeEventSignal;
    /** A player finishes editing a side of a sign. */
    readonly signChange: SignChangeBeforeEventSignal;
    /** A player clicks a block or the air, or steps on a plate or a tripwire. */
    readonly playerInteract: PlayerInteractBeforeEventSignal;
    /** A player right-clicks a block. Cancelling also keeps them from placing or using what they hold. */
    readonly playerInteractWithBlock: PlayerInteractWithBlockBeforeEventSignal;
    /** A player right-clicks with an item, in the air or at a block that has no use of its own. */
    readonly itemUse: ItemUseBeforeEventSignal;
    /** From version 1: a player right-clicks a block with an item. */
    readonly itemUseOn: ItemUseOnBeforeEventSignal;
    /** A window opens. */
    readonly inventoryOpen: InventoryOpenBeforeEventSignal;
    /** A player clicks in a window. */
    readonly inventoryClick: InventoryClickBeforeEventSignal;
    /** A player throws an item. */
    readonly entityItemDrop: EntityItemDropBeforeEventSignal;
    /** A player picks up an item. If it is cancelled, they try again after 20 ticks. */
    readonly entityItemPickup: EntityItemPickupBeforeEventSignal;
    /** A client's server list asks for the status. Changes last for this one reply. */
    readonly serverPing: ServerPingBeforeEventSignal;
    /** The console types a command. */
    readonly serverCommand: ServerCommandBeforeEventSignal;
    /** Something asks whether a player or the console has a permission. */
    readonly permissionCheck: PermissionCheckBeforeEventSignal;
  }

  /** A player has passed the bans and the whitelist, and is not online yet. */
  export class PlayerLoginAfterEvent {
    protected constructor();
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** Their IP address. */
    readonly address: string;
  }

  /** A player has passed the bans and the whitelist, and is not online yet. */
  export class PlayerLoginAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerLoginAfterEvent) => void): (event: PlayerLoginAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerLoginAfterEvent) => void): void;
  }

  /** A player joins. Afterwards, `world.getPlayer` finds them if they are still online. */
  export class PlayerJoinAfterEvent {
    protected constructor();
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** What everyone is told. Null announces nothing. */
    readonly joinMessage: string | null;
  }

  /** A player joins. Afterwards, `world.getPlayer` finds them if they are still online. */
  export class PlayerJoinAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerJoinAfterEvent) => void): (event: PlayerJoinAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerJoinAfterEvent) => void): void;
  }

  /** A player has joined or respawned. */
  export class PlayerSpawnAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** True as they join. */
    readonly initialSpawn: boolean;
  }

  /** A player has joined or respawned. */
  export class PlayerSpawnAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerSpawnAfterEvent) => void): (event: PlayerSpawnAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerSpawnAfterEvent) => void): void;
  }

  /** A player leaves. */
  export class PlayerLeaveAfterEvent {
    protected constructor();
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** What everyone is told. Null announces nothing. */
    readonly quitMessage: string | null;
  }

  /** A player leaves. */
  export class PlayerLeaveAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerLeaveAfterEvent) => void): (event: PlayerLeaveAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerLeaveAfterEvent) => void): void;
  }

  /** A player sends a chat line. */
  export class ChatSendAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** The player who acts. */
    readonly sender: Player;
    /** As plain text. */
    readonly message: string;
    /** The whole line: `%1$s` is the name, and `%2$s` the message. */
    readonly format: string;
    /** Who gets it, at first everyone. */
    readonly targets: Player[];
  }

  /** A player sends a chat line. */
  export class ChatSendAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: ChatSendAfterEvent) => void): (event: ChatSendAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: ChatSendAfterEvent) => void): void;
  }

  /** A player types a command. */
  export class PlayerCommandAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** It starts with the slash. */
    readonly message: string;
  }

  /** A player types a command. */
  export class PlayerCommandAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerCommandAfterEvent) => void): (event: PlayerCommandAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerCommandAfterEvent) => void): void;
  }

  /** A client has reported on a resource pack. */
  export class PlayerResourcePackStatusAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** Such as `ACCEPTED`, `DECLINED` or `SUCCESSFULLY_LOADED`. */
    readonly status: string;
    /** The pack's, or empty. */
    readonly hash: string;
  }

  /** A client has reported on a resource pack. */
  export class PlayerResourcePackStatusAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerResourcePackStatusAfterEvent) => void): (event: PlayerResourcePackStatusAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerResourcePackStatusAfterEvent) => void): void;
  }

  /** A player moves or turns. */
  export class PlayerMoveAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** Where their feet were. */
    readonly fromLocation: Vector3;
    /** How they were facing. */
    readonly fromRotation: Vector2;
    /** Where they were. */
    readonly fromDimension: Dimension;
    /** Where their feet end up. */
    readonly toLocation: Vector3;
    /** How they end up facing. */
    readonly toRotation: Vector2;
    /** Where they end up. */
    readonly toDimension: Dimension;
  }

  /** A player moves or turns. */
  export class PlayerMoveAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerMoveAfterEvent) => void): (event: PlayerMoveAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerMoveAfterEvent) => void): void;
  }

  /** A player is teleported. */
  export class PlayerTeleportAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** Where their feet were. */
    readonly fromLocation: Vector3;
    /** How they were facing. */
    readonly fromRotation: Vector2;
    /** Where they were. */
    readonly fromDimension: Dimension;
    /** Where their feet end up. */
    readonly toLocation: Vector3;
    /** How they end up facing. */
    readonly toRotation: Vector2;
    /** Where they end up. */
    readonly toDimension: Dimension;
    /** `PLUGIN`, `COMMAND`, `SPECTATE`, or `UNKNOWN` for a fall out of the world. */
    readonly cause: string;
  }

  /** A player is teleported. */
  export class PlayerTeleportAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerTeleportAfterEvent) => void): (event: PlayerTeleportAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerTeleportAfterEvent) => void): void;
  }

  /** A player has been teleported to another dimension. A respawn in another is not reported. */
  export class PlayerDimensionChangeAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** Where their feet were. */
    readonly fromLocation: Vector3;
    /** How they were facing. */
    readonly fromRotation: Vector2;
    /** Where they were. */
    readonly fromDimension: Dimension;
    /** Where their feet end up. */
    readonly toLocation: Vector3;
    /** How they end up facing. */
    readonly toRotation: Vector2;
    /** Where they end up. */
    readonly toDimension: Dimension;
  }

  /** A player has been teleported to another dimension. A respawn in another is not reported. */
  export class PlayerDimensionChangeAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerDimensionChangeAfterEvent) => void): (event: PlayerDimensionChangeAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerDimensionChangeAfterEvent) => void): void;
  }

  /** A player's game mode changes. */
  export class PlayerGameModeChangeAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** The old one. */
    readonly fromGameMode: GameMode;
    /** The new one. */
    readonly toGameMode: GameMode;
  }

  /** A player's game mode changes. */
  export class PlayerGameModeChangeAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerGameModeChangeAfterEvent) => void): (event: PlayerGameModeChangeAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerGameModeChangeAfterEvent) => void): void;
  }

  /** A player starts or stops sneaking. */
  export class PlayerToggleSneakAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** True as they start. */
    readonly sneaking: boolean;
  }

  /** A player starts or stops sneaking. */
  export class PlayerToggleSneakAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerToggleSneakAfterEvent) => void): (event: PlayerToggleSneakAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerToggleSneakAfterEvent) => void): void;
  }

  /** A player has started sneaking. */
  export class EntityStartSneakingAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly entity: Player;
  }

  /** A player has started sneaking. */
  export class EntityStartSneakingAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: EntityStartSneakingAfterEvent) => void, options?: EntitySneakingChangedEventOptions): (event: EntityStartSneakingAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: EntityStartSneakingAfterEvent) => void): void;
  }

  /** A player has stopped sneaking. */
  export class EntityStopSneakingAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly entity: Player;
  }

  /** A player has stopped sneaking. */
  export class EntityStopSneakingAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: EntityStopSneakingAfterEvent) => void, options?: EntitySneakingChangedEventOptions): (event: EntityStopSneakingAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: EntityStopSneakingAfterEvent) => void): void;
  }

  /** A player who may fly starts or stops flying. */
  export class PlayerToggleFlightAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** True as they start. */
    readonly flying: boolean;
  }

  /** A player who may fly starts or stops flying. */
  export class PlayerToggleFlightAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerToggleFlightAfterEvent) => void): (event: PlayerToggleFlightAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerToggleFlightAfterEvent) => void): void;
  }

  /** `/xp add` has given a player experience, or taken it. */
  export class PlayerExpChangeAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** In points. */
    readonly amount: number;
  }

  /** `/xp add` has given a player experience, or taken it. */
  export class PlayerExpChangeAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerExpChangeAfterEvent) => void): (event: PlayerExpChangeAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerExpChangeAfterEvent) => void): void;
  }

  /** A player's experience level has changed. */
  export class PlayerLevelChangeAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** The level before. */
    readonly oldLevel: number;
    /** The level after. */
    readonly newLevel: number;
  }

  /** A player's experience level has changed. */
  export class PlayerLevelChangeAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerLevelChangeAfterEvent) => void): (event: PlayerLevelChangeAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerLevelChangeAfterEvent) => void): void;
  }

  /** A player dies. If it is cancelled, they keep their health. */
  export class PlayerDeathAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** Such as `minecraft:generic_kill`. */
    readonly deathType: string;
    /** What everyone is told. An empty one announces nothing. */
    readonly deathMessage: string;
    /** Whether they keep their items and experience. */
    readonly keepInventory: boolean;
  }

  /** A player dies. If it is cancelled, they keep their health. */
  export class PlayerDeathAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerDeathAfterEvent) => void): (event: PlayerDeathAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerDeathAfterEvent) => void): void;
  }

  /** A player has died. */
  export class EntityDieAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly deadEntity: Player;
    /** `selfDestruct` is `/kill`. */
    readonly damageSource: EntityDamageSource;
  }

  /** A player has died. */
  export class EntityDieAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: EntityDieAfterEvent) => void, options?: EntityEventOptions): (event: EntityDieAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: EntityDieAfterEvent) => void): void;
  }

  /** A dead player respawns. */
  export class PlayerRespawnAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** Where their feet end up. */
    readonly toLocation: Vector3;
    /** How they end up facing. */
    readonly toRotation: Vector2;
    /** Where they end up. */
    readonly toDimension: Dimension;
  }

  /** A dead player respawns. */
  export class PlayerRespawnAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerRespawnAfterEvent) => void): (event: PlayerRespawnAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerRespawnAfterEvent) => void): void;
  }

  /** A player breaks a block. */
  export class PlayerBreakBlockAfterEvent {
    protected constructor();
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** Null once they have left. */
    readonly player: Player | null;
    /** The place, with whatever is there now. */
    readonly block: Block;
    /** Where it happens. */
    readonly dimension: Dimension;
    /** A copy of what was in the hand, if anything. */
    readonly itemStackBeforeBreak: ItemStack | undefined;
    /** A copy of what was in the hand, if anything. */
    readonly itemStackAfterBreak: ItemStack | undefined;
    /** What was there. */
    readonly brokenBlockPermutation: BlockPermutation;
  }

  /** A player breaks a block. */
  export class PlayerBreakBlockAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerBreakBlockAfterEvent) => void, options?: BlockEventOptions): (event: PlayerBreakBlockAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerBreakBlockAfterEvent) => void): void;
  }

  /** A player places a block. */
  export class PlayerPlaceBlockAfterEvent {
    protected constructor();
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** Null once they have left. */
    readonly player: Player | null;
    /** The place, with whatever is there now. */
    readonly block: Block;
    /** Where it happens. */
    readonly dimension: Dimension;
    /** That of the block which it is placed against. */
    readonly face: Direction;
    /** What was put there. */
    readonly placedBlockPermutation: BlockPermutation;
    /** What it takes the place of. */
    readonly replacedBlockPermutation: BlockPermutation;
  }

  /** A player places a block. */
  export class PlayerPlaceBlockAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerPlaceBlockAfterEvent) => void, options?: BlockEventOptions): (event: PlayerPlaceBlockAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerPlaceBlockAfterEvent) => void): void;
  }

  /** A player finishes editing a side of a sign. */
  export class SignChangeAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** The place, with whatever is there now. */
    readonly block: Block;
    /** Where it happens. */
    readonly dimension: Dimension;
    /** The one that they wrote on. */
    readonly side: SignSide;
    /** Up to four. It is a copy: assign a list to change them. */
    readonly lines: string[];
  }

  /** A player finishes editing a side of a sign. */
  export class SignChangeAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: SignChangeAfterEvent) => void): (event: SignChangeAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: SignChangeAfterEvent) => void): void;
  }

  /** A player clicks a block or the air, or steps on a plate or a tripwire. */
  export class PlayerInteractAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** `LEFT_CLICK_` or `RIGHT_CLICK_`, then `BLOCK` or `AIR`; or `PHYSICAL`, a step. */
    readonly action: string;
    /** `main` or `off`. */
    readonly hand: string;
    /** Whether they sneak as they do it. */
    readonly isSneaking: boolean;
    /** A copy of what was in the hand, if anything. */
    readonly itemStack: ItemStack | undefined;
    /** Where it happens. */
    readonly dimension: Dimension;
    /** Undefined in the air. */
    readonly block: Block | undefined;
    /** Undefined in the air, and for a step. */
    readonly blockFace: Direction | undefined;
  }

  /** A player clicks a block or the air, or steps on a plate or a tripwire. */
  export class PlayerInteractAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerInteractAfterEvent) => void): (event: PlayerInteractAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerInteractAfterEvent) => void): void;
  }

  /** A player right-clicks a block. Cancelling also keeps them from placing or using what they hold. */
  export class PlayerInteractWithBlockAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** The place, with whatever is there now. */
    readonly block: Block;
    /** The one that is clicked. */
    readonly blockFace: Direction;
    /** A copy of what was in the hand, if anything. */
    readonly itemStack: ItemStack | undefined;
    /** A copy of what was in the hand, if anything. */
    readonly beforeItemStack: ItemStack | undefined;
    /** False where the off hand tries after the main one. */
    readonly isFirstEvent: boolean;
  }

  /** A player right-clicks a block. Cancelling also keeps them from placing or using what they hold. */
  export class PlayerInteractWithBlockAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PlayerInteractWithBlockAfterEvent) => void): (event: PlayerInteractWithBlockAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PlayerInteractWithBlockAfterEvent) => void): void;
  }

  /** A player right-clicks with an item, in the air or at a block that has no use of its own. */
  export class ItemUseAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** The player who acts. */
    readonly source: Player;
    /** A copy of what was in the hand, if anything. */
    readonly itemStack: ItemStack | undefined;
  }

  /** A player right-clicks with an item, in the air or at a block that has no use of its own. */
  export class ItemUseAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: ItemUseAfterEvent) => void): (event: ItemUseAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: ItemUseAfterEvent) => void): void;
  }

  /** From version 1: a player right-clicks a block with an item. */
  export class ItemUseOnAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** The player who acts. */
    readonly source: Player;
    /** The place, with whatever is there now. */
    readonly block: Block;
    /** The one that is clicked. */
    readonly blockFace: Direction;
    /** A copy of what was in the hand, if anything. */
    readonly itemStack: ItemStack | undefined;
  }

  /** From version 1: a player right-clicks a block with an item. */
  export class ItemUseOnAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: ItemUseOnAfterEvent) => void): (event: ItemUseOnAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: ItemUseOnAfterEvent) => void): void;
  }

  /** A player has left-clicked a block. */
  export class EntityHitBlockAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly damagingEntity: Player;
    /** The place, with whatever is there now. */
    readonly hitBlock: Block;
    /** The one that is clicked. */
    readonly blockFace: Direction;
    /** What was hit. */
    readonly hitBlockPermutation: BlockPermutation;
  }

  /** A player has left-clicked a block. */
  export class EntityHitBlockAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: EntityHitBlockAfterEvent) => void, options?: EntityEventOptions): (event: EntityHitBlockAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: EntityHitBlockAfterEvent) => void): void;
  }

  /** A player has pushed a button, which powers nothing. */
  export class ButtonPushAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** The player who acts. */
    readonly source: Player;
    /** The place, with whatever is there now. */
    readonly block: Block;
    /** Where it happens. */
    readonly dimension: Dimension;
  }

  /** A player has pushed a button, which powers nothing. */
  export class ButtonPushAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: ButtonPushAfterEvent) => void): (event: ButtonPushAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: ButtonPushAfterEvent) => void): void;
  }

  /** A player has flipped a lever, which powers nothing. */
  export class LeverActionAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** The place, with whatever is there now. */
    readonly block: Block;
    /** Where it happens. */
    readonly dimension: Dimension;
    /** Whether they turned it on. */
    readonly isPowered: boolean;
  }

  /** A player has flipped a lever, which powers nothing. */
  export class LeverActionAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: LeverActionAfterEvent) => void): (event: LeverActionAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: LeverActionAfterEvent) => void): void;
  }

  /** A player has stepped on a pressure plate, which powers nothing. */
  export class PressurePlatePushAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** The player who acts. */
    readonly source: Player;
    /** The place, with whatever is there now. */
    readonly block: Block;
    /** Where it happens. */
    readonly dimension: Dimension;
  }

  /** A player has stepped on a pressure plate, which powers nothing. */
  export class PressurePlatePushAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PressurePlatePushAfterEvent) => void): (event: PressurePlatePushAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PressurePlatePushAfterEvent) => void): void;
  }

  /** A player has walked into a tripwire, which powers nothing. */
  export class TripWireTripAfterEvent {
    protected constructor();
    /** The place, with whatever is there now. */
    readonly block: Block;
    /** Where it happens. */
    readonly dimension: Dimension;
    /** That player. */
    readonly sources: Player[];
    /** True, since leaving it is not reported. */
    readonly isPowered: boolean;
  }

  /** A player has walked into a tripwire, which powers nothing. */
  export class TripWireTripAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: TripWireTripAfterEvent) => void): (event: TripWireTripAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: TripWireTripAfterEvent) => void): void;
  }

  /** A window opens. */
  export class InventoryOpenAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** Of the top half, such as `CHEST`. A player's own is `CRAFTING`. */
    readonly inventoryType: string;
    /** That of a menu. */
    readonly inventoryId: string | undefined;
    /** That of a container. */
    readonly block: Block | undefined;
    /** What it is headed with. */
    readonly title: string;
  }

  /** A window opens. */
  export class InventoryOpenAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: InventoryOpenAfterEvent) => void): (event: InventoryOpenAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: InventoryOpenAfterEvent) => void): void;
  }

  /** A window has closed. */
  export class InventoryCloseAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** Of the top half, such as `CHEST`. A player's own is `CRAFTING`. */
    readonly inventoryType: string;
    /** That of a menu. */
    readonly inventoryId: string | undefined;
    /** That of a container. */
    readonly block: Block | undefined;
  }

  /** A window has closed. */
  export class InventoryCloseAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: InventoryCloseAfterEvent) => void): (event: InventoryCloseAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: InventoryCloseAfterEvent) => void): void;
  }

  /** A player clicks in a window. */
  export class InventoryClickAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** Of the top half, such as `CHEST`. A player's own is `CRAFTING`. */
    readonly inventoryType: string;
    /** That of a menu. */
    readonly inventoryId: string | undefined;
    /** That of a container. */
    readonly block: Block | undefined;
    /** It counts within the half that is clicked, and is -999 outside. */
    readonly slot: number;
    /** Which half is clicked. */
    readonly isTop: boolean;
    /** Such as `LEFT`, `SHIFT_RIGHT`, `NUMBER_KEY` or `DROP`. */
    readonly action: string;
    /** The hotbar slot, for `NUMBER_KEY`. */
    readonly hotbarKey: number;
    /** With or without shift. */
    readonly isLeftClick: boolean;
    /** With or without shift. */
    readonly isRightClick: boolean;
    /** With either button. */
    readonly isShiftClick: boolean;
    /** A whole copy of what was in the slot. */
    readonly itemStack: ItemStack | undefined;
    /**
     * What is in the slot, by type and amount. Setting it replaces the stack before the click, even a cancelled
     * one.
     */
    readonly clickedItem: ItemStack | undefined;
    /**
     * What is on the cursor, by type and amount. Setting it replaces the stack before the click, even a cancelled
     * one.
     */
    readonly cursorItem: ItemStack | undefined;
  }

  /** A player clicks in a window. */
  export class InventoryClickAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: InventoryClickAfterEvent) => void): (event: InventoryClickAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: InventoryClickAfterEvent) => void): void;
  }

  /** A player has opened a chest or the like. */
  export class BlockContainerOpenedAfterEvent {
    protected constructor();
    /** The container. */
    readonly block: Block;
    /** Where it is. */
    readonly dimension: Dimension;
    /** Has the player. */
    readonly openSource: ContainerAccessSource;
  }

  /** A player has opened a chest or the like. */
  export class BlockContainerOpenedAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: BlockContainerOpenedAfterEvent) => void, options?: BlockContainerAccessEventOptions): (event: BlockContainerOpenedAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: BlockContainerOpenedAfterEvent) => void): void;
  }

  /** A player has closed a chest or the like. */
  export class BlockContainerClosedAfterEvent {
    protected constructor();
    /** The container. */
    readonly block: Block;
    /** Where it is. */
    readonly dimension: Dimension;
    /** Has the player. */
    readonly closeSource: ContainerAccessSource;
  }

  /** A player has closed a chest or the like. */
  export class BlockContainerClosedAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: BlockContainerClosedAfterEvent) => void, options?: BlockContainerAccessEventOptions): (event: BlockContainerClosedAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: BlockContainerClosedAfterEvent) => void): void;
  }

  /** A player throws an item. */
  export class EntityItemDropAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** A copy of it. */
    readonly itemStack: ItemStack;
    /** Where the item is. */
    readonly location: Vector3;
    /** Where it happens. */
    readonly dimension: Dimension;
    /** The player who acts. */
    readonly entity: Player;
  }

  /** A player throws an item. */
  export class EntityItemDropAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: EntityItemDropAfterEvent) => void, options?: EntityItemDropEventOptions): (event: EntityItemDropAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: EntityItemDropAfterEvent) => void): void;
  }

  /** A player picks up an item. If it is cancelled, they try again after 20 ticks. */
  export class EntityItemPickupAfterEvent {
    protected constructor();
    /** The player who acts. */
    readonly player: Player;
    /** The player's UUID. */
    readonly playerId: string;
    /** The player's name. */
    readonly playerName: string;
    /** A copy of it. */
    readonly itemStack: ItemStack;
    /** Where the item is. */
    readonly location: Vector3;
    /** Where it happens. */
    readonly dimension: Dimension;
    /** The player who acts. */
    readonly entity: Player;
    /** Has `itemStack`. */
    readonly items: ItemStack[];
  }

  /** A player picks up an item. If it is cancelled, they try again after 20 ticks. */
  export class EntityItemPickupAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: EntityItemPickupAfterEvent) => void, options?: EntityItemPickupEventOptions): (event: EntityItemPickupAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: EntityItemPickupAfterEvent) => void): void;
  }

  /** The script has loaded, and `startup` is over. Each load gets it once. */
  export class WorldLoadAfterEvent {
    protected constructor();
  }

  /** The script has loaded, and `startup` is over. Each load gets it once. */
  export class WorldLoadAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: WorldLoadAfterEvent) => void): (event: WorldLoadAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: WorldLoadAfterEvent) => void): void;
  }

  /** The name of `worldLoad` in version 1. */
  export class WorldInitializeAfterEvent {
    protected constructor();
  }

  /** The name of `worldLoad` in version 1. */
  export class WorldInitializeAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: WorldInitializeAfterEvent) => void): (event: WorldInitializeAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: WorldInitializeAfterEvent) => void): void;
  }

  /** A client's server list asks for the status. Changes last for this one reply. */
  export class ServerPingAfterEvent {
    protected constructor();
    /** The client's IP address. */
    readonly address: string;
    /** The server's description. */
    readonly motd: string;
    /** How many are shown as online. */
    readonly numPlayers: number;
    /** How many are shown to fit. */
    readonly maxPlayers: number;
    /** A PNG in base64, to show in place of the server's own. */
    readonly icon: string | undefined;
  }

  /** A client's server list asks for the status. Changes last for this one reply. */
  export class ServerPingAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: ServerPingAfterEvent) => void): (event: ServerPingAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: ServerPingAfterEvent) => void): void;
  }

  /** The console types a command. */
  export class ServerCommandAfterEvent {
    protected constructor();
    /** It has no slash. */
    readonly command: string;
    /** The console's name. */
    readonly sender: string;
  }

  /** The console types a command. */
  export class ServerCommandAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: ServerCommandAfterEvent) => void): (event: ServerCommandAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: ServerCommandAfterEvent) => void): void;
  }

  /** Something asks whether a player or the console has a permission. */
  export class PermissionCheckAfterEvent {
    protected constructor();
    /** A player's UUID, or `CONSOLE`. */
    readonly target: string;
    /** The permission. */
    readonly node: string;
    /** Who has it unless a handler says: `all`, `op` or `none`. */
    readonly default: string | undefined;
    /** A handler's answer, if one has given it. */
    readonly allowed: boolean | undefined;
  }

  /** Something asks whether a player or the console has a permission. */
  export class PermissionCheckAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: PermissionCheckAfterEvent) => void): (event: PermissionCheckAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: PermissionCheckAfterEvent) => void): void;
  }

  /** Signals whose handlers run in the script phase, for what has happened. */
  export class WorldAfterEvents {
    protected constructor();
    /** A player has passed the bans and the whitelist, and is not online yet. */
    readonly playerLogin: PlayerLoginAfterEventSignal;
    /** A player joins. Afterwards, `world.getPlayer` finds them if they are still online. */
    readonly playerJoin: PlayerJoinAfterEventSignal;
    /** A player has joined or respawned. */
    readonly playerSpawn: PlayerSpawnAfterEventSignal;
    /** A player leaves. */
    readonly playerLeave: PlayerLeaveAfterEventSignal;
    /** A player sends a chat line. */
    readonly chatSend: ChatSendAfterEventSignal;
    /** A player types a command. */
    readonly playerCommand: PlayerCommandAfterEventSignal;
    /** A client has reported on a resource pack. */
    readonly playerResourcePackStatus: PlayerResourcePackStatusAfterEventSignal;
    /** A player moves or turns. */
    readonly playerMove: PlayerMoveAfterEventSignal;
    /** A player is teleported. */
    readonly playerTeleport: PlayerTeleportAfterEventSignal;
    /** A player has been teleported to another dimension. A respawn in another is not reported. */
    readonly playerDimensionChange: PlayerDimensionChangeAfterEventSignal;
    /** A player's game mode changes. */
    readonly playerGameModeChange: PlayerGameModeChangeAfterEventSignal;
    /** A player starts or stops sneaking. */
    readonly playerToggleSneak: PlayerToggleSneakAfterEventSignal;
    /** A player has started sneaking. */
    readonly entityStartSneaking: EntityStartSneakingAfterEventSignal;
    /** A player has stopped sneaking. */
    readonly entityStopSneaking: EntityStopSneakingAfterEventSignal;
    /** A player who may fly starts or stops flying. */
    readonly playerToggleFlight: PlayerToggleFlightAfterEventSignal;
    /** `/xp add` has given a player experience, or taken it. */
    readonly playerExpChange: PlayerExpChangeAfterEventSignal;
    /** A player's experience level has changed. */
    readonly playerLevelChange: PlayerLevelChangeAfterEventSignal;
    /** A player dies. If it is cancelled, they keep their health. */
    readonly playerDeath: PlayerDeathAfterEventSignal;
    /** A player has died. */
    readonly entityDie: EntityDieAfterEventSignal;
    /** A dead player respawns. */
    readonly playerRespawn: PlayerRespawnAfterEventSignal;
    /** A player breaks a block. */
    readonly playerBreakBlock: PlayerBreakBlockAfterEventSignal;
    /** A player places a block. */
    readonly playerPlaceBlock: PlayerPlaceBlockAfterEventSignal;
    /** A player finishes editing a side of a sign. */
    readonly signChange: SignChangeAfterEventSignal;
    /** A player clicks a block or the air, or steps on a plate or a tripwire. */
    readonly playerInteract: PlayerInteractAfterEventSignal;
    /** A player right-clicks a block. Cancelling also keeps them from placing or using what they hold. */
    readonly playerInteractWithBlock: PlayerInteractWithBlockAfterEventSignal;
    /** A player right-clicks with an item, in the air or at a block that has no use of its own. */
    readonly itemUse: ItemUseAfterEventSignal;
    /** From version 1: a player right-clicks a block with an item. */
    readonly itemUseOn: ItemUseOnAfterEventSignal;
    /** A player has left-clicked a block. */
    readonly entityHitBlock: EntityHitBlockAfterEventSignal;
    /** A player has pushed a button, which powers nothing. */
    readonly buttonPush: ButtonPushAfterEventSignal;
    /** A player has flipped a lever, which powers nothing. */
    readonly leverAction: LeverActionAfterEventSignal;
    /** A player has stepped on a pressure plate, which powers nothing. */
    readonly pressurePlatePush: PressurePlatePushAfterEventSignal;
    /** A player has walked into a tripwire, which powers nothing. */
    readonly tripWireTrip: TripWireTripAfterEventSignal;
    /** A window opens. */
    readonly inventoryOpen: InventoryOpenAfterEventSignal;
    /** A window has closed. */
    readonly inventoryClose: InventoryCloseAfterEventSignal;
    /** A player clicks in a window. */
    readonly inventoryClick: InventoryClickAfterEventSignal;
    /** A player has opened a chest or the like. */
    readonly blockContainerOpened: BlockContainerOpenedAfterEventSignal;
    /** A player has closed a chest or the like. */
    readonly blockContainerClosed: BlockContainerClosedAfterEventSignal;
    /** A player throws an item. */
    readonly entityItemDrop: EntityItemDropAfterEventSignal;
    /** A player picks up an item. If it is cancelled, they try again after 20 ticks. */
    readonly entityItemPickup: EntityItemPickupAfterEventSignal;
    /** The script has loaded, and `startup` is over. Each load gets it once. */
    readonly worldLoad: WorldLoadAfterEventSignal;
    /** The name of `worldLoad` in version 1. */
    readonly worldInitialize: WorldInitializeAfterEventSignal;
    /** A client's server list asks for the status. Changes last for this one reply. */
    readonly serverPing: ServerPingAfterEventSignal;
    /** The console types a command. */
    readonly serverCommand: ServerCommandAfterEventSignal;
    /** Something asks whether a player or the console has a permission. */
    readonly permissionCheck: PermissionCheckAfterEventSignal;
  }

  /** The script has loaded. Each load gets it once. */
  export class StartupEvent {
    protected constructor();
  }

  /** The script has loaded. Each load gets it once. */
  export class StartupEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: StartupEvent) => void): (event: StartupEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: StartupEvent) => void): void;
  }

  /** The script is about to be unloaded or reloaded, or the server to stop. It may still change the world. */
  export class ScriptUnloadBeforeEvent {
    protected constructor();
  }

  /** The script is about to be unloaded or reloaded, or the server to stop. It may still change the world. */
  export class ScriptUnloadBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: ScriptUnloadBeforeEvent) => void): (event: ScriptUnloadBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: ScriptUnloadBeforeEvent) => void): void;
  }

  /** The script is about to be unloaded or reloaded, or the server to stop. It may still change the world. */
  export class ShutdownEvent {
    protected constructor();
  }

  /** The script is about to be unloaded or reloaded, or the server to stop. It may still change the world. */
  export class ShutdownEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: ShutdownEvent) => void): (event: ShutdownEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: ShutdownEvent) => void): void;
  }

  /** It never comes, since the watchdog here never stops the server. */
  export class WatchdogTerminateBeforeEvent {
    protected constructor();
  }

  /** It never comes, since the watchdog here never stops the server. */
  export class WatchdogTerminateBeforeEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: WatchdogTerminateBeforeEvent) => void): (event: WatchdogTerminateBeforeEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: WatchdogTerminateBeforeEvent) => void): void;
  }

  /** Signals whose handlers run ahead of what they announce. Those of the world's cannot change the world. */
  export class SystemBeforeEvents {
    protected constructor();
    /** The script has loaded. Each load gets it once. */
    readonly startup: StartupEventSignal;
    /** The script is about to be unloaded or reloaded, or the server to stop. It may still change the world. */
    readonly scriptUnload: ScriptUnloadBeforeEventSignal;
    /** The script is about to be unloaded or reloaded, or the server to stop. It may still change the world. */
    readonly shutdown: ShutdownEventSignal;
    /** It never comes, since the watchdog here never stops the server. */
    readonly watchdogTerminate: WatchdogTerminateBeforeEventSignal;
  }

  /** `/scriptevent`, a script or a plugin has sent a message. */
  export class ScriptEventCommandMessageAfterEvent {
    protected constructor();
    /** The whole of `<namespace>:<path>`. */
    readonly id: string;
    /** Empty if there was none. */
    readonly message: string;
    /** `Entity` for a player, and otherwise `Server`. */
    readonly sourceType: ScriptEventSource;
    /** `player:<uuid>`, `console`, `plugin:<name>` or `script:<id>`. */
    readonly sourceKey: string;
    /** Where the command ran, or else the main spawn. */
    readonly position: Vector3;
    /** The UUID of the entity that sent it. */
    readonly sourceEntityId: string | null;
    /** Null unless an entity sent it, and is still there. */
    readonly sourceEntity: Entity | null;
    /** Null unless a block sent it. */
    readonly sourceBlock: Block | null;
    /** Null unless it was sent from one that is still loaded. */
    readonly dimension: Dimension | null;
    /** Undefined, since there are no NPC dialogues. */
    readonly initiator: Entity | undefined;
  }

  /** `/scriptevent`, a script or a plugin has sent a message. */
  export class ScriptEventCommandMessageAfterEventSignal {
    protected constructor();
    /** Returns the handler. One that is subscribed already stays as it is. */
    subscribe(callback: (event: ScriptEventCommandMessageAfterEvent) => void, options?: ScriptEventMessageFilterOptions): (event: ScriptEventCommandMessageAfterEvent) => void;
    /** It is not called again, even for what is queued. */
    unsubscribe(callback: (event: ScriptEventCommandMessageAfterEvent) => void): void;
  }

  /** Signals whose handlers run in the script phase, for what has happened. */
  export class SystemAfterEvents {
    protected constructor();
    /** `/scriptevent`, a script or a plugin has sent a message. */
    readonly scriptEventReceive: ScriptEventCommandMessageAfterEventSignal;
  }

  /** Buttons to pick one of. They are the items of a chest menu, on pages if they need more than 54 slots. */
  export class ActionFormData {
    /** An empty form. */
    constructor();
    /** Sets the menu's title. */
    title(titleText: string | RawMessage | ReadonlyArray<string | RawMessage>): ActionFormData;
    /** Sets the text of a book at the top. */
    body(bodyText: string | RawMessage | ReadonlyArray<string | RawMessage>): ActionFormData;
    /**
     * Opens it as a chest menu. Rejects with a `FormRejectError` if the player quits before answering. Throws in a
     * before handler.
     */
    show(player: Player): Promise<ActionFormResponse>;
    /**
     * Adds a button. Its item is the one that the path names, as `textures/items/diamond` does, or else a plain
     * one.
     */
    button(text: string | RawMessage | ReadonlyArray<string | RawMessage>, iconPath?: string): ActionFormData;
    /** Adds a text, on a sheet of paper. */
    label(text: string | RawMessage | ReadonlyArray<string | RawMessage>): ActionFormData;
    /** Starts a row, with a name tag. */
    header(text: string | RawMessage | ReadonlyArray<string | RawMessage>): ActionFormData;
    /** Starts a row. */
    divider(): ActionFormData;
  }

  /** A text with two buttons, as a chest menu. */
  export class MessageFormData {
    /** An empty form. */
    constructor();
    /** Sets the menu's title. */
    title(titleText: string | RawMessage | ReadonlyArray<string | RawMessage>): MessageFormData;
    /** Sets the text of a book at the top. */
    body(bodyText: string | RawMessage | ReadonlyArray<string | RawMessage>): MessageFormData;
    /**
     * Opens it as a chest menu. Rejects with a `FormRejectError` if the player quits before answering. Throws in a
     * before handler.
     */
    show(player: Player): Promise<MessageFormResponse>;
    /** Sets the left button. */
    button1(text: string | RawMessage | ReadonlyArray<string | RawMessage>): MessageFormData;
    /** Sets the right button. */
    button2(text: string | RawMessage | ReadonlyArray<string | RawMessage>): MessageFormData;
  }

  /** Not supported: a chest menu has no fields to fill in. */
  export class ModalFormData {
    /** Throws a `NotSupportedError`. */
    constructor();
  }

  /** What came of showing a form. */
  export class FormResponse {
    protected constructor();
    /** True if no button was picked. */
    readonly canceled: boolean;
    /** `UserBusy` if the player was dead, or had another form, menu or container open. */
    readonly cancelationReason: FormCancelationReason | undefined;
  }

  /** What came of showing a form made with `ActionFormData`. */
  export class ActionFormResponse extends FormResponse {
    protected constructor();
    /** The index of the button. Labels, headers and dividers do not count. */
    readonly selection: number | undefined;
  }

  /** What came of showing a form made with `MessageFormData`. */
  export class MessageFormResponse extends FormResponse {
    protected constructor();
    /** 0 for `button1`, and 1 for `button2`. */
    readonly selection: number | undefined;
  }

  /** The forms that players have open. */
  export class UIManager {
    protected constructor();
    /**
     * Closes the form that the player has open, whichever script showed it. It is canceled as `UserClosed`. Throws
     * in a before handler.
     */
    closeAllForms(player: Player): void;
  }

  export interface EntityQueryOptions {
    type?: string | undefined;
    excludeTypes?: readonly string[] | undefined;
    families?: readonly string[] | undefined;
    excludeFamilies?: readonly string[] | undefined;
    name?: string | undefined;
    excludeNames?: readonly string[] | undefined;
    tags?: readonly string[] | undefined;
    excludeTags?: readonly string[] | undefined;
    gameMode?: GameMode | `${GameMode}` | string | undefined;
    excludeGameModes?: ReadonlyArray<GameMode | `${GameMode}` | string> | undefined;
    minLevel?: number | undefined;
    maxLevel?: number | undefined;
    minHorizontalRotation?: number | undefined;
    maxHorizontalRotation?: number | undefined;
    minVerticalRotation?: number | undefined;
    maxVerticalRotation?: number | undefined;
    scoreOptions?: readonly EntityQueryScoreOptions[] | undefined;
    location?: Vector3 | undefined;
    minDistance?: number | undefined;
    maxDistance?: number | undefined;
    volume?: Vector3 | undefined;
    closest?: number | undefined;
    farthest?: number | undefined;
  }

  export interface EntityQueryScoreOptions {
    objective?: string | undefined;
    minScore?: number | undefined;
    maxScore?: number | undefined;
    exclude?: boolean | undefined;
  }

  export interface Vector3 {
    x: number;
    y: number;
    z: number;
  }

  export interface RawMessage {
    rawtext?: readonly RawMessage[] | undefined;
    score?: RawMessageScore | undefined;
    text?: string | undefined;
    translate?: string | undefined;
    with?: readonly string[] | RawMessage | undefined;
  }

  export interface RawMessageScore {
    name?: string | undefined;
    objective?: string | undefined;
  }

  export interface NumberRange {
    min: number;
    max: number;
  }

  export interface BlockRaycastOptions {
    includeTypes?: readonly string[] | undefined;
    excludeTypes?: readonly string[] | undefined;
    includePermutations?: readonly BlockPermutation[] | undefined;
    excludePermutations?: readonly BlockPermutation[] | undefined;
    includeLiquidBlocks?: boolean | undefined;
    includePassableBlocks?: boolean | undefined;
    maxDistance?: number | undefined;
  }

  export interface VectorXZ {
    x: number;
    z: number;
  }

  export interface BlockRaycastHit {
    block: Block;
    face: Direction | `${Direction}`;
    faceLocation: Vector3;
  }

  export interface BlockQueryOptions {
    includeTypes?: readonly string[] | undefined;
    excludeTypes?: readonly string[] | undefined;
    includePermutations?: readonly BlockPermutation[] | undefined;
    excludePermutations?: readonly BlockPermutation[] | undefined;
  }

  export interface BlockFilter {
    includeTypes?: readonly string[] | undefined;
    excludeTypes?: readonly string[] | undefined;
    includePermutations?: readonly BlockPermutation[] | undefined;
    excludePermutations?: readonly BlockPermutation[] | undefined;
  }

  export interface BlockFillOptions {
    blockFilter?: BlockFilter | undefined;
    ignoreChunkBoundErrors?: boolean | undefined;
  }

  export interface WorldSoundOptions {
    pitch?: number | undefined;
    volume?: number | undefined;
  }

  export interface CommandResult {
    successCount: number;
  }

  export interface DimensionType {
    typeId: string;
  }

  export interface TickingAreaOptions {
    dimension: Dimension;
    from: Vector3;
    to: Vector3;
  }

  export interface TickingArea {
    identifier: string;
    dimension: Dimension;
    boundingBox: BlockBoundingBox;
    chunkCount: number;
    isFullyLoaded: boolean;
  }

  export interface BlockBoundingBox {
    min: Vector3;
    max: Vector3;
  }

  export interface BlockStateType {
    id: string;
    validValues: ReadonlyArray<boolean | number | string>;
  }

  export interface Vector2 {
    x: number;
    y: number;
  }

  export interface AABB {
    center: Vector3;
    extent: Vector3;
  }

  export interface TeleportOptions {
    dimension?: Dimension | undefined;
    rotation?: Vector2 | undefined;
    facingLocation?: Vector3 | undefined;
    checkForBlocks?: boolean | undefined;
    keepVelocity?: boolean | undefined;
  }

  export interface PlayerSoundOptions {
    location?: Vector3 | undefined;
    volume?: number | undefined;
    pitch?: number | undefined;
  }

  export interface DimensionLocation {
    dimension: Dimension;
    x: number;
    y: number;
    z: number;
  }

  export interface TitleDisplayOptions {
    subtitle?: string | RawMessage | ReadonlyArray<string | RawMessage> | undefined;
    fadeInDuration?: number | undefined;
    stayDuration?: number | undefined;
    fadeOutDuration?: number | undefined;
  }

  export interface Enchantment {
    type: EnchantmentType;
    level: number;
  }

  export interface EnchantmentOptions {
    type: EnchantmentType | string;
    level: number;
  }

  export interface ScoreboardObjectiveDisplayOptions {
    objective: ScoreboardObjective;
    sortOrder?: ObjectiveSortOrder | undefined;
  }

  export interface BlockEventOptions {
    blockTypes?: readonly string[] | undefined;
    permutations?: readonly BlockPermutation[] | undefined;
  }

  export interface EntityItemDropEventOptions {
    entityFilter?: EntityQueryOptions | undefined;
    itemFilter?: ItemFilter | undefined;
  }

  export interface ItemFilter {
    includeTypes?: ReadonlyArray<ItemType | string> | undefined;
  }

  export interface EntityItemPickupEventOptions {
    entityFilter?: EntityQueryOptions | undefined;
    itemFilter?: ItemFilter | undefined;
  }

  export interface EntitySneakingChangedEventOptions {
    entityFilter?: EntityQueryOptions | undefined;
  }

  export interface EntityDamageSource {
    cause: EntityDamageCause | `${EntityDamageCause}`;
  }

  export interface EntityEventOptions {
    entities?: readonly Entity[] | undefined;
    entityTypes?: readonly string[] | undefined;
  }

  export interface ContainerAccessSource {
    entity: Player;
  }

  export interface BlockContainerAccessEventOptions {
    accessSourceFilter?: ContainerAccessSourceFilter | undefined;
    blockFilter?: BlockTypeFilter | undefined;
  }

  export interface ContainerAccessSourceFilter {
    entityFilter?: EntityQueryOptions | undefined;
  }

  export interface BlockTypeFilter {
    includeTypes?: readonly string[] | undefined;
    excludeTypes?: readonly string[] | undefined;
  }

  export interface ScriptEventMessageFilterOptions {
    namespaces?: readonly string[] | undefined;
  }

  export enum MinecraftDimensionTypes {
    overworld = 'minecraft:overworld',
    nether = 'minecraft:nether',
    theEnd = 'minecraft:the_end',
  }

  export enum Difficulty {
    Easy = 'Easy',
    Hard = 'Hard',
    Normal = 'Normal',
    Peaceful = 'Peaceful',
  }

  export enum WeatherType {
    Clear = 'Clear',
    Rain = 'Rain',
    Thunder = 'Thunder',
  }

  export enum TimeOfDay {
    Day = 1000,
    Noon = 6000,
    Sunset = 12000,
    Night = 13000,
    Midnight = 18000,
    Sunrise = 23000,
  }

  export enum MoonPhase {
    FullMoon = 0,
    WaningGibbous = 1,
    FirstQuarter = 2,
    WaningCrescent = 3,
    NewMoon = 4,
    WaxingCrescent = 5,
    LastQuarter = 6,
    WaxingGibbous = 7,
  }

  export enum Direction {
    Down = 'Down',
    East = 'East',
    North = 'North',
    South = 'South',
    Up = 'Up',
    West = 'West',
  }

  export enum BlockComponentTypes {
    DynamicProperties = 'minecraft:dynamic_properties',
    FluidContainer = 'minecraft:fluid_container',
    Instrument = 'minecraft:instrument_sound',
    Inventory = 'minecraft:inventory',
    MapColor = 'minecraft:map_color',
    Movable = 'minecraft:movable',
    Piston = 'minecraft:piston',
    PrecipitationInteractions = 'minecraft:precipitation_interactions',
    RecordPlayer = 'minecraft:record_player',
    RedstoneProducer = 'minecraft:redstone_producer',
    Sign = 'minecraft:sign',
  }

  export enum SignSide {
    Back = 'Back',
    Front = 'Front',
  }

  export enum DyeColor {
    Black = 'Black',
    Blue = 'Blue',
    Brown = 'Brown',
    Cyan = 'Cyan',
    Gray = 'Gray',
    Green = 'Green',
    LightBlue = 'LightBlue',
    Lime = 'Lime',
    Magenta = 'Magenta',
    Orange = 'Orange',
    Pink = 'Pink',
    Purple = 'Purple',
    Red = 'Red',
    Silver = 'Silver',
    White = 'White',
    Yellow = 'Yellow',
  }

  export enum BlockVolumeIntersection {
    Disjoint = 0,
    Contains = 1,
    Intersects = 2,
  }

  export enum GameMode {
    Adventure = 'Adventure',
    Creative = 'Creative',
    Spectator = 'Spectator',
    Survival = 'Survival',
    adventure = 'Adventure',
    creative = 'Creative',
    spectator = 'Spectator',
    survival = 'Survival',
  }

  export enum EquipmentSlot {
    Chest = 'Chest',
    Feet = 'Feet',
    Head = 'Head',
    Legs = 'Legs',
    Mainhand = 'Mainhand',
    Offhand = 'Offhand',
  }

  export enum EntityComponentTypes {
    AddRider = 'minecraft:addrider',
    Ageable = 'minecraft:ageable',
    Breathable = 'minecraft:breathable',
    CanClimb = 'minecraft:can_climb',
    CanFly = 'minecraft:can_fly',
    CanPowerJump = 'minecraft:can_power_jump',
    Color = 'minecraft:color',
    Color2 = 'minecraft:color2',
    CursorInventory = 'minecraft:cursor_inventory',
    EnderInventory = 'minecraft:ender_inventory',
    Equippable = 'minecraft:equippable',
    FireImmune = 'minecraft:fire_immune',
    FloatsInLiquid = 'minecraft:floats_in_liquid',
    FlyingSpeed = 'minecraft:flying_speed',
    FrictionModifier = 'minecraft:friction_modifier',
    Healable = 'minecraft:healable',
    Health = 'minecraft:health',
    Inventory = 'minecraft:inventory',
    IsBaby = 'minecraft:is_baby',
    IsCharged = 'minecraft:is_charged',
    IsChested = 'minecraft:is_chested',
    IsDyeable = 'minecraft:is_dyeable',
    IsHiddenWhenInvisible = 'minecraft:is_hidden_when_invisible',
    IsIgnited = 'minecraft:is_ignited',
    IsIllagerCaptain = 'minecraft:is_illager_captain',
    IsSaddled = 'minecraft:is_saddled',
    IsShaking = 'minecraft:is_shaking',
    IsSheared = 'minecraft:is_sheared',
    IsStackable = 'minecraft:is_stackable',
    IsStunned = 'minecraft:is_stunned',
    IsTamed = 'minecraft:is_tamed',
    Item = 'minecraft:item',
    LavaMovement = 'minecraft:lava_movement',
    Leashable = 'minecraft:leashable',
    MarkVariant = 'minecraft:mark_variant',
    Movement = 'minecraft:movement',
    MovementAmphibious = 'minecraft:movement.amphibious',
    MovementBasic = 'minecraft:movement.basic',
    MovementFly = 'minecraft:movement.fly',
    MovementGeneric = 'minecraft:movement.generic',
    MovementGlide = 'minecraft:movement.glide',
    MovementHover = 'minecraft:movement.hover',
    MovementJump = 'minecraft:movement.jump',
    MovementSkip = 'minecraft:movement.skip',
    MovementSway = 'minecraft:movement.sway',
    NavigationClimb = 'minecraft:navigation.climb',
    NavigationFloat = 'minecraft:navigation.float',
    NavigationFly = 'minecraft:navigation.fly',
    NavigationGeneric = 'minecraft:navigation.generic',
    NavigationHover = 'minecraft:navigation.hover',
    NavigationWalk = 'minecraft:navigation.walk',
    OnFire = 'minecraft:onfire',
    Exhaustion = 'minecraft:player.exhaustion',
    Hunger = 'minecraft:player.hunger',
    Saturation = 'minecraft:player.saturation',
    Projectile = 'minecraft:projectile',
    PushThrough = 'minecraft:push_through',
    Rideable = 'minecraft:rideable',
    Riding = 'minecraft:riding',
    Scale = 'minecraft:scale',
    SkinId = 'minecraft:skin_id',
    Strength = 'minecraft:strength',
    Tameable = 'minecraft:tameable',
    TameMount = 'minecraft:tamemount',
    TypeFamily = 'minecraft:type_family',
    UnderwaterMovement = 'minecraft:underwater_movement',
    Variant = 'minecraft:variant',
    WantsJockey = 'minecraft:wants_jockey',
  }

  export enum PlayerPermissionLevel {
    Visitor = 0,
    Member = 1,
    Operator = 2,
    Custom = 3,
  }

  export enum CommandPermissionLevel {
    Any = 0,
    GameDirectors = 1,
    Admin = 2,
    Host = 3,
    Owner = 4,
  }

  export enum ItemComponentTypes {
    BlockDynamicProperties = 'minecraft:block_actor_dynamic_properties',
    Book = 'minecraft:book',
    Compostable = 'minecraft:compostable',
    Cooldown = 'minecraft:cooldown',
    Durability = 'minecraft:durability',
    Dyeable = 'minecraft:dyeable',
    Enchantable = 'minecraft:enchantable',
    Food = 'minecraft:food',
    Inventory = 'minecraft:inventory',
    Potion = 'minecraft:potion',
  }

  export enum DisplaySlotId {
    BelowName = 'BelowName',
    List = 'List',
    Sidebar = 'Sidebar',
  }

  export enum ObjectiveSortOrder {
    Ascending = 0,
    Descending = 1,
  }

  export enum ScoreboardIdentityType {
    Entity = 'Entity',
    FakePlayer = 'FakePlayer',
    Player = 'Player',
  }

  export enum ScriptEventSource {
    Block = 'Block',
    Entity = 'Entity',
    NPCDialogue = 'NPCDialogue',
    Server = 'Server',
  }

  export enum EntityDamageCause {
    anvil = 'anvil',
    blockExplosion = 'blockExplosion',
    campfire = 'campfire',
    charging = 'charging',
    contact = 'contact',
    drowning = 'drowning',
    entityAttack = 'entityAttack',
    entityExplosion = 'entityExplosion',
    fall = 'fall',
    fallingBlock = 'fallingBlock',
    fire = 'fire',
    fireTick = 'fireTick',
    fireworks = 'fireworks',
    flyIntoWall = 'flyIntoWall',
    freezing = 'freezing',
    lava = 'lava',
    lightning = 'lightning',
    maceSmash = 'maceSmash',
    magic = 'magic',
    magma = 'magma',
    none = 'none',
    override = 'override',
    piston = 'piston',
    projectile = 'projectile',
    ramAttack = 'ramAttack',
    selfDestruct = 'selfDestruct',
    sonicBoom = 'sonicBoom',
    soulCampfire = 'soulCampfire',
    stalactite = 'stalactite',
    stalagmite = 'stalagmite',
    starve = 'starve',
    suffocation = 'suffocation',
    temperature = 'temperature',
    thorns = 'thorns',
    wither = 'wither',
  }

  export enum FormCancelationReason {
    UserBusy = 'UserBusy',
    UserClosed = 'UserClosed',
  }

  export enum FormRejectReason {
    MalformedResponse = 'MalformedResponse',
    PlayerQuit = 'PlayerQuit',
    ServerShutdown = 'ServerShutdown',
  }

  export class ScriptError extends Error {}

  export class InvalidArgumentError extends ScriptError {}

  export class InvalidStateError extends ScriptError {}

  export class CommandError extends ScriptError {}

  export class NotSupportedError extends ScriptError {}

  export class RestrictedExecutionError extends ScriptError {}

  export class LimitError extends ScriptError {}

  export class ScriptUnloadedError extends ScriptError {}

  export class FormRejectError extends ScriptError {
    readonly reason: FormRejectReason;
  }

  export class ArgumentOutOfBoundsError extends InvalidArgumentError {}

  export class InvalidEntityError extends InvalidStateError {}

  export class InvalidContainerError extends InvalidStateError {}

  export class LocationInUnloadedChunkError extends InvalidStateError {}

  export class LocationOutOfWorldBoundariesError extends InvalidArgumentError {}

  export class EnchantmentTypeNotCompatibleError extends InvalidArgumentError {}

  export class EnchantmentTypeUnknownIdError extends InvalidArgumentError {}

  export class InvalidContainerSlotError extends InvalidContainerError {}

  export class EnchantmentLevelOutOfBoundsError extends ArgumentOutOfBoundsError {}
}

declare module '@minecraft/server' {
  export {
    AABB, ArgumentOutOfBoundsError, BiomeType, Block, BlockBoundingBox, BlockComponent, BlockComponentTypes,
    BlockContainerAccessEventOptions, BlockContainerClosedAfterEvent, BlockContainerClosedAfterEventSignal,
    BlockContainerOpenedAfterEvent, BlockContainerOpenedAfterEventSignal, BlockEventOptions, BlockFillOptions,
    BlockFilter, BlockInventoryComponent, BlockPermutation, BlockQueryOptions, BlockRaycastHit,
    BlockRaycastOptions, BlockSignComponent, BlockStateType, BlockStates, BlockType, BlockTypeFilter, BlockTypes,
    BlockVolume, BlockVolumeBase, BlockVolumeIntersection, ButtonPushAfterEvent, ButtonPushAfterEventSignal,
    ChatSendAfterEvent, ChatSendAfterEventSignal, ChatSendBeforeEvent, ChatSendBeforeEventSignal, CommandError,
    CommandPermissionLevel, CommandResult, Component, Container, ContainerAccessSource,
    ContainerAccessSourceFilter, ContainerSlot, Difficulty, Dimension, DimensionLocation, DimensionType,
    DimensionTypes, Direction, DisplaySlotId, DyeColor, Enchantment, EnchantmentLevelOutOfBoundsError,
    EnchantmentOptions, EnchantmentType, EnchantmentTypeNotCompatibleError, EnchantmentTypeUnknownIdError,
    EnchantmentTypes, Entity, EntityAttributeComponent, EntityComponent, EntityComponentTypes, EntityDamageCause,
    EntityDamageSource, EntityDieAfterEvent, EntityDieAfterEventSignal, EntityEnderInventoryComponent,
    EntityEquippableComponent, EntityEventOptions, EntityHealthComponent, EntityHitBlockAfterEvent,
    EntityHitBlockAfterEventSignal, EntityHungerComponent, EntityInventoryComponent, EntityItemComponent,
    EntityItemDropAfterEvent, EntityItemDropAfterEventSignal, EntityItemDropBeforeEvent,
    EntityItemDropBeforeEventSignal, EntityItemDropEventOptions, EntityItemPickupAfterEvent,
    EntityItemPickupAfterEventSignal, EntityItemPickupBeforeEvent, EntityItemPickupBeforeEventSignal,
    EntityItemPickupEventOptions, EntityMovementComponent, EntityQueryOptions, EntityQueryScoreOptions,
    EntitySneakingChangedEventOptions, EntityStartSneakingAfterEvent, EntityStartSneakingAfterEventSignal,
    EntityStopSneakingAfterEvent, EntityStopSneakingAfterEventSignal, EquipmentSlot, GameMode, GameRules,
    InvalidArgumentError, InvalidContainerError, InvalidContainerSlotError, InvalidEntityError,
    InvalidStateError, InventoryClickAfterEvent, InventoryClickAfterEventSignal, InventoryClickBeforeEvent,
    InventoryClickBeforeEventSignal, InventoryCloseAfterEvent, InventoryCloseAfterEventSignal,
    InventoryOpenAfterEvent, InventoryOpenAfterEventSignal, InventoryOpenBeforeEvent,
    InventoryOpenBeforeEventSignal, ItemComponent, ItemComponentTypes, ItemDurabilityComponent,
    ItemEnchantableComponent, ItemFilter, ItemStack, ItemType, ItemTypes, ItemUseAfterEvent,
    ItemUseAfterEventSignal, ItemUseBeforeEvent, ItemUseBeforeEventSignal, ItemUseOnAfterEvent,
    ItemUseOnAfterEventSignal, ItemUseOnBeforeEvent, ItemUseOnBeforeEventSignal, LeverActionAfterEvent,
    LeverActionAfterEventSignal, LimitError, ListBlockVolume, LocationInUnloadedChunkError,
    LocationOutOfWorldBoundariesError, MinecraftDimensionTypes, MoonPhase, MoonPhaseCount, NotSupportedError,
    NumberRange, ObjectiveSortOrder, PermissionCheckAfterEvent, PermissionCheckAfterEventSignal,
    PermissionCheckBeforeEvent, PermissionCheckBeforeEventSignal, Player, PlayerBreakBlockAfterEvent,
    PlayerBreakBlockAfterEventSignal, PlayerBreakBlockBeforeEvent, PlayerBreakBlockBeforeEventSignal,
    PlayerCommandAfterEvent, PlayerCommandAfterEventSignal, PlayerCommandBeforeEvent,
    PlayerCommandBeforeEventSignal, PlayerDeathAfterEvent, PlayerDeathAfterEventSignal, PlayerDeathBeforeEvent,
    PlayerDeathBeforeEventSignal, PlayerDimensionChangeAfterEvent, PlayerDimensionChangeAfterEventSignal,
    PlayerExpChangeAfterEvent, PlayerExpChangeAfterEventSignal, PlayerGameModeChangeAfterEvent,
    PlayerGameModeChangeAfterEventSignal, PlayerGameModeChangeBeforeEvent, PlayerGameModeChangeBeforeEventSignal,
    PlayerInteractAfterEvent, PlayerInteractAfterEventSignal, PlayerInteractBeforeEvent,
    PlayerInteractBeforeEventSignal, PlayerInteractWithBlockAfterEvent, PlayerInteractWithBlockAfterEventSignal,
    PlayerInteractWithBlockBeforeEvent, PlayerInteractWithBlockBeforeEventSignal, PlayerJoinAfterEvent,
    PlayerJoinAfterEventSignal, PlayerJoinBeforeEvent, PlayerJoinBeforeEventSignal, PlayerLeaveAfterEvent,
    PlayerLeaveAfterEventSignal, PlayerLeaveBeforeEvent, PlayerLeaveBeforeEventSignal,
    PlayerLevelChangeAfterEvent, PlayerLevelChangeAfterEventSignal, PlayerLoginAfterEvent,
    PlayerLoginAfterEventSignal, PlayerLoginBeforeEvent, PlayerLoginBeforeEventSignal, PlayerMoveAfterEvent,
    PlayerMoveAfterEventSignal, PlayerMoveBeforeEvent, PlayerMoveBeforeEventSignal, PlayerPermissionLevel,
    PlayerPlaceBlockAfterEvent, PlayerPlaceBlockAfterEventSignal, PlayerPlaceBlockBeforeEvent,
    PlayerPlaceBlockBeforeEventSignal, PlayerResourcePackStatusAfterEvent,
    PlayerResourcePackStatusAfterEventSignal, PlayerRespawnAfterEvent, PlayerRespawnAfterEventSignal,
    PlayerRespawnBeforeEvent, PlayerRespawnBeforeEventSignal, PlayerSoundOptions, PlayerSpawnAfterEvent,
    PlayerSpawnAfterEventSignal, PlayerTeleportAfterEvent, PlayerTeleportAfterEventSignal,
    PlayerTeleportBeforeEvent, PlayerTeleportBeforeEventSignal, PlayerToggleFlightAfterEvent,
    PlayerToggleFlightAfterEventSignal, PlayerToggleFlightBeforeEvent, PlayerToggleFlightBeforeEventSignal,
    PlayerToggleSneakAfterEvent, PlayerToggleSneakAfterEventSignal, PlayerToggleSneakBeforeEvent,
    PlayerToggleSneakBeforeEventSignal, PressurePlatePushAfterEvent, PressurePlatePushAfterEventSignal,
    RawMessage, RawMessageScore, RestrictedExecutionError, Scoreboard, ScoreboardIdentity,
    ScoreboardIdentityType, ScoreboardObjective, ScoreboardObjectiveDisplayOptions, ScoreboardScoreInfo,
    ScreenDisplay, ScriptError, ScriptEventCommandMessageAfterEvent, ScriptEventCommandMessageAfterEventSignal,
    ScriptEventMessageFilterOptions, ScriptEventSource, ScriptUnloadBeforeEvent, ScriptUnloadBeforeEventSignal,
    ScriptUnloadedError, ServerCommandAfterEvent, ServerCommandAfterEventSignal, ServerCommandBeforeEvent,
    ServerCommandBeforeEventSignal, ServerPingAfterEvent, ServerPingAfterEventSignal, ServerPingBeforeEvent,
    ServerPingBeforeEventSignal, ShutdownEvent, ShutdownEventSignal, SignChangeAfterEvent,
    SignChangeAfterEventSignal, SignChangeBeforeEvent, SignChangeBeforeEventSignal, SignSide, StartupEvent,
    StartupEventSignal, System, SystemAfterEvents, SystemBeforeEvents, TeleportOptions, TickingArea,
    TickingAreaManager, TickingAreaOptions, TicksPerDay, TicksPerSecond, TimeOfDay, TitleDisplayOptions,
    TripWireTripAfterEvent, TripWireTripAfterEventSignal, Vector2, Vector3, VectorXZ,
    WatchdogTerminateBeforeEvent, WatchdogTerminateBeforeEventSignal, WeatherType, World, WorldAfterEvents,
    WorldBeforeEvents, WorldInitializeAfterEvent, WorldInitializeAfterEventSignal, WorldLoadAfterEvent,
    WorldLoadAfterEventSignal, WorldSoundOptions, system, world
  } from '@yeow/script-api';
}

declare module '@minecraft/server-ui' {
  export {
    ActionFormData, ActionFormResponse, FormCancelationReason, FormRejectError, FormRejectReason, FormResponse,
    MessageFormData, MessageFormResponse, ModalFormData, RawMessage, RawMessageScore, UIManager, uiManager
  } from '@yeow/script-api';
}
