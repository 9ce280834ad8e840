import { facade, membersOf } from '../describe/facade.ts';
import { boolean, either, enumeration, instance, integer, optional, string, type ValueOf } from '../describe/types.ts';
import { findEntity } from '../entities/query.ts';
import { type EntityHandle, entity, type PlayerHandle, playerOf } from '../handles.ts';
import { task } from '../run/link.ts';

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

export interface IdentityHandle {
  readonly facade: 'ScoreboardIdentity';
  /** What the board files its scores under: a player's name, another entity's UUID, or any text. */
  readonly entry: string;
}
export const scoreboardIdentity = instance<IdentityHandle>('ScoreboardIdentity');
export const identityFor = (entry: string): IdentityHandle => ({ facade: 'ScoreboardIdentity', entry });

export const participant = either(entity, scoreboardIdentity, string);

export function entryOf(given: ValueOf<typeof participant>): string {
  if (typeof given === 'string') return given;
  if (given.facade === 'ScoreboardIdentity') return given.entry;
  return given.facade === 'Player' ? (given as PlayerHandle).name : given.uuid;
}

const hasScores = (entry: string): boolean => task('scoreboard.getScores', { entry }).length > 0;

/** Undefined until the entity has a score, which is how Bedrock's scripts tell a newcomer. */
export function identityOf(entity: EntityHandle): IdentityHandle | undefined {
  const entry = entryOf(entity);
  return hasScores(entry) ? identityFor(entry) : undefined;
}

function playerNamed(entry: string): PlayerHandle | undefined {
  const found = task('player.get', { identifier: entry });
  return found?.name === entry ? playerOf(found.uuid, found.name) : undefined;
}

/** Java's board numbers nothing. A hash is the same in every run, so a script may store it. */
function idOf(entry: string): number {
  let hash = 0xcbf29ce484222325n;
  for (let at = 0; at < entry.length; at++) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(entry.charCodeAt(at))) * 0x100000001b3n);
  }
  return Number(BigInt.asUintN(53, hash));
}

export const ScoreboardIdentityType = enumeration('ScoreboardIdentityType', {
  Entity: 'Entity',
  FakePlayer: 'FakePlayer',
  Player: 'Player',
});

const { property, method } = membersOf<IdentityHandle>();

export const ScoreboardIdentity = facade<IdentityHandle>({
  name: 'ScoreboardIdentity',
  doc: "Whoever has scores. A player's are under their name, so that text is the same participant.",
  members: {
    displayName: property("A player's name, another entity's UUID, or the text.", string, ({ entry }) => entry),
    id: property('The same for one participant, in every run.', integer, ({ entry }) => idOf(entry)),
    isValid: property('Whether it has a score in any objective.', boolean, ({ entry }) => hasScores(entry)),
    type: property('A player who is offline is a `FakePlayer`.', ScoreboardIdentityType, ({ entry }) => {
      if (UUID.test(entry)) return 'Entity';
      return playerNamed(entry) ? 'Player' : 'FakePlayer';
    }),
    getEntity: method('The player or entity, if it is there.', {}, optional(entity), ({ entry }) =>
      UUID.test(entry) ? findEntity(entry) : playerNamed(entry),
    ),
  },
});
