// The page's canvas: its size in the device's pixels, and the pictures that the engine puts on it.

/** @typedef {{ x: number, y: number, width: number, height: number }} Place */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {boolean} alpha
 */
function contextOf(canvas, alpha) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha }));
}

/**
 * Setting a canvas's size clears it and makes it anew, even if the size is the same.
 * @param {CanvasRenderingContext2D} context
 * @param {number} width
 * @param {number} height
 */
function resize({ canvas }, width, height) {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

export class Screen {
  width = 1;
  height = 1;
  #visible;
  #game = contextOf(document.createElement("canvas"), false);
  #overlay = contextOf(document.createElement("canvas"), true);
  #enlarged = contextOf(document.createElement("canvas"), false);

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#visible = contextOf(canvas, false);
    this.measure();
  }

  /** Call before each frame. A browser rounds each edge of an element to a pixel, and so does this. */
  measure() {
    const { left, right, top, bottom } = this.#visible.canvas.getBoundingClientRect();
    const snap = (/** @type {number} */ edge) => Math.round(edge * devicePixelRatio);
    this.width = Math.max(1, snap(right) - snap(left));
    this.height = Math.max(1, snap(bottom) - snap(top));
    resize(this.#visible, this.width, this.height);
  }

  /**
   * See OsPagePicture in platform/page.h.
   * @param {ImageData} image
   * @param {Place} place
   * @param {boolean} over
   */
  draw(image, place, over) {
    let source = over ? this.#overlay : this.#game;
    resize(source, image.width, image.height);
    source.putImageData(image, 0, 0);

    // Enlarging by a whole number, and filtering only the fraction that is left, keeps the art's
    // pixels even in size and nearly sharp.
    const times = Math.floor(place.width / image.width);
    const exact = place.width === times * image.width;
    if (!exact && times > 1) {
      resize(this.#enlarged, times * image.width, times * image.height);
      this.#enlarged.imageSmoothingEnabled = false;
      this.#enlarged.drawImage(source.canvas, 0, 0, times * image.width, times * image.height);
      source = this.#enlarged;
    }
    if (!over && (place.width < this.width || place.height < this.height)) {
      this.#visible.fillRect(0, 0, this.width, this.height);
    }
    this.#visible.imageSmoothingEnabled = !exact;
    this.#visible.drawImage(source.canvas, place.x, place.y, place.width, place.height);
  }
}
