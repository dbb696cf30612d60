/**
 * What the page says to the player. The running game translates it from the catalogues of `core`,
 * so each text is also listed in engine/script/lua/language/page_texts.lua.
 * @import { Loam } from "../runtime/types.js"
 */

export const ENGLISH = {
  again: "Start again",
  failed: "Something went wrong",
  fullscreen: "Full screen",
  close: "Close",
  pause: "Pause or go back",
  more: "More controls",
  type: "Tap here to type",
  files: "Saves and mods",
  saves: "Saves",
  noSaves: "There are no saves yet.",
  savesHint: "Saves are kept in this browser. Download one to keep a copy, or to play elsewhere.",
  download: "Download",
  addSave: "Upload a save",
  mods: "Mods",
  noMods: "There are no mods yet.",
  addMod: "Add a mod",
  added: "Added {name}.",
  tooLarge: "{name} is larger than {most} MB.",
  restart: "Restart to use the changed mods",
  remove: "Remove",
  confirm: "Remove {name} for good?",
  removeIt: "Remove it",
  keepIt: "Keep it",
  refused: "This browser does not let the game store anything. Download your saves to keep them.",
  full: "The browser's storage is full. Download your saves to keep them, or remove some.",
  held: "This game is open in another tab, so this one stores nothing. Close that, and reload.",
};

/** In the player's language, as of the last `translateTexts`. */
export const texts = { ...ENGLISH };

/** @typedef {keyof typeof ENGLISH} TextName */

/**
 * @param {string} text with `{placeholders}`
 * @param {Record<string, string | number>} values
 */
export function fill(text, values) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * Gives each element with `data-text` that text, and each with `data-label` that label.
 * @param {ParentNode} parent
 */
export function showTexts(parent) {
  for (const node of parent.querySelectorAll("[data-text], [data-label]")) {
    if (!(node instanceof HTMLElement)) continue;
    const text = texts[/** @type {TextName} */ (node.dataset.text ?? node.dataset.label)];
    if (node.dataset.text) node.textContent = text;
    else node.title = node.ariaLabel = text;
    if (node instanceof HTMLInputElement) node.placeholder = text;
  }
}

/**
 * All are asked for at once, as some are needed after the game has ended.
 * @param {Loam} loam
 */
export function translateTexts(loam) {
  for (const [name, text] of Object.entries(ENGLISH)) {
    texts[/** @type {TextName} */ (name)] = loam.translate(text);
  }
}
