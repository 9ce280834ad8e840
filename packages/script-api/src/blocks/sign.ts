import type { TaskParams, TaskResult } from '@yeow/catalogue';
import { InvalidArgumentError, InvalidStateError } from '../describe/errors.ts';
import { facade, membersOf } from '../describe/facade.ts';
import { boolean, enumeration, nothing, optional, string, type ValueOf } from '../describe/types.ts';
import type { BlockHandle } from '../handles.ts';
import { BlockComponent, type BlockComponentHandle } from '../items/block-component.ts';
import { componentId } from '../items/component.ts';
import { task } from '../run/link.ts';
import { message, toLegacyText } from '../text/messages.ts';
import { isValid } from './places.ts';

const LINES = 4;

export const signSide = enumeration('SignSide', { Back: 'Back', Front: 'Front' });
type Side = ValueOf<typeof signSide>;
export const signSideOf = (side: 'front' | 'back'): Side => (side === 'back' ? 'Back' : 'Front');
const sideOf = (side: Side | undefined) => (side === 'Back' ? 'back' : 'front');

type Sign = NonNullable<TaskResult<'sign.get'>>;

const DYES = {
  Black: 'black',
  Blue: 'blue',
  Brown: 'brown',
  Cyan: 'cyan',
  Gray: 'gray',
  Green: 'green',
  LightBlue: 'light_blue',
  Lime: 'lime',
  Magenta: 'magenta',
  Orange: 'orange',
  Pink: 'pink',
  Purple: 'purple',
  Red: 'red',
  Silver: 'light_gray',
  White: 'white',
  Yellow: 'yellow',
} as const;
type Dye = keyof typeof DYES;
const DYE_NAMES = Object.keys(DYES) as Dye[];
export const dyeColor = enumeration('DyeColor', Object.fromEntries(DYE_NAMES.map((name) => [name, name])));

const SIGN = 'minecraft:sign';

const placeOf = ({ world, x, y, z }: BlockHandle) => ({ world, x, y, z });

export function signOf(block: BlockHandle): BlockComponentHandle | undefined {
  return task('sign.get', placeOf(block)) ? { facade: 'BlockSignComponent', typeId: SIGN, block } : undefined;
}

function read({ block }: BlockComponentHandle): Sign {
  const sign = task('sign.get', placeOf(block));
  if (sign) return sign;
  throw new InvalidStateError(`The sign at ${block.x}, ${block.y}, ${block.z} in ${block.world} is gone.`);
}

function write(self: BlockComponentHandle, changes: Omit<TaskParams<'sign.set'>, keyof BlockHandle>): void {
  read(self);
  task('sign.set', { ...placeOf(self.block), ...changes });
}

const { property, method, action } = membersOf<BlockComponentHandle>();
const side = optional(signSide);

export const BlockSignComponent = facade<BlockComponentHandle>({
  name: 'BlockSignComponent',
  doc: 'The text of a sign. Where no side is given, it is the front.',
  extends: BlockComponent,
  members: {
    isValid: property('Whether it is still there.', boolean, (self) => isValid(self.block) && !!signOf(self.block)),
    isWaxed: property('Whether players are kept from editing it.', boolean, (self) => read(self).waxed),
    getText: method('Its lines, with newlines between.', { side }, string, (self, args) =>
      read(self)[sideOf(args.side)].lines.join('\n').replace(/\n+$/, ''),
    ),
    getTextDyeColor: method(
      'Undefined for black, which is the default.',
      { side },
      optional(dyeColor),
      (self, args) => {
        const { color } = read(self)[sideOf(args.side)];
        return color === 'black' ? undefined : DYE_NAMES.find((name) => DYES[name] === color);
      },
    ),
    setText: action('Takes up to four lines, with newlines between.', { message, side }, nothing, (self, args) => {
      const lines = toLegacyText(args.message)
        .replace(/[\r\n]+$/, '')
        .split(/\r?\n/);
      if (lines.length > LINES) throw new InvalidArgumentError(`A sign has ${LINES} lines, not ${lines.length}.`);
      write(self, { side: sideOf(args.side), lines });
    }),
    setTextDyeColor: action('Without a colour, black.', { color: optional(dyeColor), side }, nothing, (self, args) =>
      write(self, { side: sideOf(args.side), color: DYES[args.color ?? 'Black'] }),
    ),
    setWaxed: action('Keeps players from editing it, or lets them.', { waxed: boolean }, nothing, write),
  },
  statics: componentId(SIGN),
  lacks: 'getRawText',
});
