// What the site remembers. docs/formats.md describes the records. Blocked or full storage costs
// only the remembering, so every failure here is swallowed.

const VERSION = 1;
const PREFIX = "dungeon-dp:";

/** A small record in localStorage. One from a newer version reads as absent. */
export function recall<T extends object>(name: string): Partial<T> {
  try {
    const record = JSON.parse(localStorage.getItem(PREFIX + name) ?? "{}");
    return record.v === VERSION ? record : {};
  } catch {
    return {};
  }
}

export function remember<T extends object>(name: string, change: Partial<T>): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify({ ...recall(name), ...change, v: VERSION }));
  } catch {}
}
