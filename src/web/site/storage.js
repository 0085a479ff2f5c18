// Keeps the game's files in IndexedDB, one record each. Emscripten's IDBFS would compare every
// stored file at each save, twice a second; this writes only the one that changed.

export const folder = "/serpiente";

/** @typedef {{ path: string, bytes: Uint8Array, modified: number }} Stored */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Storage {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Set<string>} */
  #unsaved = new Set();
  #changed = false;
  /** @type {unknown} */
  #failure;
  #fs;
  #report;

  /**
   * @param {import("./serpiente.js").FileSystem} fs
   * @param {(cause: string) => void} report hears of each failure to save
   */
  constructor(fs, report) {
    this.#fs = fs;
    this.#report = report;
  }

  /** Puts the stored files where the game will find them, and starts to watch for changes. */
  async load() {
    try {
      const opening = indexedDB.open("serpiente", 1);
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore("files", { keyPath: "path" });
      const database = await resultOf(opening);
      /** @type {Stored[]} */
      const files = await resultOf(database.transaction("files").objectStore("files").getAll());
      for (const { path, bytes, modified } of files) {
        this.#fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.#fs.writeFile(path, bytes);
        this.#fs.utime(path, modified, modified);
      }
      this.#database = database; // Only now, so that what could not be read is never overwritten.
    } catch (error) {
      this.#failure = error;
    }
    this.#watch();
  }

  /** Stores what has changed, all or nothing. What fails is tried again with the next change. */
  save() {
    if (!this.#changed) return;
    this.#changed = false;
    const batch = [...this.#unsaved];
    this.#unsaved.clear();
    /** @param {unknown} cause */
    const fail = (cause) => {
      for (const path of batch) this.#unsaved.add(path);
      this.#report(String(cause));
    };
    if (!this.#database) return fail(this.#failure);
    try {
      const transaction = this.#database.transaction("files", "readwrite");
      transaction.onabort = () => fail(transaction.error);
      for (const path of batch) this.#store(transaction.objectStore("files"), path);
      transaction.commit(); // Without waiting for this page, which may be closing.
    } catch (error) {
      fail(error);
    }
  }

  /** @param {IDBObjectStore} files @param {string} path */
  #store(files, path) {
    const fs = this.#fs;
    if (!fs.analyzePath(path).exists) return files.delete(path);
    return files.put({ path, bytes: fs.readFile(path), modified: fs.stat(path).mtime.getTime() });
  }

  /** @param {string} path */
  #note(path) {
    if (!path.startsWith(`${folder}/`)) return;
    this.#unsaved.add(path);
    this.#changed = true;
  }

  #watch() {
    const fs = this.#fs;
    const { write, rename, unlink } = fs;
    fs.write = (stream, ...rest) => {
      this.#note(fs.getPath(stream.node));
      return write(stream, ...rest);
    };
    fs.rename = (from, to) => {
      rename(from, to);
      this.#note(from);
      this.#note(to);
    };
    fs.unlink = (path) => {
      unlink(path);
      this.#note(path);
    };
  }
}
