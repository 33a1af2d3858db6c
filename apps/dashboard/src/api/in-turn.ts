/** A tab that has frozen must not stop the others for good. */
const LONGEST_WAIT = 15_000;

/** Only the tab whose opening creates the database gets it. Deleting it waits until that tab lets go or closes. */
function acquire(name: string): Promise<IDBDatabase | undefined> {
  return new Promise((resolve) => {
    const opening = indexedDB.open(name);
    let isMine = false;
    opening.onupgradeneeded = () => (isMine = true);
    opening.onerror = () => resolve(undefined);
    opening.onsuccess = () => {
      if (isMine) return resolve(opening.result);
      opening.result.close();
      const deleting = indexedDB.deleteDatabase(name);
      deleting.onerror = () => resolve(undefined);
      deleting.onsuccess = () => resolve(acquire(name));
    };
  });
}

/**
 * Does some work while no other tab does the work of that name. Web Locks would need a secure context, which a
 * club hall lacks. Where storage is turned off, it just does the work.
 */
export async function inTurn(name: string, work: () => Promise<unknown>): Promise<void> {
  const lock = acquire(name).catch(() => undefined);
  await Promise.race([lock, new Promise((giveUp) => setTimeout(giveUp, LONGEST_WAIT))]);
  try {
    await work();
  } finally {
    void lock.then((database) => database?.close());
  }
}
