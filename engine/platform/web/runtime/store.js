// Keeps the user's folder in IndexedDB.
//
// The engine works on files in memory, and never yields in the middle of a write. What it has
// changed is stored between frames, in one transaction. So the store always holds the folder as it
// was at one instant, and closing the tab is no worse than killing a program.

/** @import { Files } from "./files.js" */
/** @import { StoreState } from "./types.js" */

/** Where SDL puts each program's user folder. */
export const USER_ROOT = "/libsdl";

const RETRY_MILLISECONDS = 10000;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
async function lastRevision(transaction) {
  const cursor = await resultOf(transaction.objectStore("revisions").openKeyCursor(null, "prev"));
  return Number(cursor?.key ?? 0);
}

/** A lock is held until this settles, so until the page closes. */
const FOREVER = new Promise(() => {});

/**
 * The lock gives the store to the first tab. A page that is served by plain HTTP has no locks, and
 * there the revisions give it to the first tab that writes.
 * @param {string} name
 * @returns {Promise<boolean>}
 */
function tryLock(name) {
  return new Promise((resolve, reject) => {
    if (!navigator.locks) return resolve(true);
    const hold = (/** @type {Lock | null} */ lock) => {
      resolve(lock !== null);
      return lock && FOREVER;
    };
    navigator.locks.request(name, { ifAvailable: true }, hold).catch(reject);
  });
}

/** @type {Map<string, Store>} */
const opened = new Map();

export class Store {
  /** @type {StoreState} */
  state = "ok";
  /** @type {((state: StoreState) => void) | undefined} */
  onState;
  #files;
  /** @type {IDBDatabase | undefined} */
  #database;
  #revision = 0;
  /** The paths that are not known to be stored. A new object marks each new change. */
  #changes = /** @type {Map<string, object>} */ (new Map());
  #untried = false;
  /** @type {Promise<void> | undefined} */
  #writing;

  /**
   * A store that does not come from `open` stores nothing.
   * @param {Files} files
   */
  constructor(files) {
    this.#files = files;
  }

  /**
   * Fills the user's folder. A later run in the same page goes on with the earlier one's folder, so
   * that it has even what could not be stored.
   * @param {string} name of the database
   * @param {Files} files
   */
  static async open(name, files) {
    const earlier = opened.get(name);
    const store = earlier ?? new Store(files);
    if (earlier) earlier.#moveTo(files);
    else await store.#connect(name);
    opened.set(name, store);
    files.watch((path) => {
      if (store.#files !== files || !path.startsWith(`${USER_ROOT}/`)) return;
      store.#changes.set(path, {});
      store.#untried = true;
    });
    return store;
  }

  /** @param {Files} files */
  #moveTo(files) {
    for (const path of this.#files.under(USER_ROOT)) {
      files.write(path, this.#files.read(path), this.#files.info(path)?.time);
    }
    this.#files = files;
  }

  /** @param {string} name */
  async #connect(name) {
    try {
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore("files");
        opening.result.createObjectStore("revisions");
      };
      const database = await resultOf(opening);
      const locked = await tryLock(name);
      await this.#load(database);
      this.#database = database;
      this.state = locked ? "ok" : "held";
      if (!locked) navigator.locks.request(name, () => this.#takeOver(database));
    } catch {
      this.state = "refused";
    }
  }

  /** @param {IDBDatabase} database */
  async #load(database) {
    const transaction = database.transaction(["files", "revisions"]);
    const [paths, records, revision] = await Promise.all([
      resultOf(transaction.objectStore("files").getAllKeys()),
      resultOf(transaction.objectStore("files").getAll()),
      lastRevision(transaction),
    ]);
    records.forEach(({ bytes, time }, index) => this.#files.write(`${paths[index]}`, bytes, time));
    this.#revision = revision;
  }

  /**
   * The other tab has closed. But what this one has loaded may be out of date by now.
   * @param {IDBDatabase} database
   */
  async #takeOver(database) {
    if ((await lastRevision(database.transaction("revisions"))) !== this.#revision) return;
    this.#become("ok");
    this.flush();
    await FOREVER;
  }

  /** @param {StoreState} state */
  #become(state) {
    if (state === this.state) return;
    this.state = state;
    this.onState?.(state);
  }

  /**
   * Starts to store what has changed.
   * @param {{ urgent?: boolean }} [options] a page that may be closing cannot wait for its turn
   */
  flush({ urgent = false } = {}) {
    if (!this.#database || !this.#untried || this.state === "held") return;
    if (this.#writing && !urgent) return;
    this.#untried = false;
    const writing = this.#write(this.#database).then(() => {
      if (this.#writing === writing) this.#writing = undefined;
      this.flush();
    });
    this.#writing = writing;
  }

  /** @param {IDBDatabase} database */
  async #write(database) {
    const changes = new Map(this.#changes);
    const revision = ++this.#revision;
    try {
      await this.#commit(database, revision, changes.keys());
      for (const [path, mark] of changes) {
        if (this.#changes.get(path) === mark) this.#changes.delete(path);
      }
      if (this.state !== "held") this.#become("ok");
    } catch (error) {
      const { name } = /** @type {DOMException} */ (error);
      if (name === "ConstraintError") return this.#become("held");
      if (this.#revision === revision) this.#revision--;
      this.#become(name === "QuotaExceededError" ? "full" : "refused");
      setTimeout(() => this.#retry(), RETRY_MILLISECONDS);
    }
  }

  #retry() {
    this.#untried ||= this.#changes.size > 0;
    this.flush();
  }

  /**
   * All its requests are made at once, as a closing page gets no answers. If another tab has taken
   * the revision's number, adding it fails, and so does the whole transaction.
   * @param {IDBDatabase} database
   * @param {number} revision
   * @param {Iterable<string>} paths
   */
  #commit(database, revision, paths) {
    const stores = ["files", "revisions"];
    const transaction = database.transaction(stores, "readwrite", { durability: "strict" });
    const records = transaction.objectStore("files");
    try {
      transaction.objectStore("revisions").add(true, revision);
      for (const path of paths) {
        records.delete(path);
        records.delete(IDBKeyRange.bound(`${path}/`, `${path}0`, false, true)); // "0" follows "/"
        for (const file of this.#files.under(path)) {
          records.put({ bytes: this.#files.read(file), time: this.#files.info(file)?.time }, file);
        }
      }
    } catch (error) {
      transaction.abort();
      throw error;
    }
    transaction.commit();
    return new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
    });
  }

  /** Gives the state, once all changes so far have been stored or have failed to be. */
  async settled() {
    this.#retry();
    await this.#writing;
    await this.#writing; // the next, which has what changed during that one
    return this.state;
  }
}
