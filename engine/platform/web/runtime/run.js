// One run of the program: its frames, what it tells the page, and what the page asks of it.

import { groupLines, parseProblem } from "./problems.js";
import { findMods, findSaves, pathOf } from "./user_files.js";

/** @import { Devices, Engine, Line } from "./engine.js" */
/** @import { Store } from "./store.js" */
/** @import { Action, Loam, Options, Problem, State } from "./types.js" */

const UPLOADS = "/tmp/uploads";

/**
 * An empty table of the engine's arrives as an object, or not at all.
 * @param {unknown} value
 * @returns {any[]}
 */
const listOf = (value) => (Array.isArray(value) ? value : []);

/**
 * @param {Line[]} lines
 * @param {Line["stream"]} stream
 */
const textsOf = (lines, stream) =>
  lines.filter((line) => line.stream === stream).map((line) => line.text);

/** @implements {Loam} */
export class Run {
  /** @type {State | undefined} */
  state;
  /** @type {Promise<number>} */
  exited;
  audio;
  #engine;
  #store;
  #options;
  #screen;
  #ending;
  /** @type {Problem[]} */
  #problems = [];

  /**
   * @param {Engine} engine
   * @param {Store} store
   * @param {Options} options
   * @param {Devices | undefined} devices
   * @param {AbortController} ending is aborted when the program ends
   */
  constructor(engine, store, options, devices, ending) {
    this.#engine = engine;
    this.#store = store;
    this.#options = options;
    this.#screen = devices?.screen;
    this.#ending = ending;
    this.audio = devices?.audio;
    this.exited = new Promise((resolve) => ending.signal.addEventListener("abort", resolve))
      .then(() => store.settled())
      .then(() => engine.status ?? 0);
    this.exited.then((status) => options.onExit?.(status));
  }

  begin() {
    const { signal } = this.#ending;
    const saveNow = () => {
      this.#engine.request("save");
      this.#store.flush({ urgent: true });
    };
    document.addEventListener("visibilitychange", () => document.hidden && saveNow(), { signal });
    this.#engine.main(this.#options.args ?? []);
    this.#screen?.measure(); // SDL has set the canvas's size
    requestAnimationFrame(() => this.#loop());
    this.#settle();
  }

  #loop() {
    if (this.#engine.status !== undefined) return this.#settle();
    requestAnimationFrame(() => this.#loop());
    this.#screen?.measure();
    this.#engine.frame(false);
    const first = !this.state;
    this.#readState();
    this.#settle();
    if (first && this.state) this.#options.onReady?.();
  }

  #readState() {
    const { result } = this.#engine.request("state");
    if (!result) return;
    const { problems, ...state } = result;
    const changed = JSON.stringify(state) !== JSON.stringify(this.state);
    if (changed) this.state = state;
    this.#setProblems(listOf(problems));
    if (changed) this.#options.onState?.(state);
  }

  /** @param {string[]} texts */
  #setProblems(texts) {
    if (texts.join("\0") === this.#problems.map(({ text }) => text).join("\0")) return;
    this.#problems = texts.map(parseProblem);
    this.#options.onProblems?.(this.#problems);
  }

  /** Call after each call into the engine, which must have returned before the page is told. */
  #settle() {
    const lines = this.#engine.takeLines();
    const ended = this.#engine.status !== undefined && !this.#ending.signal.aborted;
    this.#store.flush();
    if (ended) this.#ending.abort();
    for (const { text, stream } of lines) this.#options.onOutput?.(text, stream);
    if (ended && this.#engine.status) this.#setProblems(groupLines(textsOf(lines, "stderr")));
    return lines;
  }

  /**
   * @param {string} verb
   * @param {unknown} [argument]
   * @returns {{ result: any, printed: string }}
   */
  #ask(verb, argument) {
    const { result, error } = this.#engine.request(verb, argument);
    const printed = textsOf(this.#settle(), "stdout").join("\n");
    if (error) throw new Error(error.replaceAll(`${UPLOADS}/`, ""));
    return { result, printed };
  }

  /**
   * @param {string} verb
   * @param {unknown} [argument]
   */
  #askIfRunning(verb, argument) {
    return this.#engine.status === undefined ? this.#ask(verb, argument).result : undefined;
  }

