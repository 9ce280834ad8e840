import { workerData } from 'piscina';
import { BlockStates } from '../chunks/block-states.ts';
import { LOWEST_SECTION } from '../chunks/layout.ts';
import { readChunk } from '../chunks/read-chunk.ts';
import type { BlockKind, Environment, StoredChunk } from '../chunks/stored-chunk.ts';
import { entitiesIn, type ListedEntity } from '../entities/read-region.ts';
import { type Compound, field, listField, readNbt } from '../nbt/index.ts';
import { inflate } from '../regions/compression.ts';
import type { ChunkRecord } from '../regions/record.ts';
import { regionPath } from '../regions/region-file.ts';
import { type Place, type Sighting, Tallies } from './tally.ts';
import { walkRegion } from './walk-region.ts';

/** What storage does not know of the game. */
export interface SurveyRules {
  readonly blocks: readonly BlockKind[];
  /** By a block's key, the kind to count it under. Other blocks are not counted. */
  readonly watched: ReadonlyMap<string, string>;
  readonly paintings: ReadonlySet<string>;
  readonly maxEntitiesPerChunk: number;
}

export interface RegionTask {
  readonly holds: 'terrain' | 'entities';
  readonly dir: string;
  readonly x: number;
  readonly z: number;
  readonly environment: Environment;
  readonly spawn: Place;
}

export interface RegionCounts {
  /** Those of terrain that load. */
  readonly chunks: number;
  readonly sightings: readonly (readonly [kind: string, name: string, Sighting])[];
}

const rules: SurveyRules = workerData;
const states = new BlockStates(rules.blocks);
const isWatched = Uint8Array.from({ length: states.count }, (_, state) =>
  Number(rules.watched.has(states.kindOf(state).key)),
);

export default async function surveyRegion(task: RegionTask): Promise<RegionCounts> {
  const { holds, environment, spawn } = task;
  const tallies = new Tallies(spawn);
  const cornerOf = (x: number, z: number): Place => [x * 16, spawn[1], z * 16];
  let chunks = 0;

  function visitTerrain(record: ChunkRecord, x: number, z: number): void {
    const chunk = readChunk(inflate(record), { x, z, environment }, states);
    if (!chunk) return;
    chunks++;
    countBlocks(chunk, tallies);
  }

  function visitEntities(record: ChunkRecord, x: number, z: number): void {
    let room = rules.maxEntitiesPerChunk;
    for (const listed of entitiesIn(record)) {
      const at = listField(listed.nbt, 'Pos', 'double').map(Math.floor);
      const place = at.length === 3 && at.every(Number.isFinite) ? (at as [number, number, number]) : cornerOf(x, z);
      if (!listed.entity) tallies.of('entities-not-imported').note(listed.type, place);
      else {
        const obstacle = unknownIn(listed) ?? (room-- > 0 ? undefined : 'in a full chunk');
        if (obstacle) tallies.of('entities-left-out').note(obstacle, place);
        else tallies.of('entities-imported').note(listed.type, place);
        for (const loss of obstacle ? [] : lossesOf(listed)) tallies.of('entities-simplified').note(loss, place);
      }
    }
  }

  for (const { x, z, kind, cause } of await walkRegion(task, holds === 'terrain' ? visitTerrain : visitEntities)) {
    // Damage is mended file by file, and a refusal for the whole world.
    const name = kind === 'damaged' ? `${regionPath(task.dir, task.x, task.z)}: ${cause}` : cause;
    tallies.of(`${holds === 'terrain' ? 'chunks' : 'entity-chunks'}-${kind}`).note(name, cornerOf(x, z));
  }
  const sightings = [...tallies.byKind].flatMap(([kind, { byName }]) =>
    [...byName].map(([name, sighting]) => [kind, name, sighting] as const),
  );
  return { chunks, sightings };
}

function countBlocks({ x, z, sections, blockEntities }: StoredChunk, tallies: Tallies): void {
  const placeOf = (cell: number): Place => [
    x * 16 + (cell & 15),
    (cell >> 8) + LOWEST_SECTION * 16,
    z * 16 + ((cell >> 4) & 15),
  ];
  for (const [index, section] of sections.entries()) {
    if (typeof section === 'number' && !isWatched[section]) continue;
    const cells = typeof section === 'number' ? new Uint16Array(4096).fill(section) : section;
    for (let cell = 0; cell < cells.length; cell++) {
      const state = cells[cell] as number;
      if (!isWatched[state]) continue;
      const { key } = states.kindOf(state);
      tallies.of(rules.watched.get(key) as string).note(key, placeOf(index * 4096 + cell));
    }
  }
  for (const [cell, { type, saved }] of blockEntities) {
    if (readNbt(saved).value.LootTable) tallies.of('loot-tables').note(type, placeOf(cell));
    // The action is spelt alike in the JSON text of before 1.21.5 and in NBT.
    const runsCommand = type.endsWith('sign') && Buffer.from(saved).includes('run_command');
    if (runsCommand) tallies.of('sign-commands').note(type, placeOf(cell));
  }
}

function unknownIn({ entity }: ListedEntity): string | undefined {
  const [painting, block] = [entity?.looks.painting, entity?.block?.type];
  if (painting && !rules.paintings.has(painting)) return `with the unknown painting ${painting}`;
  return block && states.resolve(block, {}, 0) === undefined ? `with the unknown block ${block}` : undefined;
}

function lossesOf({ type, nbt, isRider, entity }: ListedEntity): string[] {
  const losses = {
    'maps that are blank': type.endsWith('item_frame') && entity?.item?.type === 'minecraft:filled_map',
    'displays that lose their shift, turn or stretch': isTransformed(field(nbt, 'transformation', 'compound')),
    'passengers without their vehicles': isRider,
  };
  return Object.entries(losses).flatMap(([loss, applies]) => (applies ? [loss] : []));
}

/** Whether it does more than scale all three axes alike. A quaternion's first three parts are 0 unless it turns. */
function isTransformed(transformation: Compound | undefined): boolean {
  const firstThree = (key: string): number[] => listField(transformation, key, 'float').slice(0, 3);
  const moves = ['translation', 'left_rotation', 'right_rotation'].flatMap(firstThree).some((part) => part !== 0);
  return moves || new Set(firstThree('scale')).size > 1;
}
