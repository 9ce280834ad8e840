import {
  type BlockEntity,
  blockEntityFrom,
  blockEntityNbt,
  type Compound,
  DATA_VERSION,
  elementsOf,
  field,
  listOf,
  type Tag,
  tag,
} from '@yeow/storage';
import type { BlockType } from '../materials/block-type.ts';
import { parseLegacy, textFromTag, textToTag, toLegacy, toPlain } from '../text/index.ts';

export type SignSide = 'front' | 'back';

export const SIGN_LINES = 4;

const BLANK = tag('string', '');

export const isSign = ({ entity }: BlockType): boolean => entity?.endsWith('sign') ?? false;

export interface SignChange {
  /** Legacy text, by line. An undefined line stays as it is. */
  readonly lines?: readonly (string | undefined)[] | undefined;
  readonly color?: string | null | undefined;
  readonly glowing?: boolean | null | undefined;
  readonly waxed?: boolean | null | undefined;
}

/** A sign's data. It is never changed, and a changed copy keeps all NBT that the change does not name. */
export class Sign {
  readonly #nbt: Compound;

  private constructor(nbt: Compound) {
    this.#nbt = nbt;
  }

  /** Blank if the block has no data. */
  static of(type: BlockType, entity?: BlockEntity): Sign {
    return new Sign({ ...(entity && blockEntityNbt(entity, DATA_VERSION)), id: tag('string', type.entity as string) });
  }

  get isWaxed(): boolean {
    return Boolean(field(this.#nbt, 'is_waxed', 'byte'));
  }

  plainLines(side: SignSide): string[] {
    return this.#messages(side).map((message) => toPlain(textFromTag(message)));
  }

  describe(side: SignSide): { lines: string[]; color: string; glowing: boolean } {
    return {
      lines: this.#messages(side).map((message) => toLegacy(textFromTag(message))),
      color: field(this.#side(side), 'color', 'string') ?? 'black',
      glowing: Boolean(field(this.#side(side), 'has_glowing_text', 'byte')),
    };
  }

  with(side: SignSide, { lines, color, glowing, waxed }: SignChange): Sign {
    const messages = this.#messages(side).map((message, index) => {
      const line = lines?.[index];
      if (line === undefined) return message;
      return line.includes('§') ? textToTag(parseLegacy(line)) : tag('string', line);
    });
    // Vanilla reads a side only if it has its four messages.
    const text: Compound = { ...this.#side(side), messages: listOf(messages) };
    // A client that filters text would go on showing these in place of the new lines.
    if (lines?.some((line) => line !== undefined)) text.filtered_messages = undefined;
    if (color) text.color = tag('string', color);
    if (typeof glowing === 'boolean') text.has_glowing_text = tag('byte', Number(glowing));
    const nbt: Compound = { ...this.#nbt, [`${side}_text`]: tag('compound', text) };
    if (typeof waxed === 'boolean') nbt.is_waxed = tag('byte', Number(waxed));
    return new Sign(nbt);
  }

  toEntity(): BlockEntity {
    return blockEntityFrom(this.with('front', {}).with('back', {}).#nbt, DATA_VERSION) as BlockEntity;
  }

  #side(side: SignSide): Compound | undefined {
    return field(this.#nbt, `${side}_text`, 'compound');
  }

  #messages(side: SignSide): Tag[] {
    const list = field(this.#side(side), 'messages', 'list');
    const messages = list ? elementsOf(list) : [];
    return Array.from({ length: SIGN_LINES }, (_, index) => messages[index] ?? BLANK);
  }
}
