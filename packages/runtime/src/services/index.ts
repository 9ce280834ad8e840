import type { OpenFacility } from '../plugins/facility.ts';

export function serviceFacility(): OpenFacility {
  return () => ({ routes: [], withdraw() {}, async close() {} });
}
