import type { GameMode, Location } from '@yeow/catalogue';
import { Inventory } from '../inventories/inventory.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import type { Profile } from './profile.ts';
import type { Session } from './session.ts';

/** One stay of one person: a new login is a new Player. */
export class Player implements Profile {
  readonly uuid: string;
  readonly name: string;
  readonly properties: Profile['properties'];
  readonly entityId: number;
  readonly session: Session;
  gameMode: GameMode;
  readonly inventory = new Inventory();
  /** The sessions of the other players that have this one in sight. */
  readonly watchers = new Set<Session>();
  /** Replaced, never changed, so events and task results can share it. */
  location: Location;
  /** The world that `location` names. */
  world: World;
  /** While the player is in a temporary world: where they were before, which is where their next login starts. */
  lastingLocation: Location | undefined;
  /** In milliseconds since 1970. */
  firstSeenMs: number | undefined;
  /** The level that the client knows of. It starts from 0 in each world. */
  shownOperatorLevel = 0;
  /** False before entering the world and from the moment of leaving it. */
  isOnline = false;
  /** From a death until the respawn. */
  isDead = false;
  /** Legacy text, which stands for the player in chat. */
  displayName: string;
  isOnGround = false;
  isFlying: boolean;
  isSneaking = false;
  isSprinting = false;
  /** The block that the player has begun to dig in survival mode. */
  digging: BlockPosition | undefined;
  /** Counts teleports. A parked teleport that finds it changed has been overtaken. */
  teleports = 0;
  /** Counts every time the server has set the position. Moves that the client made before are void. */
  placements = 0;

  constructor(profile: Profile, entityId: number, session: Session, gameMode: GameMode, world: World) {
    this.uuid = profile.uuid;
    this.name = profile.name;
    this.displayName = profile.name;
    this.properties = profile.properties;
    this.entityId = entityId;
    this.session = session;
    this.gameMode = gameMode;
    this.world = world;
    this.location = world.spawn;
    this.isFlying = gameMode === 'spectator';
  }

  get mayFly(): boolean {
    return this.gameMode === 'creative' || this.gameMode === 'spectator';
  }

  /** Whether the player can touch the world and its items: online, alive, and no spectator. */
  get canAct(): boolean {
    return this.isOnline && !this.isDead && this.gameMode !== 'spectator';
  }

  /** The fields by which an event names its player. */
  get asActor(): { player: string; playerName: string } {
    return { player: this.uuid, playerName: this.name };
  }
}
