// The records in IndexedDB, one for each file. A browser may close the connection at any time, as
// iOS does to a hidden tab, so whatever fails is tried once more on a new connection.

/** @typedef {{ path: string, bytes: Uint8Array, modified: number }} StoredFile */

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("serpiente", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
}

/** @type {IDBDatabase | undefined} */
let connection;

/**
 * @template T
 * @param {IDBDatabase} database
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
function transactOn(database, mode, work) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction("files", mode);
    transaction.onabort = () => reject(transaction.error);
    try {
      const result = work(transaction.objectStore("files"));
      transaction.oncomplete = () => resolve(result);
      transaction.commit(); // Without waiting for this page, which may be closing.
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
}

/**
 * Does `work`, all or nothing. If the connection is open, it starts before this returns.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => T} work
 */
export async function transact(mode, work) {
  try {
    return await transactOn(connection ?? (await reconnect()), mode, work);
  } catch {
    return transactOn(await reconnect(), mode, work);
  }
}

async function reconnect() {
  const fresh = await connect();
  connection?.close(); // Its transactions still run to their end.
  return (connection = fresh);
}
