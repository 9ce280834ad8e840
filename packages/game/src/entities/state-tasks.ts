import type { GameTasks } from '@yeow/catalogue';
import type { Conditions } from './conditions.ts';
import type { Rides } from './rides.ts';
import type { Subjects } from './subjects.ts';

interface Parts {
  readonly subjects: Subjects;
  readonly conditions: Conditions;
  readonly rides: Rides;
}

type Flag = 'isGlowing' | 'isInvulnerable' | 'isSilent' | 'hasGravity';

export function entityStateTasks({ subjects, conditions, rides }: Parts) {
  const conditionOf = (uuid: string) => subjects.entity(uuid).condition;

  function set(uuid: string, changes: Partial<Record<Flag, boolean>> | { ticksLived: number }): void {
    const entity = subjects.entity(uuid);
    Object.assign(entity.condition, changes);
    conditions.changed(entity);
  }

  return {
    'entity.isGlowing': ({ uuid }) => conditionOf(uuid).isGlowing,
    'entity.setGlowing': ({ uuid, value }) => set(uuid, { isGlowing: value }),
    'entity.isInvulnerable': ({ uuid }) => conditionOf(uuid).isInvulnerable,
    'entity.setInvulnerable': ({ uuid, value }) => set(uuid, { isInvulnerable: value }),
    'entity.isSilent': ({ uuid }) => conditionOf(uuid).isSilent,
    'entity.setSilent': ({ uuid, value }) => set(uuid, { isSilent: value }),
    'entity.hasGravity': ({ uuid }) => conditionOf(uuid).hasGravity,
    'entity.setGravity': ({ uuid, value }) => set(uuid, { hasGravity: value }),
    'entity.getFireTicks': ({ uuid }) => conditionOf(uuid).fireTicks,
    'entity.setFireTicks': ({ uuid, value }) => conditions.setFireTicks(subjects.entity(uuid), value),
    'entity.getTicksLived': ({ uuid }) => conditionOf(uuid).ticksLived,
    'entity.setTicksLived': ({ uuid, value }) => set(uuid, { ticksLived: value }),

    'entity.getPassengers': ({ uuid }) => conditionOf(uuid).passengers.map((passenger) => passenger.uuid),
    'entity.getVehicle': ({ uuid }) => conditionOf(uuid).vehicle?.uuid ?? null,
    'entity.addPassenger': ({ uuid, passenger }, caller) =>
      rides.mount(subjects.entity(passenger), subjects.entity(uuid), caller),
    'entity.removePassenger': ({ uuid, passenger }) => {
      const rider = subjects.entity(passenger);
      return rider.condition.vehicle === subjects.entity(uuid) && rides.dismount(rider);
    },
  } satisfies Partial<GameTasks>;
}
