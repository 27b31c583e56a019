/** Chrome 111, Safari 16.4 and Firefox 115 are the oldest that we support. These came last in each. */
export function isSupported(): boolean {
  return (
    "adoptedStyleSheets" in document &&
    "DecompressionStream" in window &&
    "toSorted" in Array.prototype &&
    CSS.supports("color", "color-mix(in srgb, red, blue)")
  );
}
