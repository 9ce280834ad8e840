import { TaskError, type TypedCall, type TypedCommand } from '@yeow/catalogue';
import { GAME_RULES } from '@yeow/storage';
import { DAY_TICKS } from '../../level/day.ts';
import type { Worlds } from '../../worlds/worlds.ts';
import { gameCommand, overload } from '../declare.ts';
import { quoted } from '../syntax/reader.ts';
import { worldHolding } from './blocks.ts';

const TIMES = { day: 1000, noon: 6000, night: 13_000, midnight: 18_000 };
const WEATHERS = { clear: 'clear', rain: 'rain', thunder: 'rain & thunder' };
const DIFFICULTIES = { peaceful: 'Peaceful', easy: 'Easy', normal: 'Normal', hard: 'Hard' };

const oneOf = <Word extends string>(table: Record<Word, unknown>) =>
  ({ type: 'choice', choices: Object.keys(table) as Word[] }) as const;

const levelOf = (worlds: Worlds, { origin }: TypedCall) => worlds.get(origin.world).level;

export function timeCommand(worlds: Worlds): TypedCommand {
  const set = (ticks: number, call: TypedCall) => {
    levelOf(worlds, call).day.setDayTicks(ticks);
    call.report(`Set the time to ${ticks}`);
  };
  const time = { type: 'duration' } as const;
  return gameCommand('time', 'op', "Changes or shows the world's time.", [
    overload('set', { name: oneOf(TIMES) }, ({ name }, call) => set(TIMES[name], call)),
    overload('set', { time }, (args, call) => set(args.time, call)),
    overload('add', { time }, (args, call) => {
      const { day } = levelOf(worlds, call);
      day.setDayTicks(day.dayTicks + args.time);
      call.report(`Set the time to ${day.timeOfDay}`);
    }),
    overload('query', { what: { type: 'choice', choices: ['daytime', 'gametime', 'day'] } }, ({ what }, call) => {
      const { timeOfDay, ageTicks, dayTicks } = levelOf(worlds, call).day;
      const answers = { daytime: timeOfDay, gametime: ageTicks, day: Math.floor(dayTicks / DAY_TICKS) };
      call.reply(`The time is ${answers[what]}`);
    }),
  ]);
}

export function weatherCommand(worlds: Worlds): TypedCommand {
  const args = { kind: oneOf(WEATHERS), duration: { type: 'duration', min: 1, optional: true } } as const;
  return gameCommand('weather', 'op', "Sets the world's weather.", [
    overload('', args, ({ kind, duration }, call) => {
      const { sky } = levelOf(worlds, call);
      sky.setRain(kind !== 'clear', duration);
      sky.setThunder(kind === 'thunder', duration);
      call.report(`Set the weather to ${WEATHERS[kind]}`);
    }),
  ]);
}

export function gameRuleCommand(worlds: Worlds): TypedCommand {
  function run(rule: string, value: string | number | boolean | undefined, call: TypedCall): void {
    const { rules } = levelOf(worlds, call);
    if (rules.get(rule) === undefined) throw new TaskError(`Unknown game rule ${quoted(rule)}`);
    if (value === undefined) {
      call.reply(`Gamerule ${rule} is currently set to: ${rules.get(rule)}`);
      return;
    }
    rules.set(rule, value);
    call.report(`Gamerule ${rule} is now set to: ${rules.get(rule)}`);
  }

  return gameCommand('gamerule', 'op', "Sets or shows one of the world's game rules.", [
    // The names of earlier versions work too, but are not suggested.
    overload('', { rule: { type: 'word' }, value: { type: 'word', optional: true } }, ({ rule, value }, call) =>
      run(rule, value, call),
    ),
    ...GAME_RULES.map(({ key, bounds }) =>
      overload(key, { value: { type: bounds ? 'integer' : 'boolean', ...bounds, optional: true } }, ({ value }, call) =>
        run(key, value, call),
      ),
    ),
  ]);
}

export function difficultyCommand(worlds: Worlds): TypedCommand {
  return gameCommand('difficulty', 'op', "Sets or shows the world's difficulty.", [
    overload('', { difficulty: { ...oneOf(DIFFICULTIES), optional: true } }, ({ difficulty }, call) => {
      const level = levelOf(worlds, call);
      const title = DIFFICULTIES[difficulty ?? level.difficulty];
      if (difficulty === undefined) return call.reply(`The difficulty is ${title}`);
      if (difficulty === level.difficulty) {
        throw new TaskError(`The difficulty did not change; it is already set to ${title}`);
      }
      level.difficulty = difficulty;
      return call.report(`The difficulty has been set to ${title}`);
    }),
  ]);
}

export function setWorldSpawnCommand(worlds: Worlds): TypedCommand {
  const args = {
    pos: { type: 'blockPosition', optional: true },
    rotation: { type: 'rotation', optional: true },
  } as const;
  return gameCommand('setworldspawn', 'op', "Sets the world's spawn.", [
    overload('', args, ({ pos, rotation: { yaw, pitch } = { yaw: 0, pitch: 0 } }, call) => {
      const at = pos ?? call.origin;
      const [x, y, z] = [Math.floor(at.x), Math.floor(at.y), Math.floor(at.z)];
      const world = worldHolding(worlds, { ...at, y });
      world.level.spawn = { x, y, z, yaw, pitch };
      const angles = `${yaw.toFixed(1)}, ${pitch.toFixed(1)}`;
      call.report(`Set the world spawn point to ${x}, ${y}, ${z} [${angles}] in ${world.name}`);
    }),
  ]);
}
