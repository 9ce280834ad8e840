import { type Compound, tag } from '../nbt/index.ts';
import { numberField } from './dat-file.ts';
import type { Border } from './level.ts';
import { DEFAULT_BORDER } from './new-level.ts';
import { clamp, intTag, longTag } from './number-tags.ts';

/** From 1.21.9, the border is in `data/world_border.dat`. Before, it is in `level.dat`. */
export const BORDER_FILE_VERSION = 4544;
/** From 1.21.11, its times are in ticks. Before, a move is in milliseconds and the warning in seconds. */
const TICKS_VERSION = 4657;
/** Past this, vanilla drops the whole border. */
const MAX_CENTER = 29_999_984;

const KEYS: Record<keyof Border, readonly [inLevel: string, inFile: string]> = {
  centerX: ['BorderCenterX', 'center_x'],
  centerZ: ['BorderCenterZ', 'center_z'],
  size: ['BorderSize', 'size'],
  targetSize: ['BorderSizeLerpTarget', 'lerp_target'],
  movingTicks: ['BorderSizeLerpTime', 'lerp_time'],
  damageAmount: ['BorderDamagePerBlock', 'damage_per_block'],
  damageBuffer: ['BorderSafeZone', 'safe_zone'],
  warningDistance: ['BorderWarningBlocks', 'warning_blocks'],
  warningSeconds: ['BorderWarningTime', 'warning_time'],
};

function formatOf(version: number) {
  const isInTicks = version >= TICKS_VERSION;
  return {
    key: (part: keyof Border) => KEYS[part][version < BORDER_FILE_VERSION ? 0 : 1],
    perMovingTick: isInTicks ? 1 : 50,
    perWarningSecond: isInTicks ? 20 : 1,
  };
}

export function readBorder(from: Compound | undefined, version: number): Border {
  const { key, perMovingTick, perWarningSecond } = formatOf(version);
  const read = (part: keyof Border, unit = 1) => (numberField(from, key(part)) ?? DEFAULT_BORDER[part] * unit) / unit;
  const size = read('size');
  const movingTicks = Math.max(0, Math.ceil(read('movingTicks', perMovingTick)));
  return {
    centerX: read('centerX'),
    centerZ: read('centerZ'),
    size,
    targetSize: movingTicks > 0 ? read('targetSize') : size,
    movingTicks,
    damageAmount: read('damageAmount'),
    damageBuffer: read('damageBuffer'),
    warningDistance: Math.round(read('warningDistance')),
    warningSeconds: Math.round(read('warningSeconds', perWarningSecond)),
  };
}

export function borderTags(border: Border, version: number): Compound {
  const { key, perMovingTick, perWarningSecond } = formatOf(version);
  const warningTag = (value: number) => (version < BORDER_FILE_VERSION ? tag('double', value) : intTag(value));
  return {
    [key('centerX')]: tag('double', clamp(border.centerX, -MAX_CENTER, MAX_CENTER)),
    [key('centerZ')]: tag('double', clamp(border.centerZ, -MAX_CENTER, MAX_CENTER)),
    [key('size')]: tag('double', border.size),
    [key('targetSize')]: tag('double', border.targetSize),
    [key('movingTicks')]: longTag(border.movingTicks * perMovingTick),
    [key('damageAmount')]: tag('double', border.damageAmount),
    [key('damageBuffer')]: tag('double', border.damageBuffer),
    [key('warningDistance')]: warningTag(border.warningDistance),
    [key('warningSeconds')]: warningTag(border.warningSeconds * perWarningSecond),
  };
}
