import { blockExports } from './blocks/index.ts';
import * as errors from './describe/errors.ts';
import type { Exports } from './describe/module.ts';
import { entityExports } from './entities/index.ts';
import { formExports } from './forms/index.ts';
import { itemExports } from './items/index.ts';
import { scoreboardExports } from './scoreboard/index.ts';
import { signalExports } from './signals/index.ts';
import { systemExports } from './system/system.ts';
import { worldExports } from './world/index.ts';

const server: readonly Exports[] = [
  { errors: { ...errors } },
  systemExports,
  worldExports,
  blockExports,
  entityExports,
  itemExports,
  scoreboardExports,
  signalExports,
];

/** The whole description: what a script can import, by the module's name. */
export const MODULES: Readonly<Record<string, readonly Exports[]>> = {
  '@minecraft/server': server,
  '@minecraft/server-ui': [formExports],
  '@yeow/script-api': [...server, formExports],
};
