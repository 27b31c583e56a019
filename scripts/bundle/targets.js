// The oldest browsers that we support. The build lowers scripts and styles to them.

import { transform } from "lightningcss";

const OLDEST = { chrome: [111, 0], safari: [16, 4], firefox: [115, 0] };

export const SCRIPT_TARGETS = Object.entries(OLDEST).map(([name, version]) => name + version.join("."));

/** The embedded script must also parse in these, to tell them that they are too old. */
export const EMBEDDED_SCRIPT_TARGETS = ["chrome85", "safari15", "firefox90"];

/** esbuild cannot lower `light-dark()`. @param {string} css */
export function lowerStyles(css) {
  const targets = Object.fromEntries(
    Object.entries(OLDEST).map(([name, [major = 0, minor = 0]]) => [name, (major << 16) | (minor << 8)]),
  );
  return transform({ filename: "bundle.css", code: Buffer.from(css), minify: true, targets }).code.toString();
}
