/**
 * The dialog in which the player downloads, uploads and removes saves, and adds and removes mods.
 * @import { Loam, StoredFile } from "../runtime/types.js"
 */
import { causeOf, download, element, fileButton, icon } from "./dom.js";
import { fill, texts } from "./texts.js";

/** An upload is read into memory whole. */
const MOST_MEGABYTES = 256;
const SAVE_NAME_LETTERS = 40;

/**
 * A save is named after its file, with a number if that name is taken.
 * @param {string} fileName
 * @param {StoredFile[]} saves
 */
function freeSaveName(fileName, saves) {
  const letters = [...fileName.replace(/\.save$/i, "").normalize()];
  const taken = new Set(saves.map((save) => save.name.toLowerCase()));
  for (let number = 1; ; number++) {
    const suffix = number > 1 ? ` (${number})` : "";
    const name = (letters.slice(0, SAVE_NAME_LETTERS - suffix.length).join("") + suffix).trim();
    if (!taken.has(name.toLowerCase())) return name;
  }
}

export class FilesDialog {
  #dialog;
  #loam;
  #modsChanged = false;
  #running = true;
  #restart;
  /** @type {HTMLElement[]} what came of the last thing that the player did */
  #results = [];

  /**
   * @param {HTMLDialogElement} dialog
   * @param {Loam} loam
   * @param {() => void} restart
   */
  constructor(dialog, loam, restart) {
    this.#dialog = dialog;
    this.#loam = loam;
    this.#restart = restart;
    loam.exited.then(() => (this.#running = false));
  }

  async open() {
    this.#results = [];
    await this.#show();
  }

  /** @param {File[]} files each a zipped mod, or else a save */
  async add(files) {
    this.#results = [];
    for (const file of files) {
      await this.#attempt(async () => {
        if (file.size > MOST_MEGABYTES * 2 ** 20) {
          throw new Error(fill(texts.tooLarge, { name: file.name, most: MOST_MEGABYTES }));
        }
        const bytes = new Uint8Array(await file.arrayBuffer());
        const isMod = /\.zip$/i.test(file.name);
        const name = isMod ? file.name : freeSaveName(file.name, this.#loam.saves());
        if (isMod) this.#loam.addMod(name, bytes);
        else this.#loam.addSave(name, bytes);
        this.#modsChanged ||= isMod;
        this.#results.push(element("p", { className: "good" }, fill(texts.added, { name })));
      });
    }
    await this.#show();
  }

  /** @param {() => unknown} operation */
  async #attempt(operation) {
    try {
      await operation();
    } catch (error) {
      this.#results.push(element("p", { className: "bad" }, causeOf(error)));
    }
  }

  /**
   * @param {string} label
   * @param {() => void} operation
   */
  #button(label, operation) {
    const onclick = async () => {
      this.#results = [];
      await this.#attempt(operation);
      await this.#show();
    };
    return element("button", { onclick }, label);
  }

  /**
   * The question is asked in the row itself, as a sandboxed iframe may not call `confirm`.
   * @param {StoredFile} file
   * @param {() => void} remove
   * @param {HTMLElement[]} buttons
   */
  #row({ name, time, size }, remove, ...buttons) {
    const ask = () => {
      const keep = this.#button(texts.keepIt, () => {});
      const question = element("div", { className: "bad" }, fill(texts.confirm, { name }));
      row.replaceChildren(question, this.#button(texts.removeIt, remove), keep);
      keep.focus();
    };
    const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const details = element("small", {}, `${when}, ${Math.ceil(size / 1024)} kB`);
    const about = element("div", {}, element("bdi", {}, name), details);
    const row = element(
      "li",
      {},
      about,
      ...buttons,
      element("button", { onclick: ask }, texts.remove),
    );
    return row;
  }

  /**
   * @param {string} heading
   * @param {HTMLElement[]} rows
   * @param {string} ifEmpty
   * @param {string} addLabel
   * @param {string} accept
   */
  #section(heading, rows, ifEmpty, addLabel, accept) {
    const add = fileButton(addLabel, accept, (files) => this.add(files));
    add.hidden = !this.#running; // only a running game can check a file
    return element(
      "section",
      { ariaLabel: heading },
      element("header", {}, element("h3", {}, heading), add),
      rows[0] ? element("ul", {}, ...rows) : element("p", { className: "faint" }, ifEmpty),
    );
  }

  #savesSection() {
    const loam = this.#loam;
    const rows = loam.saves().map((save) =>
      this.#row(
        save,
        () => loam.removeSave(save.name),
        this.#button(texts.download, () => download(`${save.name}.save`, loam.readSave(save.name))),
      ),
    );

    // Phones refuse to pick a file whose extension they do not know, so any file is offered.
    return this.#section(texts.saves, rows, texts.noSaves, texts.addSave, "");
  }

  #modsSection() {
    const rows = this.#loam.mods().map((mod) =>
      this.#row(mod, () => {
        this.#loam.removeMod(mod.name);
        this.#modsChanged = true;
      }),
    );
    const section = this.#section(texts.mods, rows, texts.noMods, texts.addMod, ".zip");
    if (this.#modsChanged) {
      const restart = { className: "primary", onclick: this.#restart };
      section.append(element("button", restart, texts.restart));
    }
    section.hidden = !this.#loam.state?.mods && !rows[0] && !this.#modsChanged;
    return section;
  }

  /** It waits for the store, so that a save that it lists with no warning is a safe one. */
  async #show() {
    const store = await this.#loam.stored();
    const dialog = this.#dialog;
    const onclick = () => dialog.close();
    const close = element("button", { onclick, ariaLabel: texts.close }, icon("close"));
    dialog.replaceChildren(
      element("header", {}, element("h2", { id: "files-title" }, texts.files), close),
      store === "ok"
        ? element("p", { className: "faint" }, texts.savesHint)
        : element("p", { className: "bad" }, texts[store]),
      element("div", { role: "status" }, ...this.#results),
      this.#savesSection(),
      this.#modsSection(),
    );
    if (!dialog.open) dialog.showModal();
    close.focus();
  }
}
