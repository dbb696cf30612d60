/**
 * An exported game's page: starts the game, and shows its progress, its errors and its store.
 * @import { Loam, Problem, StoreState } from "../runtime/types.js"
 */
import { causeOf, element, find, icon, onDrop } from "./dom.js";
import { FilesDialog } from "./files_dialog.js";
import { start } from "./runtime/index.js";
import { Stage } from "./stage.js";
import { showTexts } from "./texts.js";

const SCROLLING_KEYS = /^(Arrow\w+|Page\w+|Home|End| )$/;

const stage = new Stage(find("#stage", HTMLElement));
const cover = find("#cover", HTMLElement);
const progress = find("progress", HTMLProgressElement);
const notice = find("#notice", HTMLElement);
const dialog = find("#files", HTMLDialogElement);
const coverFiles = find("#cover-files", HTMLButtonElement);
const openedAt = Date.now();

/** @type {Loam | undefined} it still has the saves after the game has ended */
let loam;
/** @type {FilesDialog | undefined} */
let files;

/** @param {"loading" | "game" | "ended" | "failure"} what */
function show(what) {
  cover.dataset.showing = what;
  if (what === "game" && !dialog.open) stage.focus();
  if (what === "ended") find("#again", HTMLButtonElement).focus({ preventScroll: true });
}

/** @param {string} text */
function showFailure(text) {
  find("#failure pre", HTMLElement).textContent = text;
  show("failure");
}

/** @param {Problem[]} problems */
function showProblems(problems) {
  if (problems[0]) showFailure(problems.map((problem) => problem.text).join("\n"));
  else if (cover.dataset.showing === "failure") show("game");
}

/** @param {StoreState} state */
function showStore(state) {
  notice.hidden = state === "ok";
  if (state === "ok") return;
  const dismiss = () => {
    notice.hidden = true;
    stage.focus();
  };
  const message = element("p");
  const open = element("button", { onclick: openFiles });
  const close = element("button", { onclick: dismiss }, icon("close"));
  message.dataset.text = state;
  open.dataset.text = "saves";
  close.dataset.label = "close";
  notice.replaceChildren(message, open, close);
  showTexts(notice);
}

function pause() {
  if (!stage.loam?.state?.menu) stage.tap("pause");
}

function openFiles() {
  pause();
  files?.open();
}

async function play() {
  dialog.close();
  await stage.loam?.stop();
  progress.removeAttribute("value");
  show("loading");
  try {
    loam = await start({
      canvas: stage.canvas,
      onProgress: (share) => (progress.value = share),
      onOutput: (line, stream) => (stream === "stdout" ? console.log : console.warn)(line),
      onReady: () => cover.dataset.showing === "loading" && show("game"),
      onState: () => stage.update(),
      onProblems: showProblems,
      onStore: showStore,
      onExit: () => cover.dataset.showing !== "failure" && show("ended"),
    });
    stage.attach(loam);
    files = new FilesDialog(dialog, loam, play);
  } catch (error) {
    showFailure(causeOf(error));
  }
  coverFiles.hidden = !files;
}

stage.addButton("files", "files", openFiles);
showTexts(document);
coverFiles.onclick = openFiles;
find("#again", HTMLButtonElement).onclick = play;
dialog.onclose = () => stage.focus();

onDrop((dropped) => {
  pause();
  files?.add(dropped);
});

// The canvas keeps its own keys from scrolling. These are the ones that come while it is loading.
document.body.onkeydown = (event) => {
  if (event.target === document.body && SCROLLING_KEYS.test(event.key)) event.preventDefault();
};

// The browser asks before it closes a page whose saves are only in memory.
addEventListener("beforeunload", (event) => {
  if (!loam || loam.storeState === "ok") return;
  if (loam.saves().some((save) => save.time >= openedAt)) event.preventDefault();
});

play();
