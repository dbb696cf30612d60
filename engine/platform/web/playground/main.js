/**
 * The playground: a mod's files beside the game that is running it.
 * @import { Example } from "./types.js"
 */
import { causeOf, download, element, find } from "../page/dom.js";
import { confirm } from "./dialogs.js";
import { FilesPane } from "./files_pane.js";
import { Game } from "./game.js";
import { Mod } from "./mod.js";

/** How long the typing must stop for, in milliseconds. A game that reloads slowly waits longer. */
const SHORTEST_PAUSE = 400;
const LONGEST_PAUSE = 2000;

const chooser = find("#mods", HTMLSelectElement);
const status = find("#status", HTMLElement);
const warning = find("#warning", HTMLElement);

/** @type {Map<string, Mod>} those that have been opened */
const mods = new Map();
/** @type {Mod | undefined} */
let mod;
let timer = 0;

const pane = new FilesPane(changed);
const game = new Game((problems) => {
  pane.showProblems(problems);
  status.hidden = problems.length > 0;
});

/** @param {string} address */
async function fetched(address) {
  const response = await fetch(address);
  if (response.ok) return response;
  throw new Error(`${address}: cannot download it: HTTP status ${response.status}`);
}

/** @param {{ restart?: boolean }} [options] */
async function play(options) {
  clearTimeout(timer);
  timer = 0;
  if (!mod) return;
  await game.play(mod, options);
  if (!timer) status.textContent = "Up to date. The game reloads as you type.";
}

function changed() {
  warning.hidden = !mod?.unstored.size;
  warning.textContent = "This browser cannot store your work. Download the mod to keep it.";
  status.textContent = "Changed";
  clearTimeout(timer);
  timer = window.setTimeout(play, Math.min(SHORTEST_PAUSE + 2 * game.reloadTime, LONGEST_PAUSE));
}

/**
 * The address names the mod, so that a reload or a link comes back to it.
 * @param {Example[]} examples
 */
async function openMod(examples) {
  const example = examples.find(({ name }) => `#${name}` === location.hash) ?? examples[0];
  chooser.value = example.name;
  const [zip, api] = await Promise.all([
    fetched(`mods/${example.name}.zip`).then((response) => response.arrayBuffer()),
    fetched(`games/${example.game}.json`).then((response) => response.json()),
  ]);
  if (chooser.value !== example.name) return; // another has been chosen meanwhile
  mod = mods.get(example.name) ?? new Mod(example, new Uint8Array(zip));
  mods.set(example.name, mod);
  pane.open(mod, api);
  status.textContent = "";
  await play();
}

async function begin() {
  /** @type {Example[]} */
  const examples = await (await fetched("mods.json")).json();
  for (const { name, title, label } of examples) {
    chooser.append(element("option", { value: name }, `${title}: ${label}`));
  }
  chooser.onchange = () => (location.hash = chooser.value);
  onhashchange = () => openMod(examples).catch((error) => game.fail(causeOf(error)));
  await openMod(examples);
}

find("#restart", HTMLElement).onclick = () => play({ restart: true }).then(() => game.focus());
find("#download", HTMLElement).onclick = () => mod && download(`${mod.name}.zip`, mod.zip());
find("#reset", HTMLElement).onclick = () =>
  confirm("Throw away all your changes to this mod?", "Reset", () => {
    mod?.reset();
    pane.refresh();
    play({ restart: true });
  });

// Out of habit.
addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  play();
});

// Another tab has changed a mod.
addEventListener("storage", ({ key, newValue }) => {
  const owner = [...mods.values()].find((each) => key && each.adopt(key, newValue));
  if (!owner || owner !== mod) return;
  pane.refresh();
  changed();
});

addEventListener("beforeunload", (event) => {
  if ([...mods.values()].some((each) => each.unstored.size)) event.preventDefault();
});

begin().catch((error) => game.fail(causeOf(error)));
