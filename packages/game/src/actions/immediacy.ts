/** Whether the action under way is that of a caller who cannot wait. See `GameHost.atOnce`. */
export class Immediacy {
  #isOn = false;

  get isOn(): boolean {
    return this.#isOn;
  }

  atOnce<T>(work: () => T): T {
    return this.#run(true, work);
  }

  /** For what such an action sets off but is not its own: a listener, or another actor's action. */
  aside<T>(work: () => T): T {
    return this.#run(false, work);
  }

  #run<T>(isOn: boolean, work: () => T): T {
    const wasOn = this.#isOn;
    this.#isOn = isOn;
    try {
      return work();
    } finally {
      this.#isOn = wasOn;
    }
  }
}
