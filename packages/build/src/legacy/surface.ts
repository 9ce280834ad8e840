/** How the classes of `yeow-api` 0.5 differ from those of `@yeow/api`. Each list is of names, apart by spaces. */
export interface Differences {
  /** Properties that ask the server, and wait. */
  readonly blocking?: string;
  /** More of those, whose names now belong to methods. */
  readonly reused?: string;
  /** Methods that resolve to true, and now to nothing. */
  readonly affirming?: string;
}

export const DIFFERENCES = {
  Entity: {
    blocking: 'type name customName world location passengers vehicle boundingBox velocity fireTicks ticksLived',
    reused: 'isGlowing isInvulnerable isSilent hasGravity isOnGround',
  },
  LivingEntity: { blocking: 'health maxHealth', reused: 'isDead' },
  Player: {
    blocking:
      'ping gamemode food exp level online bedLocation allowFlight walkSpeed flySpeed displayName saturation ' +
      'totalExperience',
    reused: 'isOp isFlying isSneaking isSprinting',
    affirming: 'setItemInMainHand setItemInOffHand sendTabHeader setPlayerListName',
  },
  World: {
    blocking: 'time storm thundering difficulty spawnLocation seed environment worldType gameRules border',
    affirming: 'setGameRule setBorderCenter setBorderSize setBorderDamage setBorderWarning setBorderMoving',
  },
  BossBar: { blocking: 'title progress color style visible' },
  Inventory: { affirming: 'setContents setItem setItems fill clear close closePlayer destroy' },
  Block: {},
  Chunk: {},
  Scoreboard: {},
  Objective: {},
  Team: {},
} satisfies Record<string, Differences>;

export function isBlockingFunction(name: string): boolean {
  return /^(\w+Sync|call|callBatch)$/.test(name);
}

export const REFUSAL = 'is part of the blocking API of Yeow 0.5.';

export function explainBlocking(name: string, isAssigned = false): string {
  return `"${name}" ${REFUSAL} Await ${methodFor(name, isAssigned)}() instead, as docs/porting.md shows.`;
}

export function methodFor(name: string, isAssigned: boolean): string {
  if (isBlockingFunction(name)) return name.replace(/Sync$/, '').replace(/^call/, 'post');
  const noun = name.replace(/^(is|has)(?=[A-Z])/, '').replace(/^./, (letter) => letter.toUpperCase());
  if (isAssigned) return `set${noun}`;
  if (name === 'online') return 'isOnline';
  return /^(is|has)[A-Z]/.test(name) ? name : `get${noun}`;
}
