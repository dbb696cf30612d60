// The program's files, which are in Emscripten's file system in memory.

export class Files {
  #fs;

  /** @param {any} fs Emscripten's FS */
  constructor(fs) {
    this.#fs = fs;
  }

  /**
   * @param {string} path
   * @returns {{ folder: boolean, size: number, time: number } | undefined}
   */
  info(path) {
    if (!this.#fs.analyzePath(path).exists) return undefined;
    const { mode, size, mtime } = this.#fs.stat(path);
    return { folder: this.#fs.isDir(mode), size, time: mtime.getTime() };
  }

  /**
   * @param {string} path
   * @returns {Uint8Array<ArrayBuffer>}
   */
  read(path) {
    if (this.info(path)?.folder !== false) throw new Error(`${path}: there is no such file`);
    return this.#fs.readFile(path);
  }

  /**
   * @param {string} path
   * @param {string | Uint8Array} contents
   * @param {number} [time]
   */
  write(path, contents, time) {
    try {
      this.#fs.mkdirTree(path.replace(/[^/]*$/, ""));
      this.#fs.writeFile(path, contents);
    } catch (cause) {
      throw new Error(`${path}: cannot write a file there`, { cause });
    }
    if (time !== undefined) this.#fs.utime(path, time, time);
  }

  /**
   * @param {string} folder
   * @returns {string[]} none if it is not a folder
   */
  names(folder) {
    if (!this.info(folder)?.folder) return [];
    return this.#fs.readdir(folder).slice(2); // after "." and ".."
  }

  /**
   * @param {string} path
   * @returns {string[]} the path itself if it is a file, or else those of all the files under it
   */
  under(path) {
    if (this.info(path)?.folder === false) return [path];
    return this.names(path).flatMap((name) => this.under(`${path}/${name}`));
  }

  /** @param {string} path */
  remove(path) {
    const info = this.info(path);
    for (const name of this.names(path)) this.remove(`${path}/${name}`);
    if (info) this.#fs[info.folder ? "rmdir" : "unlink"](path);
  }

  /**
   * From now on, reports the absolute path of each file that is written or removed, and of each
   * file or folder that is renamed, both before and after.
   * @param {(path: string) => void} changed
   */
  watch(changed) {
    const fs = this.#fs;
    const resolve = (/** @type {string} */ path) =>
      `${fs.lookupPath(path, { parent: true }).path}/${path.split("/").findLast(Boolean)}`;

    /** @type {Record<string, (...args: any[]) => string[]>} */
    const pathsOf = {
      write: (stream) => [fs.getPath(stream.node)],
      doTruncate: (_, node) => [fs.getPath(node)],
      unlink: (path) => [resolve(path)],
      rename: (from, to) => [resolve(from), resolve(to)],
    };
    for (const name in pathsOf) {
      const operation = fs[name];
      fs[name] = (/** @type {any[]} */ ...args) => {
        const result = operation.apply(fs, args);
        for (const path of pathsOf[name](...args)) changed(path);
        return result;
      };
    }
  }
}
