/** Time is counted in ticks, so that a device which slept does not blame the code. */
const TICK_MS = 100;

/** Calls back when the time last allowed has run out. */
export class Watchdog {
  #spentMs = 0;
  readonly #timer: ReturnType<typeof setInterval>;

  constructor(
    private allowedMs: number,
    onStall: () => void,
  ) {
    this.#timer = setInterval(() => {
      this.#spentMs += TICK_MS;
      if (this.#spentMs > this.allowedMs) onStall();
    }, TICK_MS);
  }

  allow(ms: number): void {
    this.allowedMs = ms;
    this.#spentMs = 0;
  }

  dismiss(): void {
    clearInterval(this.#timer);
  }
}
