export interface Vitals {
  /** 0 from a death until the respawn. */
  readonly health: number;
  readonly food: number;
  readonly saturation: number;
}

export const FRESH_VITALS: Vitals = { health: 20, food: 20, saturation: 5 };
