// Shrinks a framed page that is taller than its frame, which it cannot resize.

/** Any smaller could not be read, so the frame scrolls instead. */
const SMALLEST_SCALE = 0.5;

export function fitToFrame(content: HTMLElement): void {
  // A scale leaves the layout as it is, so this cannot set itself off again.
  function fit() {
    const scale = innerHeight / content.offsetHeight;
    const shrinks = scale < 1 && scale >= SMALLEST_SCALE;
    content.style.transformOrigin = "top";
    content.style.transform = shrinks ? `scale(${scale})` : "";
    document.documentElement.style.overflow = shrinks ? "clip" : "";
  }
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(content);
  addEventListener("resize", fit);
}
