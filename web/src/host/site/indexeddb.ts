// Text under ordered keys, in IndexedDB. worker/keyvalues.py is the other half.

import { Connector } from "./connector.ts";

const STORE = "values";

type Values = Record<string, string | null>;
/** Makes its requests, and gives what to call once all is committed. */
type Work<T> = (store: IDBObjectStore) => () => T;

export function keyValues(name: string) {
  const connector = new Connector(() => open(name));

  async function attempt<T>(mode: IDBTransactionMode, work: Work<T>) {
    const database = await connector.connect();
    try {
      return await commit(database, mode, work);
    } catch (error) {
      connector.drop(database); // iOS drops the connection of a tab that has been in the background
      throw error;
    }
  }

  // Python would wait for ever on a rejection that is no Error, as an abort's is not.
  const transact = <T>(mode: IDBTransactionMode, work: Work<T>) =>
    attempt(mode, work)
      .catch(() => attempt(mode, work))
      .catch((cause) => Promise.reject(new Error("IndexedDB", { cause })));

  return {
    isEmpty: () =>
      transact("readonly", (store) => {
        const keys = store.count();
        return () => keys.result === 0;
      }),

    /** Gives pairs, as JSON. */
    read: (first: string, last: string) =>
      transact("readonly", (store) => {
        const range = IDBKeyRange.bound(first, last);
        const [keys, values] = [store.getAllKeys(range), store.getAll(range)];
        return () => JSON.stringify(keys.result.map((key, at) => [key, values.result[at]]));
      }),

    /** Each argument is `Values`, as JSON. */
    write: (changes: string, expected: string) =>
      transact("readwrite", (store) => {
        const checks = entriesOf(expected).map(([key, value]) => ({
          found: store.get(key),
          value,
        }));
        const allAsExpected = () =>
          checks.every(({ found, value }) => (found.result ?? null) === value);
        const change = () => {
          for (const [key, value] of entriesOf(changes)) {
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

function entriesOf(json: string) {
  const values: Values = JSON.parse(json);
  return Object.entries(values);
}

function commit<T>(database: IDBDatabase, mode: IDBTransactionMode, work: Work<T>) {
  // Strict: on the disk, and not only handed to the system, in case the battery dies.
  const transaction = database.transaction(STORE, mode, { durability: "strict" });
  return new Promise<T>((resolve, reject) => {
    transaction.onabort = () => reject(transaction.error);
    try {
      const result = work(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(result());
    } catch {
      transaction.abort();
    }
  });
}

function open(name: string): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
  });
}
