import { InvalidStateError } from '../describe/errors.ts';
import { facade, membersOf } from '../describe/facade.ts';
import { boolean, enumeration, instance, integer, iterator, list, nothing } from '../describe/types.ts';
import { type Vector3, vector3 } from '../handles.ts';
import { AXES, type Box, boxAround, byAxis, floored, holds, placesIn, spanOf, volumeOf } from './box.ts';

export interface BoxHandle {
  readonly facade: 'BlockVolume';
  from: Vector3;
  to: Vector3;
}

export interface ListHandle {
  readonly facade: 'ListBlockVolume';
  /** By `keyOf`. */
  readonly places: Map<string, Vector3>;
}

export type VolumeHandle = BoxHandle | ListHandle;

export const anyVolume = instance<VolumeHandle>('BlockVolumeBase');
export const listVolume = instance<ListHandle>('ListBlockVolume');
const boxVolume = instance<BoxHandle>('BlockVolume');

const keyOf = ({ x, y, z }: Vector3): string => `${x} ${y} ${z}`;

/** `find` is not called unless the script looks, and most never look at what a fill has changed. */
export function listOf(find: () => Iterable<Vector3>): ListHandle {
  let places: ListHandle['places'] | undefined;
  return {
    facade: 'ListBlockVolume',
    get places() {
      places ??= new Map(Array.from(find(), (place) => [keyOf(place), place]));
      return places;
    },
  };
}

export function boxOf(volume: VolumeHandle): Box {
  if (volume.facade === 'BlockVolume') return boxAround([volume.from, volume.to]);
  if (volume.places.size === 0) throw new InvalidStateError('The volume is empty, so it has no bounds.');
  return boxAround([...volume.places.values()]);
}

export const capacityOf = (volume: VolumeHandle): number =>
  volume.facade === 'BlockVolume' ? volumeOf(boxOf(volume)) : volume.places.size;

const placesOf = (volume: VolumeHandle): IteratorObject<Vector3> =>
  volume.facade === 'BlockVolume' ? placesIn(boxOf(volume)) : volume.places.values();

function add({ places }: ListHandle, locations: readonly Vector3[]): void {
  for (const place of locations.map(floored)) places.set(keyOf(place), place);
}

function translate(volume: VolumeHandle, delta: Vector3): void {
  const moved = (place: Vector3): Vector3 => byAxis((axis) => Math.floor(place[axis] + delta[axis]));
  if (volume.facade === 'BlockVolume') {
    [volume.from, volume.to] = [moved(volume.from), moved(volume.to)];
    return;
  }
  const places = Array.from(volume.places.values(), moved);
  volume.places.clear();
  add(volume, places);
}

const any = membersOf<VolumeHandle>();

export const BlockVolumeBase = facade<VolumeHandle>({
  name: 'BlockVolumeBase',
  doc: 'A set of places, in no dimension.',
  members: {
    getBlockLocationIterator: any.method('Goes through its places.', {}, iterator(vector3), placesOf),
    getCapacity: any.method('How many places it has.', {}, integer, capacityOf),
    getMin: any.method('The lowest corner of its bounds.', {}, vector3, (self) => boxOf(self).min),
    getMax: any.method('The highest corner of its bounds.', {}, vector3, (self) => boxOf(self).max),
    getSpan: any.method('The size of its bounds, in blocks.', {}, vector3, (self) => spanOf(boxOf(self))),
    isInside: any.method('Whether it has the block at a location.', { location: vector3 }, boolean, (self, args) => {
      const place = floored(args.location);
      return self.facade === 'BlockVolume' ? holds(boxOf(self), place) : self.places.has(keyOf(place));
    }),
    translate: any.method('Moves it.', { delta: vector3 }, nothing, (self, { delta }) => translate(self, delta)),
  },
  lacks: 'getClosest getFarthest',
});

export const intersection = enumeration('BlockVolumeIntersection', { Disjoint: 0, Contains: 1, Intersects: 2 });

function intersect(own: Box, other: Box) {
  const { Disjoint, Contains, Intersects } = intersection.members;
  if (holds(own, other.min) && holds(own, other.max)) return Contains;
  return AXES.some((axis) => other.min[axis] > own.max[axis] || other.max[axis] < own.min[axis])
    ? Disjoint
    : Intersects;
}

const box = membersOf<BoxHandle>();
const { method: constructs } = membersOf<undefined>();

const corner = (name: 'from' | 'to') =>
  box.property(
    'A corner.',
    vector3,
    (self) => self[name],
    (self, value) => {
      self[name] = floored(value);
    },
  );

export const BlockVolume = facade<BoxHandle>({
  name: 'BlockVolume',
  doc: 'The box between two corners, both included.',
  extends: BlockVolumeBase,
  create: constructs('Takes any two opposite corners.', { from: vector3, to: vector3 }, boxVolume, (_, args) => ({
    facade: 'BlockVolume' as const,
    from: floored(args.from),
    to: floored(args.to),
  })),
  members: {
    from: corner('from'),
    to: corner('to'),
    intersects: box.method('How the other lies to this one.', { other: boxVolume }, intersection, (self, { other }) =>
      intersect(boxOf(self), boxOf(other)),
    ),
  },
  lacks: 'doesLocationTouchFaces doesVolumeTouchFaces',
});

const listed = membersOf<ListHandle>();
const locations = { locations: list(vector3) };

export const ListBlockVolume = facade<ListHandle>({
  name: 'ListBlockVolume',
  doc: 'Any set of places.',
  extends: BlockVolumeBase,
  create: constructs('Starts with these.', locations, listVolume, (_, args) =>
    listOf(() => args.locations.map(floored)),
  ),
  members: {
    add: listed.method('Adds those that it lacks.', locations, nothing, (self, args) => add(self, args.locations)),
    remove: listed.method('Removes those that it has.', locations, nothing, ({ places }, args) => {
      for (const location of args.locations) places.delete(keyOf(floored(location)));
    }),
  },
});
