import type { Vector3 } from '../handles.ts';

export type PropertyValue = boolean | number | string | Vector3;

/** A script's dynamic properties. A holder is `world`, or the UUID of an entity. */
export interface PropertyRequests {
  getProperty(holder: string, id: string): PropertyValue | undefined;
  /** Sets all or none. Null removes. */
  setProperties(holder: string, values: readonly (readonly [id: string, value: PropertyValue | null])[]): void;
  propertyIds(holder: string): string[];
  propertyBytes(holder: string): number;
  clearProperties(holder: string): void;
}
