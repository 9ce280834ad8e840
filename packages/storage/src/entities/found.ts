import type { SavedStack } from '../database/index.ts';
import type { Tag } from '../nbt/index.ts';

export type FoundStack = Omit<SavedStack, 'slot'>;
type Triple = readonly [number, number, number];

/** An entity that vanilla or Paper saved, in the same terms whatever its version. Each type has only some fields. */
export interface FoundEntity {
  /** Tells it from the others of its world: its UUID, if it has one. */
  readonly id: string;
  readonly type: string;
  /** Of a frame or a painting, it lies in the block that it hangs in. */
  readonly position: Triple;
  readonly yaw: number;
  readonly pitch: number;
  /** Text is in the format of 1.21.11. */
  readonly customName: Tag | undefined;
  readonly showsName: boolean;
  readonly tags: readonly string[];
  readonly condition: Readonly<
    Record<'isGlowing' | 'isInvulnerable' | 'isSilent' | 'isInvisible' | 'hasGravity', boolean>
  >;
  readonly item?: FoundStack | undefined;
  /** The main hand, the off hand, and boots to helmet. */
  readonly gear?: readonly (FoundStack | undefined)[];
  readonly text?: Tag | undefined;
  readonly block?: { readonly type: string; readonly state: Readonly<Record<string, string>> };
  readonly looks: {
    readonly facing?: 'down' | 'up' | 'north' | 'south' | 'west' | 'east';
    readonly itemRotation?: number;
    readonly painting?: string;
    readonly billboard?: 'fixed' | 'vertical' | 'horizontal' | 'center';
    readonly scale?: number;
    readonly stand?: Readonly<Record<'isSmall' | 'hasArms' | 'hasBasePlate' | 'isMarker', boolean>> & {
      /** By limb, such as `left_arm`. */
      readonly pose: Readonly<Record<string, Triple>>;
    };
  };
}

/** One file of an `entities` folder. */
export interface EntityRegion {
  readonly path: string;
  /** Changes whenever vanilla or Paper saves the file, and not when it is copied. */
  readonly fingerprint: string;
  readonly entities: FoundEntity[];
  /** How many there are of each type that is not read. */
  readonly others: Map<string, number>;
  /** A clause for each chunk that could not be read. */
  readonly problems: string[];
}
