// These run in the page, so each is self-contained.

/** Keeps the wasm's memory where the benchmark can read its size. */
export function watchMemory() {
  const { instantiate } = WebAssembly;
  Reflect.set(
    WebAssembly,
    "instantiate",
    async (/** @type {BufferSource} */ bytes, /** @type {WebAssembly.Imports} */ imports) => {
      const result = await instantiate(bytes, imports);
      Reflect.set(window, "wasmMemory", result.instance.exports.memory);
      return result;
    },
  );
}

/**
 * Mean milliseconds of an action and the frame that draws it, without the wait for that frame.
 * @param {Element} element @param {"seek" | "nudge" | "undo"} name
 */
export async function timeFrames(element, name) {
  const [WARM_UP, ROUNDS] = [30, 120];
  const press = (/** @type {KeyboardEventInit} */ key) =>
    element.shadowRoot?.activeElement?.dispatchEvent(
      new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }),
    );
  const actions = {
    // Jumps all over the trace, the knight's walk included.
    seek: (/** @type {number} */ round) =>
      Reflect.set(element, "step", Math.floor(((round * 0.618) % 1) * Reflect.get(element, "length"))),
    nudge: () => press({ key: "ArrowUp", shiftKey: true }),
    undo: () => press({ key: "z", ctrlKey: true }),
  };
  const total = { script: 0, painted: 0 };
  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    let frameStart = 0;
    requestAnimationFrame(() => {
      frameStart = performance.now();
    });
    const start = performance.now();
    actions[name](round);
    const acting = performance.now() - start;
    await new Promise(requestAnimationFrame);
    const script = performance.now() - frameStart;
    // A message posted in a frame callback is handled once that frame has been painted.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
    if (round < WARM_UP) continue;
    total.script += (acting + script) / ROUNDS;
    total.painted += (acting + performance.now() - frameStart) / ROUNDS;
  }
  return total;
}

/** Milliseconds from a first paste of JSON until its dungeon is painted. @param {Element} element @param {number} side */
export async function timePaste(element, side) {
  const row = (/** @type {number} */ down) =>
    Array.from({ length: side }, (_, across) => ((down * 7919 + across * 104729) % 2001) - 1000);
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", JSON.stringify(Array.from({ length: side }, (_, down) => row(down))));
  const start = performance.now();
  document.body.dispatchEvent(
    new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
  );
  while (!element.shadowRoot?.querySelector(`[aria-rowcount="${side}"]`))
    await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}
