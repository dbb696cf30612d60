/** A phone shows its keyboard only for a real `<input>`. This one passes its edits to the game. */
import { element } from "./dom.js";

/**
 * What to type to turn one text into another. A phone's keyboard rewrites whole words, and says
 * little about which keys were pressed.
 * @param {string} before
 * @param {string} after
 */
function keystrokes(before, after) {
  const [old, letters] = [[...before], [...after]];
  let same = 0;
  while (same < old.length && old[same] === letters[same]) same++;
  return "\b".repeat(old.length - same) + letters.slice(same).join("");
}

/**
 * @param {(text: string) => void} type
 * @param {() => void} enter
 */
export function textEntry(type, enter) {
  const input = element("input", {
    className: "text-entry",
    autocomplete: "off",
    enterKeyHint: "done",
    spellcheck: false,
  });
  let sent = "";
  input.dataset.label = "type";
  input.oninput = () => {
    type(keystrokes(sent, input.value));
    sent = input.value;
  };
  input.onkeydown = (event) => {
    if (event.key === "Backspace" && input.value === "") type("\b"); // what the field had before
    if (event.key === "Enter" && !event.isComposing) enter();
  };
  input.onblur = () => {
    input.value = sent = "";
  };
  return input;
}
