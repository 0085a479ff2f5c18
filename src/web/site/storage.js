// Keeps the game's files, which are in memory, in the browser's database. Emscripten's IDBFS would
// compare every stored file at each save, twice a second; this writes only those that changed.

import { transact } from "./database.js";

export const folder = "/serpiente";

const retryInterval = 5000; // Milliseconds.

/** A finished game, a maze or a draft. */
const isPlayersWork = (/** @type {string} */ path) => /\/(games|mazes|drafts)\/[^/]+$/.test(path);

export class Storage {
  /** The files that are not stored yet, each with the number of its last change. */
  #unsaved = /** @type {Map<string, number>} */ (new Map());
  #changes = 0;
  #changesTried = 0;
  #latestSave = Promise.resolve(true);
  #failing = false;
  #timer = 0;
  #stopped = false;
  #askedToPersist = false;
  /** Why the files could not be read. Nothing is then written, lest it replace one of them. */
  #unreadable = /** @type {unknown} */ (undefined);
  #fs;
  #report;

  /**
   * @param {MemoryFiles} fs
   * @param {(path: string, cause: string) => void} report hears of each file that is not stored
   */
  constructor(fs, report) {
    this.#fs = fs;
    this.#report = report;
  }

  /** Puts the stored files where the game will find them, and starts to watch for changes. */
  async load() {
    try {
      /** @type {import("./database.js").StoredFile[]} */
      const stored = (await transact("readonly", (files) => files.getAll())).result;
      for (const { path, bytes, modified } of stored) {
        this.#fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.#fs.writeFile(path, bytes);
        this.#fs.utime(path, modified, modified);
      }
    } catch (error) {
      this.#unreadable = error ?? "The stored files cannot be read.";
    }
    this.#watch();
  }

  /** Starts to store any new changes. Resolves to whether every file is then stored. */
  save() {
    if (this.#changes > this.#changesTried && !this.#stopped) this.#latestSave = this.#write();
    return this.#latestSave;
  }

  /** The same, but what has failed is tried again even if nothing has changed. */
  retry() {
    if (this.#failing) this.#changesTried = 0;
    return this.save();
  }

  /** Resolves to whether a file that has just been written is stored. @param {string} path */
  async confirm(path) {
    await Promise.resolve(); // The game first finishes any changes that belong with this one.
    return (await this.save()) || !this.#unsaved.has(path);
  }

  /** Whether the browser has failed to store this file as it now is. @param {string} path */
  failedToStore(path) {
    return this.#failing && this.#unsaved.has(path);
  }

  /** Leaves the database to another tab. */
  stop() {
    this.#stopped = true;
  }

  /** Every unsaved file goes in one transaction, so a file that moves is never lost or doubled. */
  async #write() {
    const changes = (this.#changesTried = this.#changes);
    const paths = [...this.#unsaved.keys()];
    clearTimeout(this.#timer);
    try {
      if (this.#unreadable) await Promise.reject(this.#unreadable);
      await transact("readwrite", (files) => {
        for (const path of this.#unsaved.keys()) this.#store(files, path);
      });
    } catch (error) {
      this.#fail(String(error));
      return false;
    }
    this.#failing = false;
    for (const [path, change] of this.#unsaved) if (change <= changes) this.#unsaved.delete(path);
    if (paths.some(isPlayersWork)) this.#askToPersist();
    return true;
  }

  /** @param {IDBObjectStore} files @param {string} path */
  #store(files, path) {
    const fs = this.#fs;
    if (!fs.analyzePath(path).exists || this.#namesIn(path)) return files.delete(path);
    return files.put({ path, bytes: fs.readFile(path), modified: fs.stat(path).mtime.getTime() });
  }

  /** @param {string} cause */
  #fail(cause) {
    this.#failing = true;
    clearTimeout(this.#timer);
    if (!this.#unreadable) this.#timer = setTimeout(() => this.retry(), retryInterval);
    for (const path of [...this.#unsaved.keys()]) {
      if (this.#fs.analyzePath(path).exists) this.#report(path, cause);
    }
  }

  /** Asks the browser not to clear the files to make room. Firefox puts this to the player. */
  #askToPersist() {
    if (!this.#askedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#askedToPersist = true;
  }

  /** @param {string} path */
  #markChanged(path) {
    if (path.startsWith(`${folder}/`)) this.#unsaved.set(path, ++this.#changes);
  }

  /**
   * Only files are stored, so a folder moves as all that it holds.
   * @param {string} from
   * @param {string} to
   */
  #markMoved(from, to) {
    this.#markChanged(from);
    this.#markChanged(to);
    for (const name of this.#namesIn(to) ?? []) this.#markMoved(`${from}/${name}`, `${to}/${name}`);
  }

  /** What a folder holds; undefined for a file. @param {string} path */
  #namesIn(path) {
    const { node } = this.#fs.lookupPath(path);
    return node.isFolder ? Object.keys(node.contents) : undefined;
  }

  #watch() {
    const fs = this.#fs;
    const { write, rename, unlink } = fs;
    fs.write = (stream, ...rest) => {
      this.#markChanged(fs.getPath(stream.node));
      return write(stream, ...rest);
    };
    fs.rename = (from, to) => {
      rename(from, to);
      this.#markMoved(from, to);
    };
    fs.unlink = (path) => {
      unlink(path);
      this.#markChanged(path);
    };
  }
}
