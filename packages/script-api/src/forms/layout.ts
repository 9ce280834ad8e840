import type { Item } from '../handles.ts';
import type { Message } from '../text/messages.ts';
import { itemFor } from './icons.ts';
import { tooltipOf } from './lines.ts';

const ROW = 9;
const MAX_SLOTS = 6 * ROW;
/** Leaves a row for the arrows. */
const PAGE_SLOTS = MAX_SLOTS - ROW;
/** A longer tooltip would run off the screen, so a text goes on in the next item. */
const LINES_PER_ITEM = 20;

const ICONS = { button: 'lime_dye', body: 'book', header: 'name_tag', label: 'paper', arrow: 'arrow' };

export type Element =
  | { readonly kind: 'button'; readonly text: Message; readonly iconPath?: string | undefined }
  | { readonly kind: 'header' | 'label'; readonly text: Message }
  | { readonly kind: 'divider' };

export interface Cell {
  readonly item: Item;
  /** The index of the button that a click picks. */
  readonly selection?: number;
  /** The page that a click turns to. */
  readonly page?: number;
}

/** By slot. All the pages of a form have one size. */
export type Page = readonly (Cell | undefined)[];

const blanks = (count: number): undefined[] => Array.from({ length: count });
const restOfRow = ({ length }: Page): undefined[] => blanks((ROW - (length % ROW)) % ROW);

function itemOf(type: string, lines: readonly string[]): Item {
  const [displayName = '', ...lore] = lines;
  const itemFlags = ['HIDE_ATTRIBUTES', 'HIDE_ADDITIONAL_TOOLTIP'];
  return { type, amount: 1, meta: { displayName, lore, itemFlags } };
}

function textCells(icon: string, lines: readonly string[]): Cell[] {
  return Array.from({ length: Math.ceil(lines.length / LINES_PER_ITEM) }, (_, index) => ({
    item: itemOf(icon, lines.slice(index * LINES_PER_ITEM, (index + 1) * LINES_PER_ITEM)),
  }));
}

function buttonCell(lines: readonly string[], selection: number, iconPath?: string): Cell {
  return { item: itemOf((iconPath && itemFor(iconPath)) || ICONS.button, lines), selection };
}

/** In the middle of rows of its own. */
function bodyRows(lines: readonly string[]): (Cell | undefined)[] {
  const cells = textCells(ICONS.body, lines);
  if (cells.length === 0) return [];
  const rows = [...blanks(Math.max(0, (ROW - cells.length) >> 1)), ...cells];
  return [...rows, ...restOfRow(rows)];
}

function pagesOf(cells: Page): Page[] {
  if (cells.length === 0) return [blanks(ROW)];
  if (cells.length <= MAX_SLOTS) return [[...cells, ...restOfRow(cells)]];
  const count = Math.ceil(cells.length / PAGE_SLOTS);
  const arrow = (page: number): Cell | undefined =>
    page >= 0 && page < count
      ? { item: itemOf(ICONS.arrow, tooltipOf(`Page ${page + 1} of ${count}`)), page }
      : undefined;
  return Array.from({ length: count }, (_, page) => {
    const own = cells.slice(page * PAGE_SLOTS, (page + 1) * PAGE_SLOTS);
    return [...own, ...blanks(PAGE_SLOTS - own.length), arrow(page - 1), ...blanks(ROW - 2), arrow(page + 1)];
  });
}

/** The elements fill the rows in their order. A header or divider starts a new row. */
export function layOutActions(reader: string, body: Message, elements: readonly Element[]): Page[] {
  const cells = bodyRows(tooltipOf(body, reader));
  let buttons = 0;
  for (const element of elements) {
    if (element.kind === 'header' || element.kind === 'divider') cells.push(...restOfRow(cells));
    if (element.kind === 'divider') continue;
    const lines = tooltipOf(element.text, reader);
    if (element.kind === 'button') cells.push(buttonCell(lines, buttons++, element.iconPath));
    else cells.push(...textCells(ICONS[element.kind], lines));
  }
  return pagesOf(cells);
}

/** The two buttons stand apart, under the body. */
export function layOutMessage(reader: string, body: Message, buttons: readonly (Message | undefined)[]): Page[] {
  const [left, right] = buttons.map((text, selection) =>
    text === undefined ? text : buttonCell(tooltipOf(text, reader), selection),
  );
  return pagesOf([...bodyRows(tooltipOf(body, reader)), ...blanks(2), left, ...blanks(3), right]);
}
