import { createHash } from 'node:crypto';
import { type CheckedParams, type EventFields, TaskError } from '@yeow/catalogue';
import type { Events } from '../actions/events.ts';
import type { Actor } from '../players/actor.ts';
import type { Player } from '../players/player.ts';
import { parseMessage } from '../text/index.ts';

export type PackStatus = EventFields<'playerResourcePackStatus'>['status'];

/** A client may still report on a pack after the next has replaced it. This many are remembered. */
const MAX_OFFERS = 16;

interface Offer {
  readonly hash: string;
  isForced: boolean;
  /** Each status counts once, so a client cannot flood the listeners. */
  readonly reported: Set<PackStatus>;
}

/** The packs that each player has been offered, and what their clients say of them. */
export class ResourcePacks {
  readonly #events: Events;
  readonly #offers = new WeakMap<Player, Map<string, Offer>>();

  constructor(events: Events) {
    this.#events = events;
  }

  offer(player: Player, params: CheckedParams<'player.sendResourcePack'>): void {
    const url = webUrl(params.url);
    const id = idOf(url);
    const hash = params.hash.toLowerCase();
    const isForced = params.force;
    const earlier = [...(this.#offers.get(player) ?? [])].filter(([other]) => other !== id).slice(1 - MAX_OFFERS);
    for (const [, offer] of earlier) offer.isForced = false;
    this.#offers.set(player, new Map(earlier).set(id, { hash, isForced, reported: new Set() }));
    const prompt = params.prompt ? parseMessage(params.prompt) : undefined;
    player.session.send({ kind: 'packOffered', id, url, hash, isForced, prompt });
  }

  report({ player, submit, check }: Actor, id: string, status: PackStatus): void {
    const offer = this.#offers.get(player)?.get(id);
    if (!offer || offer.reported.has(status)) return;
    offer.reported.add(status);
    const mustLeave = offer.isForced && status === 'DECLINED';
    submit(() =>
      this.#events.raise('playerResourcePackStatus', {
        fields: () => ({ ...player.asActor, status, hash: offer.hash }),
        settle: () => undefined,
      }),
    );
    if (mustLeave) submit(() => check(false, 'This server requires its resource pack'));
  }
}

function webUrl(written: string): string {
  const url = URL.parse(written);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new TaskError(`"url" must be an http or https URL, not ${JSON.stringify(written.slice(0, 80))}`);
  }
  // Escapes can make it longer than the string that a packet holds.
  if (url.href.length > 32_767) throw new TaskError('"url" must have at most 32767 characters once it is escaped');
  return url.href;
}

/** A client files its downloads by id, so one URL always has the same. */
function idOf(url: string): string {
  return createHash('sha256')
    .update(url)
    .digest('hex')
    .replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
}
