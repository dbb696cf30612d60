/**
 * The left of the playground: a tab for each of the mod's files, the open file, and the problems.
 * @import { Problem } from "../runtime/types.js"
 * @import { Mod } from "./mod.js"
 * @import { Api } from "./types.js"
 */
import { causeOf, element, find, onDrop } from "../page/dom.js";
import { luaHelp } from "./completion.js";
import { askForFile, confirm, tell } from "./dialogs.js";
import { Editor } from "./editor.js";
import { contentsOf } from "./mod.js";

const MOST_UPLOAD_MEGABYTES = 16;

/** @typedef {{ path?: string, line: number, message: string, text: string }} Mistake */

/**
 * An error may be raised in the game's own files, with the mod further down its traceback.
 * @param {Problem} problem
 * @param {Mod} mod
 * @returns {Mistake} with the first place that it names in the mod
 */
function locate({ message, text }, mod) {
  const place = new RegExp(`\\b(?:${mod.example.name}|${mod.name})/([^:\\n]+):(\\d*)`, "g");
  const [, path, line] = [...text.matchAll(place)].find((found) => mod.files.has(found[1])) ?? [];
  return { path, line: Number(line) || 1, message, text };
}

/**
 * Lua comes first, and then the assets.
 * @param {string} a
 * @param {string} b
 */
function tabOrder(a, b) {
  const rank = (/** @type {string} */ path) =>
    path === "pack.lua" ? 1 : path.endsWith(".lua") ? 0 : 2;
  return rank(a) - rank(b) || a.localeCompare(b);
}

export class FilesPane {
  /** @type {Mod | undefined} */
  #mod;
  #path = "";
  /** @type {Mistake[]} */
  #mistakes = [];
  #assetUrl = "";
  #editor;
  #onChange;

  /** @param {() => void} onChange is called when the user has changed the mod */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#editor = new Editor(find("#editor", HTMLElement), (path, text) => {
      this.#mod?.write(path, text);
      onChange();
    });
    find("#add", HTMLElement).onclick = () =>
      askForFile(
        (path) => this.#add(path.endsWith(".lua") ? path : `${path}.lua`, "\n"),
        (files) => this.#upload(files),
      );
    find("#delete", HTMLElement).onclick = () =>
      confirm(`Delete ${this.#path}?`, "Delete", () => {
        this.#mod?.write(this.#path, undefined);
        this.refresh();
        onChange();
      });
    onDrop((files) => this.#upload(files));
  }

  /**
   * @param {Mod} mod
   * @param {Api} api of its game
   */
  open(mod, api) {
    this.#mod = mod;
    this.#editor.clear(luaHelp(api));
    this.#mistakes = [];
    this.#path = mod.example.open;
    this.refresh();
  }

  /** Call this when the mod's files have changed in some other way than by typing. */
  refresh() {
    const mod = this.#mod;
    if (!mod) return;
    if (!mod.files.has(this.#path)) this.#path = [...mod.files.keys()].sort(tabOrder)[0];
    const contents = mod.files.get(this.#path) ?? "";
    find("#editor", HTMLElement).hidden = typeof contents !== "string";
    find("#asset", HTMLElement).hidden = typeof contents === "string";
    find("#delete", HTMLButtonElement).disabled = this.#path === "pack.lua";
    if (typeof contents === "string") this.#editor.open(this.#path, contents);
    else this.#showAsset(contents);
    this.#showMistakes(mod);
    find("#tabs [aria-current]", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  /** @param {Problem[]} problems */
  showProblems(problems) {
    const mod = this.#mod;
    if (!mod) return;
    this.#mistakes = problems.map((problem) => locate(problem, mod));
    this.#showMistakes(mod);
  }

  /** @param {Mod} mod */
  #showMistakes(mod) {
    const tabs = [...mod.files.keys()].sort(tabOrder).map((path) => {
      const tab = element("button", { onclick: () => this.#goTo(path) }, path);
      tab.ariaCurrent = path === this.#path ? "true" : null;
      tab.classList.toggle(
        "bad",
        this.#mistakes.some((mistake) => mistake.path === path),
      );
      return tab;
    });
    const links = this.#mistakes.map(({ path, line, text }) =>
      element("button", { onclick: () => this.#goTo(path ?? this.#path, path ? line : 0) }, text),
    );
    find("#tabs", HTMLElement).replaceChildren(...tabs);
    find("#problems", HTMLElement).replaceChildren(...links);
    this.#editor.mark(this.#mistakes.filter(({ path }) => path === this.#path));
  }

  /**
   * @param {string} path
   * @param {number} [line]
   */
  #goTo(path, line) {
    this.#path = path;
    this.refresh();
    this.#editor.focus(line);
  }

  /** @param {Uint8Array} bytes */
  #showAsset(bytes) {
    URL.revokeObjectURL(this.#assetUrl);
    const src = (this.#assetUrl = URL.createObjectURL(new Blob([bytes.slice()])));
    const name = this.#path.replace(/^assets\//, "");
    const isImage = /\.(png|jpe?g)$/i.test(name);
    const isSound = /\.(wav|ogg|flac|mp3)$/i.test(name);
    find("#asset", HTMLElement).replaceChildren(
      isImage ? element("img", { src }) : isSound ? element("audio", { src, controls: true }) : "",
      element("p", {}, `In Lua this is "${name}". Drop a file of that name to replace it.`),
    );
  }

  /**
   * @param {string} path
   * @param {string | Uint8Array} contents
   */
  #add(path, contents) {
    this.#mod?.add(path, contents);
    this.#goTo(path);
    this.#onChange();
  }

  /**
   * An image or a sound replaces the one of its name. Text, which may be somebody's work, does not.
   * @param {File[]} files
   */
  async #upload(files) {
    try {
      for (const file of files) {
        if (file.size > MOST_UPLOAD_MEGABYTES * 2 ** 20) {
          throw new Error(`${file.name}: a file has at most ${MOST_UPLOAD_MEGABYTES} MB here`);
        }
        const folder = file.name.endsWith(".lua") ? "scripts" : "assets";
        const path = `${folder}/${file.name.normalize()}`;
        const contents = contentsOf(path, new Uint8Array(await file.arrayBuffer()));
        if (typeof this.#mod?.files.get(path) === "object") this.#mod.write(path, undefined);
        this.#add(path, contents);
      }
    } catch (error) {
      tell(causeOf(error));
    }
  }
}
