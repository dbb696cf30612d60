/** Making and finding elements. A string always becomes text, and never markup. */

/** Each is a path on a grid of 12 by 12. */
const ICONS = {
  arrow: "M4 1h1v1h1v1h1v1h1v1h1v2H8v1H7v1H6v1H5v1H4z",
  close: "M2 2h2v1h1v1h2V3h1V2h2v2H9v1H8v2h1v1h1v2H8V9H7V8H5v1H4v1H2V8h1V7h1V5H3V4H2z",
  files: "M1 1h8v1h1v1h1v8H1zM3 2v3h5V2zM3 7v3h6V7zM6 2h1v2H6z",
  fullscreen: "M1 1h4v1H2v3H1zM7 1h4v4h-1V2H7zM1 7h1v3h3v1H1zM10 7h1v4H7v-1h3zM4 4h4v4H4z",
  more: "M1 5h2v2H1zM5 5h2v2H5zM9 5h2v2H9z",
  pause: "M2 2h3v8H2zM7 2h3v8H7z",
};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * An element that the page's HTML is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [parent]
 */
export function find(selector, type, parent = document) {
  const found = parent.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${selector}`);
}

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 12 12");
  svg.setAttribute("class", `icon icon-${name}`);
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

/**
 * A button that asks for files, as a styled `<input type="file">` would.
 * @param {string} label
 * @param {string} accept
 * @param {(files: File[]) => void} take
 */
export function fileButton(label, accept, take) {
  const input = element("input", { type: "file", accept, multiple: true });
  input.onchange = () => {
    take([...(input.files ?? [])]);
    input.value = "";
  };
  return element("button", { onclick: () => input.click() }, label);
}

/**
 * Takes the files that are dropped on the page, which the browser would open in its place.
 * @param {(files: File[]) => void} take
 */
export function onDrop(take) {
  /** @param {DragEvent} event */
  const handle = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") take([...event.dataTransfer.files]);
  };
  addEventListener("dragover", handle, true);
  addEventListener("drop", handle, true);
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();

  // Nothing tells a page that the browser has finished with the address.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {unknown} error what was thrown */
export function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}
