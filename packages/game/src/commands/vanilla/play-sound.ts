import { type Location, TaskError, type TypedCall, type TypedCommand } from '@yeow/catalogue';
import { soundOf } from '../../effects/bedrock-sounds.ts';
import { SOUND_SOURCES, type Sound } from '../../effects/effect.ts';
import { keyOf } from '../../materials/materials.ts';
import type { Player } from '../../players/player.ts';
import type { Roster } from '../../players/roster.ts';
import { isIdentifier } from '../../text/client-rules.ts';
import { gameCommand, nameOfAll, overload, playerOf } from '../declare.ts';
import { BAD_COMMAND } from '../issuer.ts';
import { quoted } from '../syntax/reader.ts';

/** In blocks, at a volume of up to 1. */
const EARSHOT = 16;

interface Playing {
  readonly sound: string;
  readonly source?: (typeof SOUND_SOURCES)[number] | undefined;
  readonly targets: readonly Player[] | undefined;
  readonly pos: Location | undefined;
  readonly volume: number | undefined;
  readonly pitch: number | undefined;
  readonly minVolume: number | undefined;
}

export function playSoundCommand(roster: Roster): TypedCommand {
  function play({ sound: name, source, targets, pos, volume = 1, pitch = 1, minVolume = 0 }: Playing, call: TypedCall) {
    const key = keyOf(soundOf(name));
    if (!isIdentifier(key)) throw new TaskError(`${quoted(name)} is not the name of a sound`, BAD_COMMAND);
    const hearers = (targets ?? [playerOf(call, roster)]).filter(({ location, session }) => {
      // Without a source the line is Bedrock's, where a sound with no place plays at each target.
      const at = pos ?? (source ? call.origin : location);
      const heard = heardAt(location, at, volume, minVolume);
      const sound = heard && { key, pitch, source: SOUND_SOURCES.indexOf(source ?? 'master'), ...heard };
      if (sound) session.send({ kind: 'sound', sound });
      return sound !== undefined;
    });
    if (hearers.length === 0) throw new TaskError('The sound is too far away to be heard');
    call.report(`Played sound ${key} to ${nameOfAll(hearers)}`);
  }

  const sound = { type: 'key' } as const;
  const rest = {
    targets: { type: 'players', optional: true },
    pos: { type: 'position', optional: true },
    volume: { type: 'number', min: 0, optional: true },
    pitch: { type: 'number', min: 0, optional: true },
    minVolume: { type: 'number', min: 0, max: 1, optional: true },
  } as const;
  return gameCommand('playsound', 'op', 'Plays a sound to players.', [
    overload('', { sound, source: { type: 'choice', choices: SOUND_SOURCES }, ...rest }, play),
    overload('', { sound, ...rest }, play),
  ]);
}

/** Out of earshot, a sound with a `minVolume` plays two blocks from the ear, in its direction. */
function heardAt(
  ear: Location,
  at: Location,
  volume: number,
  minVolume: number,
): Pick<Sound, 'at' | 'volume'> | undefined {
  if (ear.world !== at.world) return undefined;
  const distance = Math.hypot(at.x - ear.x, at.y - ear.y, at.z - ear.z);
  if (distance <= EARSHOT * Math.max(1, volume)) return { at, volume };
  if (minVolume === 0) return undefined;
  const toward = (axis: 'x' | 'y' | 'z'): number => ear[axis] + (2 * (at[axis] - ear[axis])) / distance;
  return { at: { x: toward('x'), y: toward('y'), z: toward('z') }, volume: minVolume };
}
