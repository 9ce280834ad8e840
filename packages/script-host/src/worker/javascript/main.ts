/** The entry point of a JavaScript run's worker. */
import { workerData } from 'node:worker_threads';
import { SourceMap, seededRandom, steadyClock } from '@yeow/sandbox/realm';
import type { Bridge } from '@yeow/script-api';
import type { WorkerData } from '../../link/protocol.ts';
import type { JavaScriptProgram } from '../../program.ts';
import { serve } from '../serve.ts';
import { Realm } from './realm.ts';
import { reportRejections } from './rejections.ts';

const data: WorkerData<JavaScriptProgram> = workerData;
const { program, api, limits } = data;

SourceMap.loadDecoder();
const sourceMap = new SourceMap(program.sourceMap);

async function compile(bridge: Bridge): Promise<Realm | string> {
  try {
    const realm = new Realm(program.code, api, bridge, limits.memoryMb, (text) => sourceMap.apply(text));
    const { simulation } = limits;
    if (simulation) realm.simulate(steadyClock(simulation), seededRandom(`${simulation.seed} ${program.id}`));
    reportRejections(realm);
    return realm;
  } catch (error) {
    return sourceMap.apply(withPlace(error as Error));
  }
}

/** Node starts a syntax error's stack with the file and line, then that line of the code, then carets under it. */
function withPlace(error: Error): string {
  const [, line, indent] = /^(main\.js:\d+)\n.*\n(\s*)\^/.exec(error.stack ?? '') ?? [];
  return line ? `${line}:${(indent?.length ?? 0) + 1}: ${error.message}` : `${error}`;
}

serve(data, compile, sourceMap);
