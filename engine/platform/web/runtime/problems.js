// Turns the engine's messages into places and causes.

/** @import { Problem } from "./types.js" */

/**
 * @param {string} text
 * @returns {Problem}
 */
export function parseProblem(text) {
  const place = /^([^\n]+?):(\d+): (.*)$/s.exec(text);
  if (!place) return { message: text, text };
  return { file: place[1], line: Number(place[2]), message: place[3], text };
}

/**
 * In standard error, each line of a problem but the first is indented.
 * @param {string[]} lines
 * @returns {string[]}
 */
export function groupLines(lines) {
  return lines
    .join("\n")
    .split(/\n(?=\S)/)
    .filter((text) => text.trim());
}
