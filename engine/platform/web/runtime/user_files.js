// Finds the player's saves and mods. It needs no running game, so a player can still fetch a save,
// or remove a mod that keeps the game from starting.

import { USER_ROOT } from "./store.js";

/** @import { Files } from "./files.js" */
/** @import { StoredFile } from "./types.js" */

/** @typedef {StoredFile & { path: string }} UserFile */

/**
 * @param {Files} files
 * @param {RegExp} pattern whose group is the name
 * @returns {UserFile[]} the newest first
 */
function find(files, pattern) {
  return files
    .under(USER_ROOT)
    .flatMap((path) => {
      const name = pattern.exec(path)?.[1];
      const info = files.info(path);
      return name && info ? [{ name, path, size: info.size, time: info.time }] : [];
    })
    .sort((a, b) => b.time - a.time);
}

/**
 * Undoes the escapes of script/lua/user/save_slots.lua.
 * @param {string} name
 */
function unescaped(name) {
  return name.replace(/%([\da-f]{2})/gi, (_, digits) => String.fromCharCode(parseInt(digits, 16)));
}

/** @param {Files} files */
export function findSaves(files) {
  const saves = find(files, /\/saves\/[^/]+\/([^/]+)\.save$/);
  return saves.map((save) => ({ ...save, name: unescaped(save.name) }));
}

/** @param {Files} files */
export function findMods(files) {
  return find(files, /\/mods\/([^/.][^/]*\.zip)$/i);
}

/**
 * @param {UserFile[]} found
 * @param {string} name
 */
export function pathOf(found, name) {
  const file = found.find((each) => each.name === name);
  if (!file) throw new Error(`there is nothing called "${name}"`);
  return file.path;
}
