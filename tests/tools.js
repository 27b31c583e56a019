// Programs that only some tests need.

import { onPath } from "../scripts/shell.js";

/** The reason to skip a test for want of these programs, or `false`. In CI none may be missing. */
export function lacking(...programs) {
  const missing = programs.filter((program) => !onPath(program));
  if (missing.length === 0) return false;
  const reason = `not installed: ${missing.join(", ")}`;
  if (process.env.CI) throw new Error(reason);
  return reason;
}
