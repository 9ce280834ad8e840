import { TaskError } from '@yeow/catalogue';
import { type Compound, DATA_VERSION, isObject, type Json, type JsonObject, tagOfJson } from '@yeow/storage';
import type { ItemStack, Items } from '../items/index.ts';
import { type Component, textFromTag } from '../text/index.ts';
import { ADVANCEMENT_FRAMES, type Advancement, type AdvancementDisplay } from './advancement.ts';

const MAX_CRITERIA = 256;
const MAX_REQUIRED_NAMES = 1024;
const MAX_NAME_LENGTH = 128;
const MAX_DISPLAY_LENGTH = 16_384;
const MAX_DISPLAY_DEPTH = 32;
const MAX_KEY_LENGTH = 256;
const CONTENTS = ['text', 'translate', 'keybind', 'selector', 'score', 'nbt'];

const wrong = (path: string, rule: string): TaskError => new TaskError(`"${path}" ${rule}`);

/** A client hangs up on any other key. */
function keyAt(path: string, json: Json): string {
  if (typeof json !== 'string' || json.length > MAX_KEY_LENGTH || !/^([a-z\d_.-]+:)?[a-z\d_./-]+$/.test(json)) {
    throw wrong(path, `must be <namespace>:<path>, in up to ${MAX_KEY_LENGTH} of a-z, 0-9, _ . - and /`);
  }
  return json.includes(':') ? json : `minecraft:${json}`;
}

function objectAt(path: string, json: Json): JsonObject {
  if (!isObject(json)) throw wrong(path, 'must be an object');
  return json;
}

function flagAt(display: JsonObject, name: string, usual: boolean): boolean {
  const flag = display[name] ?? usual;
  if (typeof flag !== 'boolean') throw wrong(`display.${name}`, 'must be true or false');
  return flag;
}

function textAt(path: string, json: Json): Component {
  const hasContent = isObject(json) && CONTENTS.some((name) => name in json);
  const nbt = typeof json === 'string' || Array.isArray(json) || hasContent ? tagOfJson(json) : undefined;
  if (!nbt) throw wrong(path, 'must be a string or a text component');
  const text = textFromTag(nbt);
  if (isObject(json) && json.color && !text.color)
    throw wrong(`${path}.color`, 'must be a name such as red, or #rrggbb');
  return text;
}

/** Until 1.20.5 its `id` was `item`. */
function iconOf(json: Json, items: Items): ItemStack {
  const { item, id = item, count, components } = objectAt('display.icon', json);
  if (!Number.isInteger(count ?? 1)) throw wrong('display.icon.count', 'must be an integer');
  const nbt = tagOfJson({ id: keyAt('display.icon.id', id), count, components })?.value as Compound;
  const icon = items.fromNbt(nbt, DATA_VERSION);
  if (!icon) throw wrong('display.icon', `must be at least one of an item, and ${count ?? 1} of ${id} is not`);
  return icon;
}

const isDeeperThan = (json: Json, depth: number): boolean =>
  typeof json === 'object' &&
  json !== null &&
  (depth === 0 || Object.values(json).some((each) => isDeeperThan(each, depth - 1)));

function displayOf(json: Json, items: Items): AdvancementDisplay {
  const display = objectAt('display', json);
  if (isDeeperThan(display, MAX_DISPLAY_DEPTH) || JSON.stringify(display).length > MAX_DISPLAY_LENGTH) {
    throw wrong('display', `can have ${MAX_DISPLAY_LENGTH} characters, nested ${MAX_DISPLAY_DEPTH} deep`);
  }
  const frame = ADVANCEMENT_FRAMES.find((name) => name === (display.frame ?? 'task'));
  if (!frame) throw wrong('display.frame', `must be one of ${ADVANCEMENT_FRAMES.join(', ')}`);
  const texture = display.background ? keyAt('display.background', display.background) : undefined;
  return {
    icon: iconOf(display.icon, items),
    title: textAt('display.title', display.title),
    description: textAt('display.description', display.description),
    frame,
    // Until 1.21.5 it was the whole path of the file.
    background: texture?.replace(/:textures\/(.+)\.png$/, ':$1'),
    showsToast: flagAt(display, 'show_toast', true),
    isAnnounced: flagAt(display, 'announce_to_chat', true),
    isHidden: flagAt(display, 'hidden', false),
  };
}

function criteriaOf(json: Json): Pick<Advancement, 'criteria' | 'freeCriteria'> {
  const given = objectAt('criteria', json);
  const criteria = Object.keys(given);
  if (criteria.length === 0 || criteria.length > MAX_CRITERIA || criteria.some((n) => n.length > MAX_NAME_LENGTH)) {
    throw wrong('criteria', `must have 1 to ${MAX_CRITERIA} names, of up to ${MAX_NAME_LENGTH} characters`);
  }
  const freeCriteria = criteria.filter((name) => {
    const { trigger, conditions } = objectAt(`criteria.${name}`, given[name]);
    const isUnconditional = Object.keys(conditions ?? {}).length === 0;
    return keyAt(`criteria.${name}.trigger`, trigger) === 'minecraft:tick' && isUnconditional;
  });
  return { criteria, freeCriteria };
}

function requirementsOf(json: Json, criteria: readonly string[]): string[][] {
  if (json === undefined || json === null) return criteria.map((name) => [name]);
  if (!Array.isArray(json) || !json.every((names) => Array.isArray(names) && names.length > 0)) {
    throw wrong('requirements', 'must be a list of lists, each with one or more names of criteria');
  }
  const all = json.flat();
  if (all.length > MAX_REQUIRED_NAMES) throw wrong('requirements', `can have ${MAX_REQUIRED_NAMES} names`);
  for (const name of all) {
    if (criteria.includes(name as string)) continue;
    throw wrong('requirements', `has ${JSON.stringify(name)?.slice(0, MAX_NAME_LENGTH)}, which is not in "criteria"`);
  }
  const unused = criteria.find((name) => !all.includes(name));
  if (unused !== undefined) throw wrong('requirements', `lacks the criterion ${JSON.stringify(unused)}`);
  return (json as string[][]).map((names) => [...names]);
}

function experienceOf(rewards: Json): number {
  const points = objectAt('rewards', rewards ?? {}).experience ?? 0;
  if (typeof points !== 'number' || (points | 0) !== points) throw wrong('rewards.experience', 'must be an integer');
  return points;
}

/** Reads the JSON of a data pack. Throws a `TaskError` that names the first field that is wrong. */
export function readAdvancement(spelling: string, json: Json, items: Items): Advancement {
  const key = keyAt('key', spelling);
  const { parent: parentKey, display: shown, rewards, ...rest } = objectAt('definition', json);
  const parent = parentKey === undefined || parentKey === null ? undefined : keyAt('parent', parentKey);
  if (parent === key) throw wrong('parent', 'must be another advancement');
  const display = shown === undefined || shown === null ? undefined : displayOf(shown, items);
  const { criteria, freeCriteria } = criteriaOf(rest.criteria);
  const requirements = requirementsOf(rest.requirements, criteria);
  const { length } = JSON.stringify([key, parent, shown, criteria, requirements]);
  return { key, parent, display, criteria, freeCriteria, requirements, experience: experienceOf(rewards), length };
}
