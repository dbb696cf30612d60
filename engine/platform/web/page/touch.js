/**
 * The touch controls: a stick or two arrows, buttons, and a drawer with the remaining actions.
 * @import { Button, Direction, Layout } from "./touch_layout.js"
 */
import { element, icon } from "./dom.js";

/** As shares of the stick's radius: where it begins to count, and where it counts in full. */
const DEAD_ZONE = 0.15;
const FULL_TILT = 0.55;

/** @typedef {Record<string, number>} Strengths by the names of actions */

/**
 * How far each direction is worked by a finger that is `x` and `y` radii from the stick's middle.
 * @param {number} x
 * @param {number} y down
 * @returns {Record<Direction, number>}
 */
function stickTilts(x, y) {
  const distance = Math.hypot(x, y);
  const tilt = Math.min((distance - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE), 1);
  const scale = tilt > 0 ? tilt / distance : 0;
  const [left, right, up, down] = [-x, x, -y, y].map((part) => Math.max(part * scale, 0));
  return { left, right, up, down };
}

/**
 * @param {number} x from the middle, between the two arrows
 * @returns {Record<Direction, number>}
 */
function arrowTilts(x) {
  return { left: Number(x < 0), right: Number(x >= 0), up: 0, down: 0 };
}

/**
 * @param {string[]} actions
 * @param {number} strength
 * @returns {Strengths}
 */
function strengthsOf(actions, strength) {
  return Object.fromEntries(actions.map((action) => [action, strength]));
}

export class TouchControls {
  root = element("div", { className: "touch" });

  /** This one is for the toolbar. */
  escape = element("button", { className: "escape" }, icon("pause"), icon("close"));

  /** @type {Map<HTMLElement, Strengths>} what each control that is being touched works */
  #touched = new Map();
  /** @type {Layout | undefined} */
  #layout;
  #press;

  /** @param {(action: string, strength: number) => void} press */
  constructor(press) {
    this.#press = press;
    this.escape.dataset.label = "pause";
    this.#follow(this.escape, () => strengthsOf(this.#layout?.escape ?? [], 1));
  }

  /** @param {Layout} layout */
  show(layout) {
    if (JSON.stringify(layout) === JSON.stringify(this.#layout)) return;
    for (const control of this.#touched.keys()) this.#work(control, undefined);
    this.#layout = layout;
    this.escape.hidden = layout.escape.length === 0;
    const [buttons, others] = [layout.buttons, layout.others].map((list) =>
      list.map((button) => this.#button(button)),
    );
    this.root.replaceChildren(
      this.#pad(layout.directions),
      element("div", { className: "thumb-buttons" }, ...buttons),
      element("div", { className: "drawer" }, ...others),
    );
  }

  /** @param {Button} button */
  #button({ label, actions }) {
    const control = element("button", { tabIndex: -1 }, label);
    control.style.setProperty("--letters", `${Math.max(...label.split(" ").map((w) => w.length))}`);
    this.#follow(control, () => strengthsOf(actions, 1));
    return control;
  }

  /** @param {Layout["directions"]} directions */
  #pad(directions) {
    const used = /** @type {[Direction, string[]][]} */ (Object.entries(directions));
    const isStick = Boolean(directions.up ?? directions.down);
    const arrows = used.map(([way]) => element("i", { className: way }, icon("arrow")));
    const className = `pad ${isStick ? "stick" : "arrows"}`;
    const pad = element("div", { className, hidden: used.length === 0 }, ...arrows);
    this.#follow(pad, (x, y) => {
      const tilts = isStick ? stickTilts(x, y) : arrowTilts(x);
      pad.style.setProperty("--x", `${tilts.right - tilts.left}`);
      pad.style.setProperty("--y", `${tilts.down - tilts.up}`);
      used.forEach(([way], i) => arrows[i].classList.toggle("on", tilts[way] >= 0.5));
      return Object.assign({}, ...used.map(([way, actions]) => strengthsOf(actions, tilts[way])));
    });
    return pad;
  }

  /**
   * The latest finger to touch a control works it until it lifts, wherever it slides.
   * @param {HTMLElement} control
   * @param {(x: number, y: number) => Strengths} strengthsAt from -1 to 1 across the control
   */
  #follow(control, strengthsAt) {
    /** @type {number | undefined} */
    let finger;
    control.onpointerdown = control.onpointermove = (event) => {
      if (event.type === "pointerdown") control.setPointerCapture((finger = event.pointerId));
      if (event.pointerId !== finger) return;
      event.preventDefault(); // the canvas keeps the focus
      const box = control.getBoundingClientRect();
      const x = (2 * (event.clientX - box.left)) / box.width - 1;
      const y = (2 * (event.clientY - box.top)) / box.height - 1;
      this.#work(control, box.width > 0 ? strengthsAt(x, y) : undefined);
    };
    control.onpointerup = control.onpointercancel = (event) => {
      if (event.pointerId !== finger) return;
      finger = undefined;
      this.#work(control, undefined);
    };
  }

  /**
   * Two controls may work one action, and the stronger counts.
   * @param {HTMLElement} control
   * @param {Strengths | undefined} strengths none once it is let go
   */
  #work(control, strengths) {
    const before = this.#touched.get(control);
    if (strengths) this.#touched.set(control, strengths);
    else this.#touched.delete(control);
    control.classList.toggle("touched", Boolean(strengths));
    for (const action of Object.keys({ ...before, ...strengths })) {
      if (before?.[action] === strengths?.[action]) continue;
      const all = [...this.#touched.values()].map((each) => each[action] ?? 0);
      this.#press(action, Math.max(0, ...all));
    }
  }
}
