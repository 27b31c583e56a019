// Which tab may write to which saved dungeon: the one that has its Web Lock.

/** After a reload, the page before may take this long to let go. */
const RELEASE_MS = 1000;

export interface Claim {
  granted: Promise<boolean>;
  /** The lock goes when this tab's last claim on that dungeon has been released. */
  release(): void;
}

const locks = new Map<string, Claim & { claims: number }>();
const everClaimed = new Set<string>();

/** `hadIt` says that this tab made the dungeon, or had it before a reload. */
export function claim(id: string, hadIt: boolean): Claim {
  const lock = locks.get(id) ?? { ...request(id, hadIt), claims: 0 };
  locks.set(id, lock);
  lock.claims++;
  function release() {
    if (--lock.claims > 0) return;
    locks.delete(id);
    lock.release();
  }
  return { granted: lock.granted, release };
}

function request(id: string, hadIt: boolean): Claim {
  const waits = hadIt && everClaimed.size === 0;
  if (hadIt || navigator.locks) everClaimed.add(id);
  // A page that is not served securely has no locks, and takes only what it has had.
  if (!navigator.locks) return { granted: Promise.resolve(everClaimed.has(id)), release() {} };
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const granted = new Promise<boolean>((resolve) => {
    const options = waits ? { signal: AbortSignal.timeout(RELEASE_MS) } : { ifAvailable: true };
    const hold = (lock: Lock | null) => {
      resolve(lock !== null);
      return lock && released;
    };
    navigator.locks.request(`dungeon-dp:${id}`, options, hold).catch(() => resolve(false));
  });
  return { granted, release };
}
