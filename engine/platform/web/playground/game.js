/**
 * The game beside the editor, which is kept in step with the mod.
 * @import { Problem } from "../runtime/types.js"
 * @import { Contents, Mod } from "./mod.js"
 */
import { causeOf, find } from "../page/dom.js";
import { Stage } from "../page/stage.js";
import { start } from "../runtime/index.js";

const OUTPUT_LINES = 200;

export class Game {
  #stage = new Stage(find("#stage", HTMLElement));
  #cover = find("#cover", HTMLElement);
  #progress = find("progress", HTMLProgressElement);
  #output = find("#output", HTMLElement);
  /** @type {string[]} */
  #lines = [];
  #outputIsStale = false;
  /** @type {Mod | undefined} the one that is being played */
  #mod;
  /** @type {Map<string, Contents>} its files, as the engine has them */
  #written = new Map();
  /** Starting takes a while, and what is asked for meanwhile waits its turn. */
  #queue = Promise.resolve();
  #onProblems;

  /** How long the last reload held the page up, in milliseconds. */
  reloadTime = 0;

  /** @param {(problems: Problem[]) => void} onProblems is also called when there are none */
  constructor(onProblems) {
    this.#onProblems = onProblems;
  }

  /**
   * Reloads the mod in the running game, or starts the game if it is not running that mod.
   * @param {Mod} mod
   * @param {{ restart?: boolean }} [options]
   */
  play(mod, { restart = false } = {}) {
    const task = () => (restart || mod !== this.#mod ? this.#start(mod) : this.#reload(mod));
    this.#queue = this.#queue.then(task).catch((error) => this.fail(causeOf(error)));
    return this.#queue;
  }

  focus() {
    this.#stage.focus();
  }

  /** @param {string} message is shown in the game's place */
  fail(message) {
    this.#cover.hidden = false;
    this.#progress.hidden = true;
    find("p", HTMLElement, this.#cover).textContent = message;
  }

  /** @param {Mod} mod */
  async #start(mod) {
    await this.#stage.loam?.stop();
    const { name, game, title, world } = mod.example;
    const worldFile = `worlds/${world}.lua`;
    const target = mod.files.has(worldFile) ? [`${name}/${worldFile}`] : [game, "--mod", name];
    this.#mod = mod;
    this.#written = new Map(mod.files);
    this.#lines = [];
    this.#output.textContent = "";
    this.fail(`Loading ${title}`);
    this.#progress.hidden = false;
    this.#onProblems([]);

    const { promise: begun, resolve: begin } = Promise.withResolvers();
    const loam = await start({
      canvas: this.#stage.canvas,
      data: `games/${game}.zip`,
      args: ["play", ...target],
      files: Object.fromEntries([...mod.files].map(([path, text]) => [`${name}/${path}`, text])),
      persistent: false,
      onProgress: (share) => (this.#progress.value = share),
      onOutput: (line, stream) => this.#print(line, stream),
      onState: () => this.#stage.update(),
      onProblems: this.#onProblems,
      onReady: () => begin((this.#cover.hidden = true)),
      onExit: (status) => {
        this.fail(status ? "The game starts once the mistake is mended." : "The game has ended.");
        begin(status);
      },
    });
    this.#stage.attach(loam);
    await begun;
  }

  /** @param {Mod} mod */
  async #reload(mod) {
    const { loam } = this.#stage;
    if (!loam) return this.#start(mod);
    const folder = mod.example.name;
    for (const path of this.#written.keys()) {
      if (!mod.files.has(path)) loam.removeFile(`${folder}/${path}`);
    }
    for (const [path, contents] of mod.files) {
      if (contents !== this.#written.get(path)) loam.writeFile(`${folder}/${path}`, contents);
    }
    this.#written = new Map(mod.files);
    const began = performance.now();
    this.#onProblems(loam.reload());
    this.reloadTime = performance.now() - began;
    this.#stage.update();
  }

  /**
   * Errors have their own place, so of standard error this shows only the warnings.
   * @param {string} line
   * @param {"stdout" | "stderr"} stream
   */
  #print(line, stream) {
    if (stream === "stderr" && !line.includes("warning: ")) return;
    if (this.#lines.push(line) > OUTPUT_LINES) this.#lines.shift();
    if (this.#outputIsStale) return;
    this.#outputIsStale = true;
    requestAnimationFrame(() => {
      this.#outputIsStale = false;
      this.#output.textContent = this.#lines.join("\n");
      this.#output.scrollTop = this.#output.scrollHeight;
    });
  }
}
