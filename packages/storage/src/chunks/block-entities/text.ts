import { type Tag, tag } from '../../nbt/index.ts';
import { isObject, type Json, type JsonObject, jsonOfTag, tagOfJson } from './json.ts';

/** From this data version (early in 1.21.5) a text component is NBT. Before, it was a string of JSON. */
export const NBT_TEXT_VERSION = 4290;

/** Far above real text, and low enough that the NBT stays within its own limit. */
const MAX_DEPTH = 64;
/** A character takes up to three of an NBT string's 65,535 bytes. */
const MAX_JSON_LENGTH = 21_845;

/** What each action calls the field that was `value`. */
const CLICK_FIELDS = new Map<Json, string>([
  ['open_url', 'url'],
  ['open_file', 'path'],
  ['run_command', 'command'],
  ['suggest_command', 'command'],
  ['change_page', 'page'],
  ['copy_to_clipboard', 'value'],
]);

/** Applies `change` to a component and to each one inside it. */
function mapText(text: Json, change: (part: JsonObject, inner: (text: Json) => Json) => JsonObject): Json {
  const inner = (each: Json) => mapText(each, change);
  if (Array.isArray(text)) return text.length > 0 ? text.map(inner) : '';
  if (!isObject(text)) return text === undefined ? undefined : String(text ?? '');
  // Vanilla, too, writes text without a style as a string.
  if (typeof text.text === 'string' && Object.keys(text).length === 1) return text.text;
  const each = (list: Json) => (Array.isArray(list) && list.length > 0 ? list.map(inner) : undefined);
  return change({ ...text, extra: each(text.extra), with: each(text.with), separator: inner(text.separator) }, inner);
}

/** One event that the game finds invalid would cost the whole text, so such an event is dropped. */
function newClick(event: Json): Json {
  if (!isObject(event)) return undefined;
  const name = CLICK_FIELDS.get(event.action);
  const value = String(event.value ?? '');
  if (name === 'page')
    return /^\d{1,9}$/.test(value) ? { action: event.action, page: Math.max(1, Number(value)) } : undefined;
  if (name === 'url' && !/^https?:\/\/\S+$/i.test(value)) return undefined;
  if (name === 'command' && [...value].some((char) => char < ' ' || char === '\x7f' || char === '§')) return undefined;
  return name && { action: event.action, [name]: value };
}

function oldClick(event: Json): Json {
  if (!isObject(event)) return undefined;
  const name = CLICK_FIELDS.get(event.action);
  return name && { action: event.action, value: String(event[name]) };
}

function newHover(event: Json, inner: (text: Json) => Json): Json {
  if (!isObject(event)) return undefined;
  const { action, contents } = event;
  if (action === 'show_text') return { action, value: inner(contents ?? event.value ?? '') };
  if (action === 'show_item' && typeof contents === 'string') return { action, id: contents };
  if (!isObject(contents)) return undefined;
  if (action === 'show_item') return { action, id: contents.id, count: contents.count };
  return { action, id: contents.type, uuid: contents.id, name: inner(contents.name) };
}

function oldHover(event: Json, inner: (text: Json) => Json): Json {
  if (!isObject(event)) return undefined;
  const { action, id } = event;
  if (action === 'show_text') return { action, contents: inner(event.value) };
  if (action === 'show_item') return { action, contents: { id, count: event.count } };
  return { action, contents: { type: id, id: event.uuid, name: inner(event.name) } };
}

const isShallow = (json: Json, room: number): boolean =>
  typeof json !== 'object' ||
  json === null ||
  (room > 0 && Object.values(json).every((each) => isShallow(each, room - 1)));

/** What is not JSON is taken for the text itself, as vanilla's upgrade does. */
export function textFromJson(old: Tag): Tag {
  if (old.type !== 'string') return old;
  let json: Json;
  try {
    json = JSON.parse(old.value);
  } catch {
    return old;
  }
  if (!isShallow(json, MAX_DEPTH)) return old;
  const text = mapText(json, ({ clickEvent, hoverEvent, ...part }, inner) => ({
    ...part,
    click_event: newClick(clickEvent),
    hover_event: newHover(hoverEvent, inner),
  }));
  return tagOfJson(text) as Tag;
}

export function textToJson(current: Tag): Tag {
  const text = mapText(jsonOfTag(current), ({ click_event, hover_event, ...part }, inner) => ({
    ...part,
    clickEvent: oldClick(click_event),
    hoverEvent: oldHover(hover_event, inner),
  }));
  const json = JSON.stringify(text);
  return json.length > MAX_JSON_LENGTH ? current : tag('string', json);
}
