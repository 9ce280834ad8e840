import { type LocationPatch, TaskError, type TypedCall, type TypedCommand } from '@yeow/catalogue';
import { andThen, type Eventually } from '../../actions/eventually.ts';
import type { AnyEntity, Subjects } from '../../entities/index.ts';
import type { Movement } from '../../players/movement.ts';
import type { Roster } from '../../players/roster.ts';
import type { Worlds } from '../../worlds/worlds.ts';
import { gameCommand, keyword, overload, playerOf } from '../declare.ts';
import { gather } from '../gather.ts';

const EYE_HEIGHT = 1.62;

type Point = { readonly x: number; readonly y: number; readonly z: number };

interface Parts {
  readonly movement: Movement;
  readonly roster: Roster;
  readonly subjects: Subjects;
  readonly worlds: Worlds;
}

function facing(from: Point, to: Point): { yaw: number; pitch: number } {
  const [dx, dy, dz] = [to.x - from.x, to.y - from.y, to.z - from.z];
  // Adding zero turns -0 into 0.
  const degrees = (radians: number) => (radians * 180) / Math.PI + 0;
  return { yaw: degrees(Math.atan2(-dx, dz)), pitch: degrees(Math.atan2(-dy, Math.hypot(dx, dz))) };
}

/** A position has the sender's facing, but those who are sent there keep their own. */
const spot = ({ x, y, z, world }: LocationPatch): LocationPatch => ({ x, y, z, world });

export function teleportCommands({ movement, roster, worlds, subjects }: Parts): TypedCommand[] {
  /** Without `targets`, the sender goes. */
  function send(call: TypedCall, targets: readonly string[] | undefined, to: LocationPatch, name?: string) {
    const inWorld = to.world === call.origin.world ? '' : ` in ${to.world}`;
    const place = name ?? `${[to.x, to.y, to.z].map((value) => value.toFixed(6)).join(', ')}${inWorld}`;
    const trips = (targets ?? [playerOf(call, roster).uuid]).map((uuid): Eventually<AnyEntity[]> => {
      // A listener of an earlier trip may have removed it.
      const entity = subjects.findEntity(uuid);
      if (!entity) return [];
      const trip =
        entity.kind === 'player'
          ? movement.teleport(entity, to, 'COMMAND', call.cause)
          : subjects.of(entity).teleport(to, call.cause);
      return andThen(trip, (isDone) => (isDone ? [entity] : []));
    });
    return andThen(gather(trips), ([first, ...others]) => {
      if (!first) throw new TaskError('Nobody was teleported: the teleport was cancelled');
      call.report(`Teleported ${others.length > 0 ? `${others.length + 1} entities` : first.name} to ${place}`);
    });
  }

  const targets = { type: 'entities' } as const;
  const location = { type: 'position' } as const;
  const destination = { type: 'player' } as const;
  const rotation = { type: 'rotation', optional: true } as const;
  const anchor = { type: 'choice', choices: ['eyes', 'feet'], optional: true } as const;
  const inWorld = { in: keyword('in'), world: { type: 'world' } } as const;
  const looking = { targets, location, facing: keyword('facing') };
  const overloads = [
    overload('', { destination }, ({ destination: to }, call) => send(call, undefined, to.location, to.name)),
    overload('', { location }, (args, call) => send(call, undefined, spot(args.location))),
    overload('', { targets, destination }, ({ targets, destination: to }, call) =>
      send(call, targets, to.location, to.name),
    ),
    overload('', { targets, location, rotation }, (args, call) =>
      send(call, args.targets, { ...spot(args.location), ...args.rotation }),
    ),
    overload('', { ...looking, facingLocation: location }, (args, call) =>
      send(call, args.targets, { ...args.location, ...facing(args.location, args.facingLocation) }),
    ),
    overload('', { ...looking, entity: keyword('entity'), facingEntity: destination, anchor }, (args, call) => {
      const feet = args.facingEntity.location;
      const seen = args.anchor === 'eyes' ? { ...feet, y: feet.y + EYE_HEIGHT } : feet;
      return send(call, args.targets, { ...args.location, ...facing(args.location, seen) });
    }),
    overload('', inWorld, ({ world }, call) => send(call, undefined, worlds.get(world).spawn)),
    overload('', { location, ...inWorld }, (args, call) =>
      send(call, undefined, { ...spot(args.location), world: args.world }),
    ),
    overload('', { targets, ...inWorld }, (args, call) => send(call, args.targets, worlds.get(args.world).spawn)),
    overload('', { targets, location, ...inWorld, rotation }, (args, call) =>
      send(call, args.targets, { ...spot(args.location), world: args.world, ...args.rotation }),
    ),
  ];
  return ['teleport', 'tp'].map((name) => gameCommand(name, 'op', 'Teleports players and other entities.', overloads));
}
