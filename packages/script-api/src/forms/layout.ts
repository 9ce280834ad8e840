import type { Item } from '../handles.ts';
import { type Message, toLegacyText, toMessage } from '../text/messages.ts';
import { itemFor } from './icons.ts';
import { linesOf } from './lines.ts';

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
  const [displayName = '', ...lore] = lines.map((line) => toMessage(line));
  const itemFlags = ['HIDE_ATTRIBUTES', 'HIDE_ADDITIONAL_TOOLTIP'];
  return { type, amount: 1, meta: { displayName, lore, itemFlags } };
}

function textCells(icon: string, text: Message): Cell[] {
  const legacy = toLegacyText(text);
  const lines = legacy === '' ? [] : linesOf(legacy);
  return Array.from({ length: Math.ceil(lines.length / LINES_PER_ITEM) }, (_, index) => ({
    item: itemOf(icon, lines.slice(index * LINES_PER_ITEM, (index + 1) * LINES_PER_ITEM)),
  }));
}

function buttonCell(text: Message, selection: number, iconPath?: string): Cell {
  return { item: itemOf((iconPath && itemFor(iconPath)) || ICONS.button, linesOf(toLegacyText(text))), selection };
}

/** In the middle of rows of its own. */
function bodyRows(body: Message): (Cell | undefined)[] {
  const cells = textCells(ICONS.body, body);
  if (cells.length === 0) return [];
  const rows = [...blanks(Math.max(0, (ROW - cells.length) >> 1)), ...cells];
  return [...rows, ...restOfRow(rows)];
}

function pagesOf(cells: Page): Page[] {
  if (cells.length === 0) return [blanks(ROW)];
  if (cells.length <= MAX_SLOTS) return [[...cells, ...restOfRow(cells)]];
  const count = Math.ceil(cells.length / PAGE_SLOTS);
  const arrow = (page: number): Cell | undefined =>
    page >= 0 && page < count ? { item: itemOf(ICONS.arrow, [`§fPage ${page + 1} of ${count}`]), page } : undefined;
  return Array.from({ length: count }, (_, page) => {
    const own = cells.slice(page * PAGE_SLOTS, (page + 1) * PAGE_SLOTS);
    return [...own, ...blanks(PAGE_SLOTS - own.length), arrow(page - 1), ...blanks(ROW - 2), arrow(page + 1)];
  });
}

/** The elements fill the rows in their order. A header or divider starts a new row. */
export function layOutActions(body: Message, elements: readonly Element[]): Page[] {
  const cells = bodyRows(body);
  let buttons = 0;
  for (const element of elements) {
    if (element.kind === 'header' || element.kind === 'divider') cells.push(...restOfRow(cells));
    if (element.kind === 'button') cells.push(buttonCell(element.text, buttons++, element.iconPath));
    else if (element.kind !== 'divider') cells.push(...textCells(ICONS[element.kind], element.text));
  }
  return pagesOf(cells);
}

/** The two buttons stand apart, under the body. */
export function layOutMessage(body: Message, buttons: readonly (Message | undefined)[]): Page[] {
  const [left, right] = buttons.map((text, selection) => (text === undefined ? text : buttonCell(text, selection)));
  return pagesOf([...bodyRows(body), ...blanks(2), left, ...blanks(3), right]);
}
