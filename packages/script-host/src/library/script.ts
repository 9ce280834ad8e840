import { isDeepStrictEqual } from 'node:util';
import type { Log } from '@yeow/catalogue';
import { Strikes } from '@yeow/scheduler';
import type { Ending, PrepareRun, Program, Run } from '../program.ts';
import { messageOf } from './fault.ts';

export type ScriptState = 'loading' | 'running' | 'failed' | 'unloaded' | 'quarantined' | 'out of memory';

/** A program, and the interruptions that count against it. */
interface Version {
  readonly program: Program;
  readonly strikes: Strikes;
  readonly file: string;
}

/** The second half of a transition, which resolves to what was logged. The first half may overlap with others'. */
export type Commit = () => Promise<string | undefined>;

export interface ScriptOptions {
  readonly prepare: PrepareRun;
  readonly log: Log;
  /** Carries out a transition when no other is under way. */
  inTurn(transition: () => Promise<unknown>): void;
}

/** The state machine of one id. Its owner asks for one transition at a time, but may close it at any. */
export class Script {
  id: string;
  state: ScriptState = 'loading';
  readonly #options: ScriptOptions;
  /** What runs, or ran until it ended by itself. */
  #version: Version | undefined;
  #run: Run | undefined;
  /** With those that are prepared or loading. */
  readonly #runs = new Set<Run>();
  #ending: string | undefined;
  /** Why the files are not what runs. It has the program, if they compiled. */
  #refusal: { readonly fault: string; readonly program: Program | undefined } | undefined;
  #closedFor: string | undefined;

  constructor(id: string, options: ScriptOptions) {
    this.id = id;
    this.#options = options;
  }

  get cause(): string | undefined {
    return this.#ending ?? this.#refusal?.fault;
  }

  /** Readies what the files now compile to. Unless an operator insists, a program is tried only once. */
  async offer(program: Program, file: string, isForced: boolean): Promise<Commit | undefined> {
    if (!isForced && isDeepStrictEqual(program, this.#refusal?.program)) return undefined;
    if (!isForced && isDeepStrictEqual(program, this.#version?.program)) {
      this.#refusal = undefined;
      return undefined;
    }
    const version = { program, file, strikes: new Strikes() };
    const run = await this.#prepare(version);
    return typeof run === 'string' ? this.refuse(run, isForced, program) : () => this.#replace(version, run);
  }

  /** The files cannot be run. What is running goes on. */
  refuse(fault: string, isForced: boolean, program?: Program): Commit {
    return async () => {
      const isNews = isForced || fault !== this.#refusal?.fault;
      this.#refusal = { fault, program };
      if (!this.#version) this.state = 'failed';
      if (!isNews) return undefined;
      const outcome = this.#run ? 'was not reloaded, and its previous version keeps running' : 'was not loaded';
      return this.#say('error', `Script ${this.id} ${outcome}: ${fault}`);
    };
  }

  async unload(reason: string): Promise<string> {
    await this.#stop(reason);
    this.state = 'unloaded';
    this.#version = this.#ending = this.#refusal = undefined;
    return this.#say('info', `Unloaded script ${this.id}: ${reason}`);
  }

  /** Stops every run, and any that is yet to be prepared. */
  async close(reason: string): Promise<void> {
    this.#closedFor = reason;
    this.#run = undefined;
    this.state = 'unloaded';
    await Promise.all([...this.#runs].map((run) => this.#discard(run, reason)));
  }

  async #replace(version: Version, run: Run): Promise<string> {
    const previous = this.#run && this.#version;
    await this.#stop('the script was reloaded');
    this.id = version.program.id;
    const fault = await this.#start(version, run);
    this.#refusal = fault === undefined ? undefined : { fault, program: version.program };
    if (fault === undefined) {
      return this.#say('info', `${previous ? 'Reloaded' : 'Loaded'} script ${this.id} (${version.file})`);
    }
    const failure = this.#say('error', `Script ${this.id} failed to load: ${fault}`);
    return previous ? `${failure}\n${await this.#restart(previous, 'the previous version of script')}` : failure;
  }

  async #restart(version: Version, subject: string): Promise<string> {
    const run = await this.#prepare(version);
    const fault = await this.#start(version, run);
    if (fault === undefined) return this.#say('info', `Started ${subject} ${this.id} again`);
    this.#refusal ??= { fault, program: undefined };
    return this.#say('error', `Could not start ${subject} ${this.id} again: ${fault}`);
  }

  /** Resolves to the run, or to why there is none. */
  async #prepare({ program, strikes }: Version): Promise<Run | string> {
    if (this.#closedFor !== undefined) return this.#closedFor;
    const run = await this.#options.prepare(program, strikes).catch(messageOf);
    if (typeof run === 'string') return run;
    this.#runs.add(run);
    return run;
  }

  /** Resolves to what went wrong, if anything did. */
  async #start(version: Version, run: Run | string): Promise<string | undefined> {
    this.state = 'loading';
    this.#version = this.#ending = undefined;
    const loadFault = typeof run === 'string' ? run : (this.#closedFor ?? (await run.load().catch(messageOf)));
    const fault = this.#closedFor ?? loadFault;
    if (fault === undefined && typeof run !== 'string') {
      this.state = 'running';
      this.#version = version;
      this.#run = run;
      void run.ended.then((ending) => this.#onEnded(run, version, ending));
    } else {
      if (typeof run !== 'string') await this.#discard(run, 'the script failed to load');
      this.state = 'failed';
    }
    return fault;
  }

  #onEnded(run: Run, version: Version, { kind, cause }: Ending): void {
    this.#runs.delete(run);
    if (run !== this.#run) return;
    this.#run = undefined;
    this.#ending = cause;
    if (kind === 'lost') {
      this.state = 'loading';
      this.#say('warn', `Script ${this.id} was stopped, and will start again: ${cause}. Its variables are lost.`);
      this.#options.inTurn(async () => this.#version === version && this.#restart(version, 'script'));
    } else {
      this.state = kind === 'memory' ? 'out of memory' : kind;
      this.#say('error', `Script ${this.id} is ${this.state} until it is changed, or /qs reload ${this.id}: ${cause}`);
    }
  }

  async #stop(reason: string): Promise<void> {
    const run = this.#run;
    this.#run = undefined;
    if (run) await this.#discard(run, reason);
  }

  async #discard(run: Run, reason: string): Promise<void> {
    await run.stop(reason);
    this.#runs.delete(run);
  }

  #say(level: keyof Log, line: string): string {
    if (this.#closedFor === undefined) this.#options.log[level](line);
    return line;
  }
}
