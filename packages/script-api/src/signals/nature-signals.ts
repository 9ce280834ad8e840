/** Explosions, fluids and growth. */
import type { EventFields } from '@yeow/catalogue';
import { blockPermutation, permutationOf, resolve } from '../blocks/permutation.ts';
import { membersOf } from '../describe/facade.ts';
import { list, nothing, number, optional, string } from '../describe/types.ts';
import * as handles from '../handles.ts';
import {
  actor,
  block,
  cancel,
  dimension,
  type EventHandle,
  entityIn,
  type Field,
  field,
  hand,
  location,
  only,
  plain,
  role,
  subjectOf,
} from './fields.ts';
import { on, type Signals } from './signal.ts';

type Blast = EventFields<'entityExplode'> | EventFields<'blockExplode'>;
type Broken = Blast['blocks'][number];

const BLASTS = ['entityExplode', 'blockExplode'] as const;

const placeKey = ({ x, y, z }: handles.Vector3): string => `${x} ${y} ${z}`;

/** After the split, a blast has one block. */
const brokenIn = ({ blocks }: Blast): Broken => blocks[0] as Broken;

const exploder: Field<Blast> = field(
  'What explodes, such as TNT, or else the `source` that `createExplosion` was given.',
  optional(handles.entity),
  (blast) => ('entity' in blast ? subjectOf(blast) : entityIn(blast, blast.source)),
);

const { method } = membersOf<EventHandle<Blast>>();

const setImpactedBlocks = method(
  'Spares the blocks that are left out. None can be added.',
  { blocks: list(handles.block) },
  nothing,
  ({ fields, answer }, { blocks }) => {
    const kept = new Set(blocks.filter(({ world }) => world === fields.world).map(placeKey));
    answer({ blocks: fields.blocks.filter((place) => kept.has(placeKey(place))) });
  },
);

const fluid = plain('fluid', string, '`minecraft:water` or `minecraft:lava`.');
const bucketUse = {
  ...actor,
  block,
  dimension,
  fluid,
  bucket: plain('bucket', string, 'The type of the item.'),
  hand,
  cancel,
};

const sourceBlock: Field<{ readonly world: string; readonly source: handles.Vector3 }> = field(
  'Where it comes from.',
  handles.block,
  ({ world, source }) => handles.blockOf(world, source),
);

const newPermutation: Field<EventFields<'blockGrow'>> = field('What it becomes.', blockPermutation, ({ becomes }) =>
  permutationOf(becomes),
);
const oldTypeId = plain('block', string, 'The type of what was there.');
const change = { block, dimension, oldTypeId, newPermutation, cancel };

export const natureSignals: Signals = {
  explosion: on(BLASTS).both('Something explodes. Cancelling spares the blocks, but entities are still hurt.', {
    source: exploder,
    igniter: role('source', 'Who is to blame, if they were still there.'),
    location,
    dimension,
    power: plain('power', number, "TNT's is 4."),
    getImpactedBlocks: method('Those that it breaks.', {}, list(handles.block), ({ fields }) =>
      fields.blocks.map((place) => handles.blockOf(fields.world, place)),
    ),
    setImpactedBlocks: only('before', setImpactedBlocks),
    cancel,
  }),
  blockExplode: on(BLASTS).after(
    'An explosion has broken a block. A handler gets all of its blocks in one go, and a throw loses the rest.',
    {
      block: field('The place.', handles.block, (blast) => handles.blockOf(blast.world, brokenIn(blast))),
      dimension,
      explodedBlockPermutation: field('The type that was there, in its default state.', blockPermutation, (blast) =>
        resolve(brokenIn(blast).type, undefined),
      ),
      source: exploder,
    },
    { split: (blast) => blast.blocks.map((one) => ({ ...blast, blocks: [one] })) },
  ),
  playerBucketFill: on('playerBucketFill').both('A player takes fluid from a block.', bucketUse),
  playerBucketEmpty: on('playerBucketEmpty').both('A player pours fluid into a block.', bucketUse),
  fluidFlow: on('fluidFlow').both(
    'Fluid flows into a block. If it is cancelled, it tries again when a block beside its source changes.',
    { block, dimension, oldTypeId, fluid, sourceBlock, cancel },
  ),
  blockGrow: on('blockGrow').both('A plant grows, by itself or by bone meal.', {
    ...change,
    sourceBlock: field("A fruit's stem.", optional(handles.block), ({ world, source }) =>
      source ? handles.blockOf(world, source) : undefined,
    ),
  }),
  blockSpread: on('blockSpread').both('Grass or mycelium spreads to a block.', { ...change, sourceBlock }),
  blockFade: on('blockFade').both('Ice or snow melts, grass dies back, farmland dries, or fire burns out.', change),
};
