import { TaskError } from '@yeow/catalogue';
import { findGameRule, type GameRule } from '@yeow/storage';

type Value = boolean | number;

/** Minecraft 1.21.11 turned this rule into a radius. Plugins still name it. */
const FIRE_TICK = /^(minecraft:)?do_?fire_?tick$/i;
const FIRE_RADIUS = 'fireSpreadRadiusAroundPlayer';

/** A world's game rules. `get` and `set` take a rule's classic name or that of 1.21.11, spelt in any way. */
export class GameRules {
  #values: Readonly<Record<string, Value>>;
  readonly #changed: () => void;

  constructor(values: Readonly<Record<string, Value>>, changed: () => void) {
    this.#values = values;
    this.#changed = changed;
  }

  /** By classic name. */
  get values(): Readonly<Record<string, Value>> {
    return this.#values;
  }

  isOn(classicName: string): boolean {
    return this.#values[classicName] === true;
  }

  /** Undefined if there is no such rule. */
  get(spelling: string): Value | undefined {
    if (FIRE_TICK.test(spelling)) return this.get(FIRE_RADIUS) !== 0;
    const found = findGameRule(spelling);
    const value = found && this.#values[found.rule.name];
    return found?.isInverted ? !value : value;
  }

  /** Takes a value as text too. False if there is no such rule. */
  set(spelling: string, given: Value | string): boolean {
    const text = String(given).trim();
    if (FIRE_TICK.test(spelling)) return this.set(FIRE_RADIUS, readValue(undefined, spelling, text) ? 128 : 0);
    const found = findGameRule(spelling);
    if (!found) return false;
    const value = readValue(found.rule.bounds, spelling, text);
    this.#values = { ...this.#values, [found.rule.name]: found.isInverted ? !value : value };
    this.#changed();
    return true;
  }
}

function readValue(bounds: GameRule['bounds'], spelling: string, text: string): Value {
  if (!bounds) {
    if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
    throw new TaskError(`${spelling} must be true or false, not ${JSON.stringify(text)}`);
  }
  const value = text === '' ? Number.NaN : Math.trunc(Number(text));
  if (value >= bounds.min && value <= bounds.max) return value + 0;
  throw new TaskError(`${spelling} must be a number from ${bounds.min} to ${bounds.max}, not ${JSON.stringify(text)}`);
}
