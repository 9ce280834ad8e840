import type { OpenFacility } from '../plugins/facility.ts';

export function workerFacility(): OpenFacility {
  return () => ({ routes: [], withdraw() {}, async close() {} });
}
