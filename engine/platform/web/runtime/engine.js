// The WebAssembly program. Every call into it goes through `#call`, which notices when it ends.

import { Files } from "./files.js";

/** @import { Screen } from "./screen.js" */

/** @typedef {{ stream: "stdout" | "stderr", text: string }} Line */
/** @typedef {{ canvas: HTMLCanvasElement, screen: Screen, audio: AudioContext }} Devices */

export const DATA_FOLDER = "/share/loam";
const WORKING_FOLDER = "/home/loam";

/** What a shell reports of a program that has aborted. */
const CRASHED = 134;

export class Engine {
  /** @type {number | undefined} once it has ended */
  status;
  files;
  #module;
  #lines;

  /**
   * @param {URL} script loam.js
   * @param {Uint8Array} wasmBinary
   * @param {Devices} [devices]
   */
  static async load(script, wasmBinary, devices) {
    /** @type {Line[]} */
    const lines = [];
    const { default: instantiate } = await import(script.href);
    const module = await instantiate({
      wasmBinary,
      thisProgram: "loam",
      stdin: () => null,
      print: (/** @type {string} */ text) => lines.push({ stream: "stdout", text }),
      printErr: (/** @type {string} */ text) => lines.push({ stream: "stderr", text }),
      canvas: devices?.canvas,
      screen: devices?.screen,
      SDL2: { audioContext: devices?.audio },
    });
    module.specialHTMLTargets["#canvas"] = devices?.canvas;
    module.FS.mkdirTree(WORKING_FOLDER);
    module.FS.chdir(WORKING_FOLDER);
    return new Engine(module, lines);
  }

  /**
   * @param {any} module
   * @param {Line[]} lines
   */
  constructor(module, lines) {
    this.#module = module;
    this.#lines = lines;
    this.files = new Files(module.FS);
  }

  /**
   * @template T
   * @param {() => T} run
   * @returns {T | undefined}
   */
  #call(run) {
    if (this.status !== undefined) return undefined;
    try {
      return run();
    } catch (/** @type {any} */ error) {
      if (error?.name !== "ExitStatus") {
        console.error(error);
        this.#lines.push({ stream: "stderr", text: `Loam has crashed: ${error?.message}` });
      }
      this.#end(error?.name === "ExitStatus" ? error.status : CRASHED);
      return undefined;
    }
  }

  /** @param {number} status */
  #end(status) {
    this.status = status;
    this.#module.JSEvents.removeAllEventListeners();
  }

  /**
   * @param {string} name
   * @param {...string} texts
   * @returns {number}
   */
  #callWithTexts(name, ...texts) {
    const pointers = texts.map(this.#module.stringToNewUTF8);
    const result = this.#module[name](...pointers);
    for (const pointer of pointers) this.#module._free(pointer);
    return result;
  }

  /**
   * @param {Uint8Array} zip
   * @returns {boolean} false if it is damaged
   */
  unpackData(zip) {
    const path = "/tmp/data.zip";
    this.files.write(path, zip);
    const whole = this.#callWithTexts("_web_unzip", path, DATA_FOLDER);
    this.files.remove(path);
    return whole !== 0;
  }

  /**
   * Runs the program until it ends, or reaches its main loop.
   * @param {string[]} args
   */
  main(args) {
    const status = this.#call(() => this.#module.callMain([...args]));
    if (status !== undefined) this.#end(status);
  }

  /** @param {boolean} last asks the program to end, as Ctrl+C does */
  frame(last) {
    if (this.#call(() => this.#module._web_frame(last)) === 0) this.#end(0);
  }

  /**
   * See runtime/page_requests.c.
   * @param {string} verb
   * @param {unknown} [argument]
   * @returns {{ result?: any, error?: string }}
   */
  request(verb, argument) {
    const answer = this.#call(() => {
      const pointer = this.#callWithTexts("_web_request", JSON.stringify({ verb, argument }));
      const text = this.#module.UTF8ToString(pointer);
      this.#module._free(pointer);
      return text;
    });
    return answer ? JSON.parse(answer) : { error: "the game is not running" };
  }

  releaseKeys() {
    this.#call(() => this.#module._web_release_keys());
  }

  /** What the program has printed since this was last called. */
  takeLines() {
    return this.#lines.splice(0);
  }
}
