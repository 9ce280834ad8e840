import type { GameTasks } from '@yeow/catalogue';
import { andThen } from '../actions/eventually.ts';
import type { Immediacy } from '../actions/immediacy.ts';
import { patched } from '../players/locations.ts';
import type { Roster } from '../players/roster.ts';
import type { Worlds } from '../worlds/worlds.ts';
import type { Life } from './life.ts';

interface Parts {
  readonly roster: Roster;
  readonly worlds: Worlds;
  readonly life: Life;
  readonly immediacy: Immediacy;
}

export const lifeTasks = ({ roster, worlds, life, immediacy }: Parts) =>
  ({
    'player.getHealth': ({ uuid }) => roster.get(uuid).vitals.health,
    'player.setHealth': ({ uuid, value }, caller) => life.setHealth(roster.get(uuid), value, caller),
    'player.getFood': ({ uuid }) => roster.get(uuid).vitals.food,
    'player.setFood': ({ uuid, value }) => life.setFood(roster.get(uuid), value),
    'player.getSaturation': ({ uuid }) => roster.get(uuid).vitals.saturation,

    'player.respawn': ({ uuid }, caller) => immediacy.unheld(life.forceRespawn(roster.get(uuid), caller)),
    'player.getBedLocation': ({ uuid }) => andThen(life.respawns.locate(roster.get(uuid)), (spot) => spot ?? null),
    'player.setBedLocation': ({ uuid, location: patch }) => {
      const player = roster.get(uuid);
      const location = patch && patched(player.location, patch, worlds.get(patch.world ?? player.world.name));
      life.respawns.setPoint(player, location ? { location, isForced: true } : undefined);
    },

    'player.getExp': ({ uuid }) => roster.get(uuid).experience.progress,
    'player.setExp': ({ uuid, value }) => {
      const player = roster.get(uuid);
      life.levels.set(player, { ...player.experience, progress: value });
    },
    'player.getLevel': ({ uuid }) => roster.get(uuid).experience.level,
    'player.setLevel': ({ uuid, value }, caller) => {
      const player = roster.get(uuid);
      life.levels.set(player, { ...player.experience, level: value }, caller);
    },
    'player.getTotalExperience': ({ uuid }) => roster.get(uuid).experience.total,
    'player.giveExp': ({ uuid, amount }, caller) => life.levels.givePoints(roster.get(uuid), amount, caller),
  }) satisfies Partial<GameTasks>;
