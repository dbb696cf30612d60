// Runs Loam in a page. types.d.ts describes the interface.

import { openSound, shareKeyboard } from "./devices.js";
import { download } from "./download.js";
import { DATA_FOLDER, Engine } from "./engine.js";
import { Run } from "./run.js";
import { Screen } from "./screen.js";
import { Store } from "./store.js";

/** @import { Files } from "./files.js" */
/** @import { Loam, Options } from "./types.js" */

/**
 * A game's address may change with each upload, and other games may be on the same site. So its
 * store is named after the game.
 * @param {Files} files
 */
function storeName(files) {
  const marker = `${DATA_FOLDER}/game.json`;
  if (!files.info(marker)) return "loam";
  return `loam:${JSON.parse(new TextDecoder().decode(files.read(marker))).name}`;
}

/**
 * Resolves once the program has reached its first frame, or has ended. Rejects if a download fails,
 * or if the browser cannot run the engine.
 * @param {Options} [options]
 * @returns {Promise<Loam>}
 */
export async function start(options = {}) {
  const { canvas, data = "data.zip", files = {}, persistent = true } = options;
  const base = new URL(options.base ?? ".", document.baseURI);
  const names = data instanceof Uint8Array ? ["loam.wasm"] : ["loam.wasm", data];
  const urls = names.map((name) => new URL(name, base));
  const [wasm, zip = /** @type {Uint8Array} */ (data)] = await download(urls, options.onProgress);

  const ending = new AbortController();
  try {
    const devices = canvas && {
      canvas,
      screen: new Screen(canvas),
      audio: openSound(ending.signal),
    };
    const engine = await Engine.load(new URL("loam.js", base), wasm, devices);
    if (!engine.unpackData(zip)) throw new Error(`${urls[1] ?? "the data"}: this zip is damaged`);
    const store = persistent
      ? await Store.open(storeName(engine.files), engine.files)
      : new Store(engine.files);
    store.onState = options.onStore;
    options.onStore?.(store.state);
    for (const [path, contents] of Object.entries(files)) engine.files.write(path, contents);
    if (canvas) shareKeyboard(canvas, () => engine.releaseKeys(), ending.signal);
    const run = new Run(engine, store, options, devices, ending);
    run.begin();
    return run;
  } catch (error) {
    ending.abort();
    throw error;
  }
}
