import { join } from 'node:path';
import type { Log } from '@yeow/catalogue';
import type { AdmissionRecord, PhaseRecord, Recorder, UnitRecord } from '@yeow/scheduler';
import {
  admissionEvents,
  gapEvent,
  headerEvents,
  phaseEvents,
  type TraceEvent,
  trackEvent,
  unitEvent,
} from './trace-events.ts';
import { TraceFolder } from './trace-folder.ts';

const LIMITS = { fileBytes: 64 * 2 ** 20, keptFiles: 8, backlogBytes: 16 * 2 ** 20 };

/** Deep recording, as Trace Event JSON under `logs/`. It never waits for the disk, and never splits a tick. */
export class TraceFile implements Recorder, AsyncDisposable {
  readonly #log: Log;
  readonly #limits: typeof LIMITS;
  readonly #folder: TraceFolder;
  /** The runs whose track has been given its name in this file. */
  readonly #namedRuns = new Set<number>();
  #events: TraceEvent[] = [];
  #writes = Promise.resolve();
  #fileBytes = 0;
  #backlogBytes = 0;
  #droppedTicks = 0;
  #hasWarnedOfDrops = false;
  #hasFailed = false;
  #isClosed = false;

  constructor(serverDir: string, log: Log, limits: Partial<typeof LIMITS> = {}) {
    this.#log = log;
    this.#limits = { ...LIMITS, ...limits };
    this.#folder = new TraceFolder(join(serverDir, 'logs'), this.#limits.keptFiles);
    this.#beginFile();
  }

  unit(record: UnitRecord): void {
    if (!this.#namedRuns.has(record.run)) this.#events.push(trackEvent(record));
    this.#namedRuns.add(record.run);
    this.#events.push(unitEvent(record));
  }

  phase(record: PhaseRecord): void {
    this.#events.push(...phaseEvents(record));
  }

  admission(record: AdmissionRecord): void {
    this.#events.push(...admissionEvents(record));
    if (this.#isClosed || this.#hasFailed) this.#events = [];
    else if (this.#backlogBytes >= this.#limits.backlogBytes) this.#dropTick();
    else {
      if (this.#droppedTicks > 0) this.#events.push(gapEvent(record.atMs, this.#droppedTicks));
      this.#droppedTicks = 0;
      this.#flush();
      if (this.#fileBytes >= this.#limits.fileBytes) this.#beginFile();
    }
  }

  [Symbol.asyncDispose](): Promise<void> {
    if (this.#isClosed) return this.#writes;
    this.#isClosed = true;
    if (this.#events.length > 0) this.#flush();
    this.#queue(() => this.#folder.close());
    return this.#writes;
  }

  #beginFile(): void {
    this.#fileBytes = 0;
    this.#namedRuns.clear();
    this.#queue(async () => {
      const name = await this.#folder.begin(serialise(headerEvents()));
      this.#log.info(`Recording the script phase to logs/${name}.`);
    });
  }

  #flush(): void {
    const text = serialise(this.#events);
    const bytes = Buffer.byteLength(text);
    this.#events = [];
    this.#fileBytes += bytes;
    this.#backlogBytes += bytes;
    this.#queue(async () => {
      await this.#folder.append(text);
      this.#backlogBytes -= bytes;
    });
  }

  #dropTick(): void {
    this.#events = [];
    this.#namedRuns.clear();
    this.#droppedTicks++;
    if (this.#hasWarnedOfDrops) return;
    this.#hasWarnedOfDrops = true;
    this.#log.warn('The disk cannot keep up with deep recording, so ticks are left out. The trace marks each gap.');
  }

  #queue(write: () => Promise<void>): void {
    this.#writes = this.#writes
      .then(() => (this.#hasFailed ? undefined : write()))
      .catch((error: unknown) => {
        this.#hasFailed = true;
        const cause = error instanceof Error ? error.message : error;
        this.#log.error(`Deep recording cannot write to logs/ (${cause}). It is off until the next start.`);
        return this.#folder.abandon();
      });
  }
}

/** Without the brackets. */
function serialise(events: readonly TraceEvent[]): string {
  return JSON.stringify(events).slice(1, -1);
}