  /**
   * Gives the engine a file to look at, under a name that the player will know in its messages.
   * @template T
   * @param {string} name
   * @param {Uint8Array} bytes
   * @param {(path: string) => T} use
   */
  #withUpload(name, bytes, use) {
    const path = `${UPLOADS}/${name.replace(/[/\p{Cc}]|^\.+$/gu, "_").slice(-60)}`;
    this.#engine.files.write(path, bytes);
    try {
      return use(path);
    } finally {
      this.#engine.files.remove(UPLOADS);
    }
  }

  stop() {
    this.#engine.frame(true);
    this.#settle();
    return this.exited;
  }

  /** @returns {Action[]} */
  actions() {
    return listOf(this.#ask("actions").result).map((action) => ({
      ...action,
      keys: listOf(action.keys),
      mouse: listOf(action.mouse),
      gamepad: listOf(action.gamepad),
    }));
  }

  axes() {
    return listOf(this.#ask("axes").result);
  }

  /** @type {Loam["translate"]} */
  translate(text) {
    return this.#ask("translate", text).result;
  }

  /** @type {Loam["press"]} */
  press(action, strength) {
    this.#askIfRunning("press", { action, strength });
  }

  /** @type {Loam["type"]} */
  type(text) {
    this.#askIfRunning("type", text);
  }

  /** @type {Loam["setFullscreen"]} */
  setFullscreen(fullscreen) {
    this.#askIfRunning("set_fullscreen", fullscreen);
  }

  /** @type {Loam["execute"]} */
  execute(line) {
    return this.#ask("execute", line).printed;
  }

  reload() {
    this.#engine.request("reload");
    this.#readState();
    this.#settle();
    return this.#problems;
  }

  /** @type {Loam["addSave"]} */
  addSave(name, bytes) {
    this.#withUpload(`${name}.save`, bytes, (file) => this.#ask("add_save", { name, file }));
  }

  /** @type {Loam["addMod"]} */
  addMod(fileName, bytes) {
    return this.#withUpload(fileName, bytes, (file) => this.#ask("add_mod", file).printed);
  }

  saves() {
    return findSaves(this.#engine.files);
  }

  /** @type {Loam["readSave"]} */
  readSave(name) {
    this.#askIfRunning("save");
    return this.readFile(pathOf(this.saves(), name));
  }

  /** @type {Loam["removeSave"]} */
  removeSave(name) {
    const path = pathOf(this.saves(), name);
    if (this.#askIfRunning("save") === path) throw new Error(`"${name}" is being played`);
    for (const ending of ["", "-journal", ".backups"]) this.#engine.files.remove(path + ending);

    // The game's own menus only move a save there.
    this.removeFile(path.replace(/[^/]*$/, "deleted"));
    this.#askIfRunning("saves_changed");
  }

  mods() {
    return findMods(this.#engine.files);
  }

  /** @type {Loam["removeMod"]} */
  removeMod(fileName) {
    this.removeFile(pathOf(this.mods(), fileName));
  }

  /** @type {Loam["readFile"]} */
  readFile(path) {
    return this.#engine.files.read(path);
  }

  /** @type {Loam["writeFile"]} */
  writeFile(path, contents) {
    this.#engine.files.write(path, contents);
    this.#store.flush();
  }

  /** @type {Loam["removeFile"]} */
  removeFile(path) {
    this.#engine.files.remove(path);
    this.#store.flush();
  }

  /** @type {Loam["listFiles"]} */
  listFiles(folder) {
    return this.#engine.files.under(folder).map((path) => path.slice(folder.length + 1));
  }

  get storeState() {
    return this.#store.state;
  }

  stored() {
    return this.#store.settled();
  }
}
