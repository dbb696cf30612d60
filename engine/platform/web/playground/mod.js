/**
 * The mod that is being edited: an example's files, under the user's changes. Each change is put in
 * `localStorage` at once, and each file has its own key, so two tabs never undo each other's work.
 * @import { Example } from "./types.js"
 */
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

/** @typedef {string | Uint8Array} Contents */

const TEXT_FILE = /\.(lua|po|json|fnt|txt|md)$/i;
const FOLDERS = ["scripts", "assemblages", "worlds", "assets", "tests"];
const MOST_PATH_LETTERS = 120;

/** What a stored value begins with. */
const [TEXT, BYTES, DELETED] = ["t", "b", "d"];

/** @param {Contents | undefined} contents */
function encode(contents) {
  if (contents === undefined) return DELETED;
  return typeof contents === "string" ? TEXT + contents : BYTES + strFromU8(contents, true);
}

/** @param {string} stored */
function decode(stored) {
  if (stored[0] === DELETED) return undefined;
  return stored[0] === TEXT ? stored.slice(1) : strToU8(stored.slice(1), true);
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 * @returns {Contents}
 */
export function contentsOf(path, bytes) {
  if (!TEXT_FILE.test(path)) return bytes;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(`${path}: this text is not UTF-8; save it as that`, { cause });
  }
}

export class Mod {
  /** @type {Map<string, Contents>} by their paths in the mod's folder */
  files;
  /** @type {Set<string>} the files whose changes the browser has refused to store */
  unstored = new Set();
  #original;
  #prefix;

  /**
   * @param {Example} example
   * @param {Uint8Array} zip its files
   */
  constructor(example, zip) {
    const entries = Object.entries(unzipSync(zip));
    this.example = example;
    this.#original = new Map(entries.map(([path, bytes]) => [path, contentsOf(path, bytes)]));
    this.#prefix = `loam-playground/${example.name}/`;
    this.files = new Map(this.#original);
    try {
      for (const key of Object.keys(localStorage)) this.adopt(key, localStorage.getItem(key));
    } catch {
      // Storage is refused, which the first change reports.
    }
  }

  /**
   * Takes a stored value, such as one that another tab has just written.
   * @param {string} key
   * @param {string | null} stored
   * @returns {boolean} whether it is one of this mod's
   */
  adopt(key, stored) {
    if (!key.startsWith(this.#prefix)) return false;
    const path = key.slice(this.#prefix.length);
    this.#put(path, stored === null ? this.#original.get(path) : decode(stored));
    return true;
  }

  /**
   * @param {string} path
   * @param {Contents | undefined} contents none to delete the file
   */
  write(path, contents) {
    this.#put(path, contents);
    try {
      if (contents === this.#original.get(path)) localStorage.removeItem(this.#prefix + path);
      else localStorage.setItem(this.#prefix + path, encode(contents));
      this.unstored.delete(path);
    } catch {
      this.unstored.add(path);
    }
  }

  /**
   * Adds a file, or throws an Error if its path could not be in a pack on every system.
   * @param {string} path
   * @param {Contents} contents
   */
  add(path, contents) {
    const parts = path.split("/");
    const lowered = `${path.toLowerCase()}/`;
    const clash = [...this.files.keys()].find((other) => {
      const existing = `${other.toLowerCase()}/`;
      return existing.startsWith(lowered) || lowered.startsWith(existing);
    });
    if (clash) throw new Error(`${path}: the mod already has ${clash}`);
    if (parts.length < 2 || !FOLDERS.includes(parts[0])) {
      throw new Error(`${path}: begin the path with one of ${FOLDERS.join("/, ")}/`);
    }
    if (parts.some((part) => /^$|^[. ]|[. ]$|[\\:*?"<>|\p{Cc}]/u.test(part))) {
      throw new Error(`${path}: a name cannot begin or end with a dot, or have \\ : * ? " < > |`);
    }
    if (path.length > MOST_PATH_LETTERS) {
      throw new Error(`a path has at most ${MOST_PATH_LETTERS} letters`);
    }
    this.write(path, contents);
  }

  reset() {
    for (const path of new Set([...this.files.keys(), ...this.#original.keys()])) {
      this.write(path, this.#original.get(path));
    }
  }

  /** The name that the manifest gives, if it plainly gives one. */
  get name() {
    const manifest = String(this.files.get("pack.lua"));
    return /\bname\s*=\s*["']([\w-]+)["']/.exec(manifest)?.[1] ?? this.example.name;
  }

  /** The files in one folder, as `loam pack` has them. */
  zip() {
    const entries = [...this.files].map(([path, contents]) => [
      `${this.name}/${path}`,
      typeof contents === "string" ? strToU8(contents) : contents,
    ]);
    return /** @type {Uint8Array<ArrayBuffer>} */ (zipSync(Object.fromEntries(entries)));
  }

  /**
   * @param {string} path
   * @param {Contents | undefined} contents
   */
  #put(path, contents) {
    if (contents === undefined) this.files.delete(path);
    else this.files.set(path, contents);
  }
}
