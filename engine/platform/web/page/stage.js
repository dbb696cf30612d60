/**
 * The game's canvas, with what lies over it: a toolbar, the touch controls, and a field for a
 * phone's keyboard. An exported game's page and the playground each have one.
 * @import { Loam } from "../runtime/types.js"
 * @import { TextName } from "./texts.js"
 */
import { element, find, icon } from "./dom.js";
import { textEntry } from "./text_entry.js";
import { showTexts, translateTexts } from "./texts.js";
import { TouchControls } from "./touch.js";
import { touchLayout } from "./touch_layout.js";

/** The toolbar shows when the mouse is this near to it, in CSS pixels. */
const TOOLBAR_REACH = 96;

/** The classes that stage.css goes by are "by-touch", "in-menu", "typing", "more" and "near". */
export class Stage {
  /** @type {Loam | undefined} the game, while it runs */
  loam;
  #root;
  #toolbar = element("nav", { className: "toolbar" });
  #touch = new TouchControls((action, strength) => this.loam?.press(action, strength));

  /** @param {HTMLElement} root which has a canvas */
  constructor(root) {
    this.#root = root;
    this.canvas = find("canvas", HTMLCanvasElement, root);
    const entry = textEntry(
      (text) => this.loam?.type(text),
      () => {
        this.focus();
        this.tap("menu_select");
      },
    );
    this.canvas.after(this.#touch.root, entry, this.#toolbar);

    // A click on the toolbar leaves the keys with the game.
    this.#toolbar.onmousedown = (event) => event.preventDefault();
    for (const part of [this.#touch.root, this.#toolbar]) {
      part.addEventListener("contextmenu", (event) => event.preventDefault());
    }

    const fullscreen = this.addButton("fullscreen", "fullscreen", () =>
      this.#setFullscreen(!this.#isFullscreen()),
    );
    fullscreen.hidden = !document.fullscreenEnabled;
    root.onfullscreenchange = () => this.#fullscreenChanged();

    // In a menu, this one brings back the controls, which would otherwise be in the way.
    const more = this.addButton("more", "more", () => root.classList.toggle("more"));
    more.className = "more-button";
    this.#toolbar.prepend(this.#touch.escape, more);
    this.#followDevice();
    this.#followMouse();
    showTexts(root);
  }

  /**
   * Adds a button to the toolbar.
   * @param {Parameters<typeof icon>[0]} picture
   * @param {TextName} label
   * @param {() => void} onclick
   */
  addButton(picture, label, onclick) {
    const button = element("button", { onclick }, icon(picture));
    button.dataset.label = label;
    this.#toolbar.append(button);
    return button;
  }

  /** @param {Loam} loam which has just been started on this stage's canvas */
  attach(loam) {
    this.loam = loam;
    loam.exited.then(() => (this.loam = undefined));

    // What lies over the game has the game's own lettering.
    document.fonts.clear();
    document.fonts.add(new FontFace("Loam", loam.readFile("/share/loam/font.otf")));
  }

  focus() {
    this.canvas.focus({ preventScroll: true });
  }

  /** @param {string} name of an action, which is pressed and released if the game has it */
  tap(name) {
    if (!this.loam?.state || !this.loam.actions().some((action) => action.name === name)) return;
    this.loam.press(name, 1);
    this.loam.press(name, 0);
  }

  /** Call this when the game's state has changed, or its packs have. */
  update() {
    const { loam } = this;
    if (!loam?.state) return;
    const { classList } = this.#root;
    if (classList.contains("in-menu") !== loam.state.menu) classList.remove("more");
    classList.toggle("in-menu", loam.state.menu);
    classList.toggle("typing", loam.state.typing);

    const language = loam.state.language.replace("_", "-");
    if (this.#root.lang !== language) {
      this.#root.lang = language;
      translateTexts(loam);
      showTexts(this.#root);
    }

    this.#touch.show(touchLayout(loam.actions(), loam.axes()));
    this.#setFullscreen(loam.state.fullscreen);
  }

  /** Touch controls are shown while a finger is what the player last used. */
  #followDevice() {
    const { classList } = this.#root;
    classList.toggle("by-touch", matchMedia("(pointer: coarse)").matches);
    this.#root.addEventListener("touchstart", () => classList.add("by-touch"), { passive: true });
    this.canvas.addEventListener("keydown", () => classList.remove("by-touch"));
    addEventListener("gamepadconnected", () => classList.remove("by-touch"));
  }

  #followMouse() {
    const { classList } = this.#root;
    this.#root.onmouseleave = () => classList.remove("near");
    this.#root.onmousemove = ({ clientX: x, clientY: y }) => {
      const { left, right, top, bottom } = this.#toolbar.getBoundingClientRect();
      classList.toggle("near", Math.max(left - x, x - right, top - y, y - bottom) < TOOLBAR_REACH);
    };
  }

  #isFullscreen() {
    return document.fullscreenElement === this.#root;
  }

  /** @param {boolean} wanted */
  async #setFullscreen(wanted) {
    if (wanted === this.#isFullscreen()) return;
    try {
      await (wanted ? this.#root.requestFullscreen() : document.exitFullscreen());
    } catch {
      this.#fullscreenChanged(); // refused, as with no gesture, so the game's setting goes back
    }
  }

  #fullscreenChanged() {
    this.loam?.setFullscreen(this.#isFullscreen());
    this.focus();
  }
}
