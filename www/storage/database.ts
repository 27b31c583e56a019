// The connection to IndexedDB, which holds dungeons because a large one is many times localStorage's quota.
// Each function rejects if the storage is blocked, full or silent.

const STORE = "dungeons";
/** Storage that has not answered by then is not keeping the work. */
const GIVE_UP_MS = 10_000;

let opening: Promise<IDBDatabase> | undefined;
let opened: IDBDatabase | undefined;

export function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open(): Promise<IDBDatabase> {
  const request = indexedDB.open("dungeon-dp", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  opened = await resultOf(request);
  // Either comes when the site's data is cleared.
  opened.onclose = opened.onversionchange = disconnect;
  return opened;
}

/** The next use opens it afresh. */
function disconnect(): void {
  opened?.close();
  opening = opened = undefined;
}

async function tryOnce<T>(use: (database: IDBDatabase) => Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const silence = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, GIVE_UP_MS, new Error("The storage does not answer"));
  });
  try {
    opening ??= open();
    // An open database is used at once, so that a page which closes next loses nothing.
    return await Promise.race([opened ? use(opened) : opening.then(use), silence]);
  } catch (error) {
    disconnect();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** A browser may cut a background tab's connection without a word, so one that fails is opened again. */
function connected<T>(use: (database: IDBDatabase) => Promise<T>): Promise<T> {
  const wasOpen = opened !== undefined;
  return tryOnce(use).catch((error) => (wasOpen ? tryOnce(use) : Promise.reject(error)));
}

export function read<T>(request: (records: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  return connected(async (database) => resultOf(request(database.transaction(STORE).objectStore(STORE))));
}

/** Makes all of a change or none. A change that must read first returns a promise. */
export function write(change: (records: IDBObjectStore) => unknown): Promise<void> {
  return connected(async (database) => {
    const transaction = database.transaction(STORE, "readwrite");
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const changing = change(transaction.objectStore(STORE));
    if (!(changing instanceof Promise)) transaction.commit();
    await Promise.all([changing, ended]);
  });
}
