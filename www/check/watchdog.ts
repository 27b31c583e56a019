/** Time is counted in ticks, so that a device which slept does not blame the code. */
const TICK_MS = 100;

/** Calls back when the time last allowed has run out. Until some is allowed, it waits for ever. */
export class Watchdog {
  #allowedMs = Number.POSITIVE_INFINITY;
  #spentMs = 0;
  readonly #timer: ReturnType<typeof setInterval>;

  constructor(onStall: (seconds: number) => void) {
    this.#timer = setInterval(() => {
      this.#spentMs += TICK_MS;
      if (this.#spentMs > this.#allowedMs) onStall(Math.round(this.#allowedMs / 1000));
    }, TICK_MS);
  }

  allow(ms: number): void {
    this.#allowedMs = ms;
    this.#spentMs = 0;
  }

  dismiss(): void {
    clearInterval(this.#timer);
  }
}
