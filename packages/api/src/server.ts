import type { Message, TaskResult } from '@yeow/catalogue';
import type { Documented } from './documented.ts';
import { nothing, send, type TaskOptions } from './tasks.ts';

interface MemberDocs {
  /** Over the last minute. */
  readonly tps1m?: unknown;
  /** Over the last 5 minutes. */
  readonly tps5m?: unknown;
  /** Over the last 15 minutes. */
  readonly tps15m?: unknown;
  /** Such as `minecraft:stone`. */
  readonly key?: unknown;
  /** Whether it can stand in the world. */
  readonly isBlock?: unknown;
  /** Whether it can be held. */
  readonly isItem?: unknown;
}

/** Ticks per second. A server that keeps up has 20. */
export interface TpsInfo extends Documented<TaskResult<'server.getTps'>, MemberDocs> {}

/** A block or item type. */
export interface MaterialInfo extends Documented<Readonly<TaskResult<'server.getMaterials'>[number]>, MemberDocs> {}

/**
 * Sends a message to every player and the console.
 *
 * @example
 * await broadcast(mm`<gold>${winner.name} wins!`);
 */
export function broadcast(message: Message, options?: TaskOptions): Promise<void> {
  return send('server.broadcast', { message }, options, nothing);
}

/**
 * Sends a message to every script, and to the plugins that handle `scriptEvent`. `id` is `<namespace>:<path>`.
 *
 * @example
 * await sendScriptEvent('arena:start', JSON.stringify({ rounds: 3 }));
 */
export function sendScriptEvent(id: string, message = '', options?: TaskOptions): Promise<void> {
  return send('server.sendScriptEvent', { id, message }, options, nothing);
}

/** The text shown in the server list, with `§` codes. */
export function getMotd(options?: TaskOptions): Promise<string> {
  return send('server.getMotd', {}, options);
}

/** Replaces the text shown in the server list until the server stops. `motd` is MiniMessage. */
export function setMotd(motd: string, options?: TaskOptions): Promise<void> {
  return send('server.setMotd', { motd }, options, nothing);
}

/** The versions of Yeow and Minecraft, as text for people. `getEnv()` has them apart. */
export function getVersion(options?: TaskOptions): Promise<string> {
  return send('server.getVersion', {}, options);
}

/** How well the server keeps its 20 ticks a second. */
export function getTps(options?: TaskOptions): Promise<TpsInfo> {
  return send('server.getTps', {}, options);
}

/** The `max-players` setting. */
export function getMaxPlayers(options?: TaskOptions): Promise<number> {
  return send('server.getMaxPlayers', {}, options);
}

/** Every block and item type. The list is fetched once, and frozen. */
export const getMaterials: FetchedOnce<MaterialInfo> = /* @__PURE__ */ fetchedOnce('server.getMaterials');

/** Every block type, such as `minecraft:stone`, in a fixed order. The list is fetched once, and frozen. */
export const getBlocks: FetchedOnce<string> = /* @__PURE__ */ fetchedOnce('server.getBlocks');

/** Every property of blocks' states, such as `facing`, with the values that it takes on any block. */
export function getBlockProperties(options?: TaskOptions): Promise<TaskResult<'server.getBlockProperties'>> {
  return send('server.getBlockProperties', {}, options);
}

/** Every item type, such as `minecraft:stick`. The list is fetched once, and frozen. */
export const getItems: FetchedOnce<string> = /* @__PURE__ */ fetchedOnce('server.getItems');

/** Every entity type, with what it can do. */
export function getEntityTypes(options?: TaskOptions): Promise<TaskResult<'server.getEntityTypes'>> {
  return send('server.getEntityTypes', {}, options);
}

/** Every type of effect, such as `minecraft:speed`. */
export function getPotionEffects(options?: TaskOptions): Promise<string[]> {
  return send('server.getPotionEffects', {}, options);
}

type FetchedOnce<Item> = (options?: TaskOptions) => Promise<readonly Item[]>;
type ListTask = 'server.getMaterials' | 'server.getBlocks' | 'server.getItems';

function fetchedOnce<T extends ListTask>(type: T): FetchedOnce<TaskResult<T>[number]>;
function fetchedOnce(type: ListTask): FetchedOnce<unknown> {
  let list: Promise<readonly unknown[]> | undefined;
  return (options) => {
    list ??= send(type, {}, options, (items) => Object.freeze(items.map(Object.freeze))).catch((error: unknown) => {
      // A refusal, such as a full queue, need not last.
      list = undefined;
      throw error;
    });
    return list;
  };
}
