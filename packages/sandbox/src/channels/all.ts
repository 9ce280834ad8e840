import { openAssets } from './assets/index.ts';
import type { OpenChannel } from './channel.ts';
import { openConfig } from './config/index.ts';
import { openDebug } from './debug.ts';
import { openEnv } from './env.ts';
import { openFs } from './fs/index.ts';
import { openHttp } from './http/index.ts';
import { openService } from './service/index.ts';
import { openUtil } from './util/index.ts';
import { openWorker } from './worker/index.ts';

/** Every channel but `task` and `timer`, which call back in ways of their own. */
export const channels: Readonly<Record<string, OpenChannel>> = {
  log: ({ log }) => log,
  env: openEnv,
  // The end of unloading is known from the hooks' promises, and `gc-collect` names ids that are still in use.
  lifecycle: () => ({ serve: () => null }),
  debug: openDebug,
  fs: openFs,
  assets: openAssets,
  config: openConfig,
  http: openHttp,
  util: openUtil,
  service: openService,
  worker: openWorker,
};
