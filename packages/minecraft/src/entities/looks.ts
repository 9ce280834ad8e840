import type { Figure, FigureLooks } from '@yeow/game';
import { registries } from '../configuration/registries.ts';
import { toDroppedSlot } from '../items/index.ts';
import { FACES } from '../play/building.ts';
import { toNbt } from '../text/index.ts';
import { data } from '../wire/protocol.ts';
import { bits, type Fields } from './metadata.ts';

const BILLBOARDS = ['fixed', 'vertical', 'horizontal', 'center'];
const DYING_POSE = 7;
const SAND = data.blocksByName.sand?.defaultState as number;
/** A display spreads a teleport over this many ticks, where it would jump. */
const GLIDE_TICKS = 2;

export const NO_ITEM = { itemCount: 0 };

const PAINTINGS = registries.find(({ id }) => id === 'minecraft:painting_variant')?.entries.map(({ key }) => key) ?? [];

/** What a client must know as it makes the entity. */
export function objectData({ type, looks, memory }: Figure): number {
  // Or a client has it bounce off its shooter.
  if (type.isProjectile) return memory.shooterEntityId ?? 0;
  if (type.fields.includes('direction')) return FACES.indexOf(looks.facing ?? 'south');
  return type.name === 'falling_block' ? (looks.blockState ?? SAND) : 0;
}

export function looksFields(figure: Figure): Fields {
  const { customName, labels, looks, type, memory } = figure;
  const { item, blockState, facing, experience } = looks;
  const stack = ['item_stack', item ? toDroppedSlot(item) : NO_ITEM] as const;
  return {
    custom_name: ['optional_component', customName && toNbt(customName)],
    custom_name_visible: ['boolean', labels.showsName],
    health: ['float', figure.health],
    pose: figure.isDead && ['pose', DYING_POSE],
    mob_flags: ['byte', bits(false, false, looks.isAggressive ?? false)],
    baby: ['boolean', looks.isBaby ?? false],
    item: stack,
    // What is thrown has an item of its own until it is given another.
    item_stack: (item || type.name === 'item_display') && stack,
    rotation: ['int', looks.itemRotation ?? 0],
    direction: ['direction', FACES.indexOf(facing ?? 'south')],
    painting_variant: ['painting_variant', { variantId: Math.max(0, PAINTINGS.indexOf(looks.painting ?? '')) }],
    block_state: blockState !== undefined && ['block_state', blockState],
    fuse: memory.fuseTicks !== undefined && ['int', memory.fuseTicks],
    is_ignited: ['boolean', memory.fuseTicks !== undefined],
    value: ['int', experience ?? 1],
    flags: type.fields.includes('in_ground') && ['byte', bits(looks.isCritical ?? false)],
    in_ground: ['boolean', looks.isStuck ?? false],
    ...displayFields(looks),
    ...standFields(looks),
    ...mannequinFields(looks),
  };
}

function displayFields({ text, billboard = 'fixed', scale = 1 }: FigureLooks): Fields {
  return {
    pos_rot_interpolation_duration: ['int', GLIDE_TICKS],
    scale: ['vector3', { x: scale, y: scale, z: scale }],
    billboard_render_constraints: ['byte', BILLBOARDS.indexOf(billboard)],
    text: text && ['component', toNbt(text)],
  };
}

function standFields({ stand }: FigureLooks): Fields {
  if (!stand) return {};
  const { isSmall, hasArms, hasBasePlate, isMarker, pose } = stand;
  const limbs = Object.entries(pose).map(([limb, [pitch, yaw, roll]]) => [
    `${limb}_pose`,
    ['rotations', { pitch, yaw, roll }],
  ]);
  return {
    client_flags: ['byte', bits(isSmall, false, hasArms, !hasBasePlate, isMarker)],
    ...Object.fromEntries(limbs),
  };
}

function mannequinFields({ skin }: FigureLooks): Fields {
  const properties = [{ name: 'textures', ...skin }];
  return {
    profile: skin && ['resolvable_profile', { type: 'partial', properties, skinPatch: {} }],
    // Or a client writes "NPC" under its name.
    description: ['optional_component', undefined],
  };
}
