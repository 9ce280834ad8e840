/** A flag in shared memory, by which a worker asks to be left out of the script phase for a while. */
export class Leave {
  readonly #cell: Int32Array;

  static allocate(): SharedArrayBuffer {
    return new SharedArrayBuffer(4);
  }

  constructor(memory: SharedArrayBuffer) {
    this.#cell = new Int32Array(memory);
  }

  get isTaken(): boolean {
    return Atomics.load(this.#cell, 0) === 1;
  }

  set isTaken(isTaken: boolean) {
    Atomics.store(this.#cell, 0, Number(isTaken));
  }
}
