/**
 * Chooses a game's touch controls. Each stands for one control of a gamepad, or else for a key, and
 * works every action that is bound to that: so one button both jumps and dismisses a banner.
 * @import { Action, Axis } from "../runtime/types.js"
 */

/**
 * @typedef {{ label: string, actions: string[] }} Button
 * @typedef {"left" | "right" | "up" | "down"} Direction
 * @typedef {object} Layout
 * @property {Partial<Record<Direction, string[]>>} directions those in which the player can move
 * @property {Button[]} buttons under the right thumb, the most used first
 * @property {Button[]} others in a drawer
 * @property {string[]} escape the actions that pause the game and close its menus
 */

const THUMB_BUTTONS = 4;
const FACE_BUTTONS = ["a", "x", "b", "y"];

/** Of the actions that every game has, those that name a button if none of the game's own does. */
const FALLBACK_LABELS = ["jump", "confirm"];

const NOT_FOR_TOUCH = /^(core:)?(debugger|console|player_join|player_leave|look_\w+)$/;

/** @param {Action} action */
const isForMenus = (action) => /^(core:)?menu_/.test(action.name);

/** @param {Action[]} actions */
const namesOf = (actions) => actions.map((action) => action.name);

/**
 * @param {Action[]} actions
 * @param {Axis[]} axes
 * @returns {Layout["directions"]}
 */
function directionsOf(actions, axes) {
  const [x, y] = ["move_x", "move_y"].map((name) => axes.find((axis) => axis.name === name));
  const ends = { left: x?.negative, right: x?.positive, up: y?.positive, down: y?.negative };
  return Object.fromEntries(
    Object.entries(ends).flatMap(([direction, end]) => {
      const bound = actions.filter(
        (action) => action.name === end || action.gamepad.includes(`stick_${direction}`),
      );
      return bound.every(isForMenus) ? [] : [[direction, namesOf(bound)]];
    }),
  );
}

/**
 * Lower ranks come first: a gamepad's face buttons, its others, keys, and numbered actions.
 * @param {Action} action
 */
function rankOf(action) {
  const face = FACE_BUTTONS.indexOf(action.gamepad[0]);
  if (face >= 0) return face + (FALLBACK_LABELS.indexOf(action.name) + 1) / 10;
  return FACE_BUTTONS.length + (action.gamepad[0] ? 0 : /\d$/.test(action.name) ? 2 : 1);
}

/**
 * @param {Action[]} allActions
 * @param {Axis[]} axes
 * @returns {Layout}
 */
export function touchLayout(allActions, axes) {
  const actions = allActions.filter((action) => !NOT_FOR_TOUCH.test(action.name));
  const directions = directionsOf(actions, axes);
  const escape = namesOf(
    actions.filter((action) => action.name === "pause" || action.keys.includes("escape")),
  );
  const placed = new Set([...escape, ...Object.values(directions).flat()]);
  const ranked = actions.toSorted(
    (a, b) => rankOf(a) - rankOf(b) || a.name.localeCompare(b.name, "en", { numeric: true }),
  );

  /** @type {Button[]} */
  const buttons = [];
  for (const action of ranked) {
    // A finger on the game is the mouse's left button.
    const byTapping = action.mouse.includes("left") && !FACE_BUTTONS.includes(action.gamepad[0]);
    const device = action.gamepad[0] ? "gamepad" : action.keys[0] ? "keys" : "mouse";
    const control = action[device][0];
    if (!control || byTapping || isForMenus(action) || placed.has(action.name)) continue;
    const sharing = namesOf(actions.filter((other) => other[device].includes(control)));
    sharing.forEach((name) => placed.add(name));
    buttons.push({ label: action.label, actions: sharing });
  }
  const others = buttons.splice(THUMB_BUTTONS);
  return { directions, buttons, others, escape };
}
