let asked = false;

/**
 * Otherwise a browser that is short of space may clear the site's storage.
 * Firefox asks the student, so this is for when there is something to keep.
 */
export function askToPersist(): void {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}
