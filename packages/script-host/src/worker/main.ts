/** The entry point of a run's worker. */
import { setImmediate } from 'node:timers/promises';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { LogChannel, SourceMap, systemTimers } from '@yeow/sandbox/realm';
import type { Bridge } from '@yeow/script-api';
import { Leave } from '../link/leave.ts';
import type { Level, Notice, WorkerData } from '../link/protocol.ts';
import { MemoryLimit } from './memory.ts';
import { Realm } from './realm.ts';
import { reportRejections } from './rejections.ts';
import { Turns } from './turns.ts';

/** A collection goes on in the event loop, and a resting script's work waits for it. */
const COLLECTION_STEP_MS = 1;

const data: WorkerData = workerData;
const { program, api, limits } = data;
const port = parentPort as MessagePort;
const post = (notice: Notice): void => port.postMessage(notice);

const turns = new Turns(data);
SourceMap.loadDecoder();
const sourceMap = new SourceMap(program.sourceMap);
// Within a unit, a line takes its place among the lines of the game and of other scripts.
const send = ({ level, message }: { level: Level; message: string }): void =>
  turns.isInUnit ? turns.tell('log', level, message) : post({ kind: 'log', level, message });
const log = new LogChannel(program.id, systemTimers, send, sourceMap);
const bridge: Bridge = {
  ask: (request) => turns.ask(request),
  log: (level, message) => log.write(level, `[${program.id}] ${message}`),
};

async function serve(realm: Realm): Promise<void> {
  let isSpent = false;
  const leave = new Leave(data.leave);
  const memory = new MemoryLimit(limits.memoryMb, leave, (usedMb) => {
    if (!isSpent) post({ kind: 'memory', usedMb });
    isSpent = true;
  });
  reportRejections(realm);
  // The main thread's one message says to finish. By the time that it is read, all has been logged.
  port.once('message', () => process.exit());
  post({ kind: 'ready' });
  for (let isBusy = false; ; ) {
    await setImmediate();
    if (isSpent) {
      if (turns.awaitOffer()) turns.resign();
    } else if (isBusy || turns.awaitOffer(leave.isTaken ? COLLECTION_STEP_MS : undefined)) {
      // A busy script waits for its next turn under the watchdog, whose start then costs the tick nothing.
      isBusy = turns.work(realm);
      memory.check();
    }
  }
}

function compile(): Realm | undefined {
  try {
    return new Realm(program.code, api, bridge, limits.memoryMb, (text) => sourceMap.apply(text));
  } catch (error) {
    post({ kind: 'unfit', mistake: sourceMap.apply(withPlace(error as Error)) });
    return undefined;
  }
}

/** Node starts a syntax error's stack with the file and line, then that line of the code, then carets under it. */
function withPlace(error: Error): string {
  const [, line, indent] = /^(main\.js:\d+)\n.*\n(\s*)\^/.exec(error.stack ?? '') ?? [];
  return line ? `${line}:${(indent?.length ?? 0) + 1}: ${error.message}` : `${error}`;
}

const realm = compile();
if (realm) {
  serve(realm).catch((error) => {
    // A fault of ours. As a rejection, it would be taken for the script's.
    process.nextTick(() => {
      throw error;
    });
  });
}
