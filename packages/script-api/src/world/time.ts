import { ArgumentOutOfBoundsError } from '../describe/errors.ts';
import { type Members, membersOf } from '../describe/facade.ts';
import { enumeration, type Handle, integer, nothing, type ValueOf } from '../describe/types.ts';
import { task, tasks } from '../run/link.ts';
import { loadedWorlds, mainWorld } from './dimension-ids.ts';

export const TICKS_PER_DAY = 24_000;

export const timeOfDay = enumeration('TimeOfDay', {
  Day: 1000,
  Noon: 6000,
  Sunset: 12_000,
  Night: 13_000,
  Midnight: 18_000,
  Sunrise: 23_000,
});

export const moonPhase = enumeration('MoonPhase', {
  FullMoon: 0,
  WaningGibbous: 1,
  FirstQuarter: 2,
  WaningCrescent: 3,
  NewMoon: 4,
  WaxingCrescent: 5,
  LastQuarter: 6,
  WaxingGibbous: 7,
});
export const MOON_PHASES = Object.keys(moonPhase.members).length;

const absoluteTime = (): number => task('world.getFullTime', { world: mainWorld() });
const day = (): number => Math.floor(absoluteTime() / TICKS_PER_DAY);

/** Bedrock has one clock for all its dimensions. */
function setEverywhere(type: 'world.setTime' | 'world.setFullTime', value: number): void {
  tasks(...loadedWorlds().map((world) => [type, { world, value }] as const));
}

const { method, action } = membersOf<Handle>();

export const timeMembers: Members<Handle> = {
  getTimeOfDay: method("The main world's, in ticks from 0 to 23999.", {}, integer, () =>
    task('world.getTime', { world: mainWorld() }),
  ),
  getAbsoluteTime: method('The time of day, plus 24000 for each day so far.', {}, integer, absoluteTime),
  getDay: method('How many days have passed.', {}, integer, day),
  getMoonPhase: method('That of this day.', {}, moonPhase, () => (day() % MOON_PHASES) as ValueOf<typeof moonPhase>),
  setTimeOfDay: action('Sets it in every loaded world.', { timeOfDay: integer }, nothing, (_, { timeOfDay }) => {
    if (timeOfDay < 0 || timeOfDay > TICKS_PER_DAY) {
      throw new ArgumentOutOfBoundsError(`timeOfDay must be from 0 to ${TICKS_PER_DAY}, not ${timeOfDay}.`);
    }
    setEverywhere('world.setTime', timeOfDay);
  }),
  setAbsoluteTime: action('Sets it in every loaded world.', { absoluteTime: integer }, nothing, (_, args) =>
    setEverywhere('world.setFullTime', args.absoluteTime),
  ),
};
