// Which tab may write to which entry. A tab keeps its claims until it closes, since Undo can go back to any.

/** After a reload, the page before may take this long to let go. */
const RELEASE_MS = 1500;

const claimed = new Set<string>();

/**
 * Whether this tab now has the entry to itself. `hadIt` says that it did before a reload. A page that is
 * not served securely has no locks, and takes only what it had.
 */
export async function claim(id: string, hadIt: boolean): Promise<boolean> {
  const granted = claimed.has(id) || (await lock(id, hadIt).catch(() => !navigator.locks && hadIt));
  if (granted) claimed.add(id);
  return granted;
}

function lock(id: string, wait: boolean): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const options = wait ? { signal: AbortSignal.timeout(RELEASE_MS) } : { ifAvailable: true };
    const hold = (lock: Lock | null) => {
      resolve(lock !== null);
      return lock && new Promise(() => {});
    };
    navigator.locks.request(`dungeon-dp:${id}`, options, hold).catch(reject);
  });
}
