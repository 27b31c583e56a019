const SIGINT = 2;
/** A longer gap between two looks is a device that slept, which is not the code's fault. */
const LONGEST_GAP_MS = 500;
/** Reading the clock at every look would slow Python down. */
const LOOKS_PER_READING = 32;

/**
 * Interrupts Python that runs too long, so that the interpreter need not be started again. Pyodide keeps looking
 * at element 0 of its interrupt buffer for a signal; here that element is a getter, which needs no second thread.
 */
export class Alarm {
  rang = false;
  #leftMs = Number.POSITIVE_INFINITY;
  #readAt = 0;
  #looks = 0;

  within<T>(ms: number, run: () => T): T {
    [this.rang, this.#leftMs, this.#readAt] = [false, ms, performance.now()];
    try {
      return run();
    } finally {
      this.#leftMs = Number.POSITIVE_INFINITY;
    }
  }

  get 0(): number {
    if (++this.#looks % LOOKS_PER_READING !== 0) return 0;
    const now = performance.now();
    this.#leftMs -= Math.min(now - this.#readAt, LONGEST_GAP_MS);
    this.#readAt = now;
    if (this.#leftMs > 0) return 0;
    // Time for the judge to report it. Code that catches the interrupt gets another.
    [this.rang, this.#leftMs] = [true, 2 * LONGEST_GAP_MS];
    return SIGINT;
  }

  /** Pyodide clears the signal that it has seen. */
  set 0(_signal: number) {}
}
