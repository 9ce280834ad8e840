import type { GameTasks, HandlerResult } from '@yeow/catalogue';
import { GAME_RULES, type Terrain } from '@yeow/storage';
import type { Worlds } from '../worlds/worlds.ts';
import type { LevelState } from './level-state.ts';

export function levelTasks(worlds: Worlds) {
  const level = (world: string): LevelState => worlds.get(world).level;
  return {
    'world.getTime': ({ world }) => level(world).day.timeOfDay,
    'world.setTime': ({ world, value }) => level(world).day.setTimeOfDay(value),
    'world.getFullTime': ({ world }) => level(world).day.dayTicks,
    'world.setFullTime': ({ world, value }) => level(world).day.setDayTicks(value),
    'world.getStorm': ({ world }) => level(world).sky.weather.isRaining,
    'world.setStorm': ({ world, value }) => level(world).sky.setRain(value),
    'world.getThundering': ({ world }) => level(world).sky.weather.isThundering,
    'world.setThundering': ({ world, value }) => level(world).sky.setThunder(value),
    'world.getDifficulty': ({ world }) => level(world).difficulty,
    'world.setDifficulty': ({ world, value }) => {
      level(world).difficulty = value;
    },
    'world.getSpawnLocation': ({ world }) => ({ ...level(world).spawn }),
    'world.setSpawnLocation': ({ world: name, x, y, z, yaw, pitch }) => {
      const world = name ? worlds.get(name) : worlds.main;
      world.requireHeight(y);
      world.level.spawn = { x, y, z, yaw: yaw % 360, pitch: Math.max(-90, Math.min(90, pitch)) };
    },
    'world.getGameRule': ({ world, rule }) => level(world).rules.get(rule) ?? null,
    'world.setGameRule': ({ world, rule, value }) => void level(world).rules.set(rule, value),
    'world.getGameRules': ({ world }) => {
      level(world);
      return GAME_RULES.map(({ name }) => name);
    },
    'world.getSeed': ({ world }) => Number(level(world).seed),
    'world.getSeedText': ({ world }) => String(level(world).seed),
    'world.getEnvironment': ({ world }) => level(world).environment,
    'world.getWorldType': ({ world }) => worldTypeOf(level(world).terrain),

    'world.getBorder': ({ world }) => {
      const { targetSize, movingTicks, warningSeconds, ...same } = level(world).border.state;
      return { ...same, warningTime: warningSeconds };
    },
    'world.setBorderCenter': ({ world, x, z }) => level(world).border.change({ centerX: x, centerZ: z }),
    'world.setBorderSize': ({ world, size }) => level(world).border.resize(size, size, 0),
    'world.setBorderMoving': ({ world, from, to, seconds }) => level(world).border.resize(from, to, seconds * 20),
    'world.setBorderDamage': ({ world, amount, buffer }) => {
      const { border } = level(world);
      const { damageAmount, damageBuffer } = border.state;
      border.change({ damageAmount: amount ?? damageAmount, damageBuffer: buffer ?? damageBuffer });
    },
    'world.setBorderWarning': ({ world, distance, time }) => {
      const { border } = level(world);
      const { warningDistance, warningSeconds } = border.state;
      border.change({ warningDistance: distance ?? warningDistance, warningSeconds: time ?? warningSeconds });
    },
  } satisfies Partial<GameTasks>;
}

function worldTypeOf(terrain: Terrain): HandlerResult<'world.getWorldType'> {
  if (terrain.kind === 'foreign') return terrain.worldType ?? null;
  return terrain.kind === 'noise' ? 'NORMAL' : 'FLAT';
}
