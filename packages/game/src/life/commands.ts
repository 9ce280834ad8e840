import { TaskError, type TypedCall, type TypedCommand } from '@yeow/catalogue';
import { andThen, type Eventually } from '../actions/eventually.ts';
import { gameCommand, nameOfAll, overload, playerOf } from '../commands/declare.ts';
import { gather } from '../commands/gather.ts';
import { isLiving, type Subject } from '../entities/index.ts';
import type { Roster } from '../players/roster.ts';
import { PLAYER_ENTITY } from '../players/subject.ts';
import { onOneLine } from '../text/index.ts';
import { costOf, MAX_EXPERIENCE, pointsOf, withLevels } from './experience.ts';
import type { Life } from './life.ts';

interface Parts {
  readonly life: Life;
  readonly roster: Roster;
}

const anyTargets = { type: 'players', optional: true } as const;

export const lifeCommands = (parts: Parts): TypedCommand[] => [
  killCommand(parts),
  spawnPointCommand(parts),
  experienceCommand(parts),
];

function killCommand({ life, roster }: Parts): TypedCommand {
  function kill(subject: Subject, { cause }: TypedCall): Eventually<Subject[]> {
    const { entity } = subject;
    if (!isLiving(entity)) subject.remove();
    const death = !isLiving(entity) || life.deaths.kill(entity, { type: 'generic_kill', caller: cause });
    return andThen(death, (hasDied) => (hasDied ? [subject] : []));
  }

  return gameCommand('kill', 'op', 'Kills the living, and removes other entities.', [
    overload('', { targets: { type: 'entities', optional: true } }, ({ targets }, call) => {
      // One at a time, as what a death drops may push another target out of the world.
      const deaths = (targets ?? [playerOf(call, roster).uuid]).map((uuid) => {
        const subject = call.scene.subjects.find(uuid);
        return subject ? kill(subject, call) : [];
      });
      return andThen(gather(deaths), (killed) => {
        if (killed.length === 0) throw new TaskError('Nobody was killed: they were dead, or the death was cancelled');
        const arePlayers = killed.every(({ type }) => type === PLAYER_ENTITY);
        call.report(`Killed ${onOneLine(nameOfAll(killed, arePlayers ? 'players' : 'entities'))}`);
      });
    }),
  ]);
}

function spawnPointCommand({ life, roster }: Parts): TypedCommand {
  const args = {
    targets: anyTargets,
    pos: { type: 'blockPosition', optional: true },
    rotation: { type: 'rotation', optional: true },
  } as const;
  return gameCommand('spawnpoint', 'op', 'Sets where players respawn.', [
    overload('', args, ({ targets, pos, rotation }, call) => {
      const players = targets ?? [playerOf(call, roster)];
      const at = pos ?? call.origin;
      const [x, y, z] = [Math.floor(at.x), Math.floor(at.y), Math.floor(at.z)];
      const location = { world: at.world, x: x + 0.5, y, z: z + 0.5, yaw: 0, pitch: 0, ...rotation };
      for (const player of players) life.respawns.setPoint(player, { location, isForced: true });
      call.report(`Set spawn point to ${x}, ${y}, ${z} in ${at.world} for ${nameOfAll(players)}`);
    }),
  ]);
}

function experienceCommand({ life: { levels } }: Parts): TypedCommand {
  const unit = { type: 'choice', choices: ['levels', 'points'] } as const;
  const change = (min: number) =>
    ({
      targets: { type: 'players' },
      amount: { type: 'integer', min, max: MAX_EXPERIENCE },
      unit: { ...unit, optional: true },
    }) as const;
  const command = gameCommand('experience', 'op', "Changes or shows players' experience.", [
    overload('add', change(-MAX_EXPERIENCE - 1), ({ targets, amount, unit = 'points' }, call) => {
      for (const player of targets) {
        if (unit === 'points') levels.awardPoints(player, amount, call.cause);
        else levels.set(player, withLevels(player.experience, amount), call.cause);
      }
      call.report(`Gave ${amount} experience ${unit} to ${nameOfAll(targets)}`);
    }),
    overload('set', change(0), ({ targets, amount, unit = 'points' }, call) => {
      const able = targets.filter(({ experience }) => unit === 'levels' || amount < costOf(experience.level));
      if (able.length === 0) throw new TaskError("Those are more points than the player's current level holds");
      for (const player of able) {
        const { experience } = player;
        const changed = unit === 'levels' ? { level: amount } : { progress: amount / costOf(experience.level) };
        levels.set(player, { ...experience, ...changed }, call.cause);
      }
      call.report(`Set ${amount} experience ${unit} on ${nameOfAll(able)}`);
    }),
    overload('query', { target: { type: 'player' }, unit }, ({ target: { name, experience }, unit }, call) => {
      const amount = unit === 'levels' ? experience.level : Math.floor(pointsOf(experience));
      call.reply(`${name} has ${amount} experience ${unit}`);
    }),
  ]);
  return { ...command, aliases: ['xp'] };
}
