/** The playground's questions. A sandboxed iframe may not call `confirm` or `prompt`. */
import { causeOf, element, fileButton, find } from "../page/dom.js";

const dialog = find("dialog", HTMLDialogElement);

/**
 * @param {(Node | string)[]} body
 * @param {HTMLElement[]} buttons
 */
function show(body, ...buttons) {
  const cancel = element("button", { onclick: () => dialog.close() }, "Cancel");
  dialog.replaceChildren(...body, element("p", { className: "buttons" }, cancel, ...buttons));
  dialog.showModal();
}

/** @param {string} message */
export function tell(message) {
  const close = element("button", { onclick: () => dialog.close() }, "Close");
  dialog.replaceChildren(element("p", {}, message), element("p", { className: "buttons" }, close));
  dialog.showModal();
}

/**
 * @param {string} question
 * @param {string} label of the button that says yes
 * @param {() => void} proceed
 */
export function confirm(question, label, proceed) {
  const onclick = () => {
    dialog.close();
    proceed();
  };
  show([element("p", {}, question)], element("button", { className: "primary", onclick }, label));
}

/**
 * @param {(path: string) => void} create throws an Error if the path will not do
 * @param {(files: File[]) => void} upload
 */
export function askForFile(create, upload) {
  const input = element("input", { value: "scripts/new.lua", spellcheck: false });
  const problem = element("p", { className: "bad", role: "alert" });
  const onclick = () => {
    try {
      create(input.value.trim().normalize());
      dialog.close();
    } catch (error) {
      problem.textContent = causeOf(error);
    }
  };
  input.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // or it would also reach what gets the focus next
    onclick();
  };
  show(
    [element("label", {}, "The new Lua file's path", input), problem],
    fileButton("Upload a file instead", "", (files) => {
      dialog.close();
      upload(files);
    }),
    element("button", { className: "primary", onclick }, "Create"),
  );
  input.setSelectionRange("scripts/".length, "scripts/new".length);
}
