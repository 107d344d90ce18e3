// Text under ordered keys, in IndexedDB. worker/keyvalues.py is the other half.

const STORE = "values";
/** Safari has been known never to answer `open`. */
const PATIENCE_MS = 5000;

/** @param {string} name */
export function keyValues(name) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let opened;

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => () => T} work Gives what to call once all is committed.
   * @returns {Promise<T>}
   */
  async function transact(mode, work) {
    const attempt = async () => {
      opened ??= open(name);
      // Strict: on the disk, and not only handed to the system, in case the battery dies.
      const transaction = (await opened).transaction(STORE, mode, { durability: "strict" });
      return new Promise((resolve, reject) => {
        transaction.onabort = () => reject(transaction.error);
        try {
          const result = work(transaction.objectStore(STORE));
          transaction.oncomplete = () => resolve(result());
        } catch {
          transaction.abort();
        }
      });
    };
    const again = async () => {
      // iOS drops the connection of a tab that has been in the background.
      (await opened)?.close();
      opened = undefined;
      return attempt();
    };
    // Python would wait for ever on a rejection that is no Error, as an abort's and a timeout's are not.
    const fail = (/** @type {unknown} */ cause) =>
      Promise.reject(new Error("IndexedDB", { cause }));
    return attempt().catch(again).catch(fail);
  }

  return {
    /** @param {string} first @param {string} last @returns {Promise<string>} Pairs, as JSON. */
    read: (first, last) =>
      transact("readonly", (store) => {
        const range = IDBKeyRange.bound(first, last);
        const [keys, values] = [store.getAllKeys(range), store.getAll(range)];
        return () => JSON.stringify(keys.result.map((key, at) => [key, values.result[at]]));
      }),

    /** @param {string} changes @param {string} expected Both are JSON objects. */
    write: (changes, expected) =>
      transact("readwrite", (store) => {
        const checks = Object.entries(JSON.parse(expected)).map(([key, value]) => ({
          found: store.get(key),
          value,
        }));
        const allAsExpected = () =>
          checks.every(({ found, value }) => (found.result ?? null) === value);
        const change = () => {
          for (const [key, value] of Object.entries(JSON.parse(changes))) {
            if (value === null) store.delete(key);
            else store.put(value, key);
          }
        };
        // Requests are answered in order, so the last answer comes after all the others.
        const last = checks.at(-1)?.found;
        if (!last) change();
        else {
          last.onsuccess = () => {
            try {
              if (allAsExpected()) change();
            } catch {
              store.transaction.abort();
            }
          };
        }
        return allAsExpected;
      }),
  };
}

/** @param {string} name @returns {Promise<IDBDatabase>} */
function open(name) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
    setTimeout(reject, PATIENCE_MS);
  });
}
