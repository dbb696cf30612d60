// What SDL leaves undone about a page's keyboard and sound.

/** That of audio/decoder.h. The browser converts from it, off the page's thread. */
const SAMPLE_RATE = 44100;

/** @param {KeyboardEvent} event */
function isBrowserShortcut({ key, ctrlKey, metaKey }) {
  return key === "F5" || key === "F12" || ((ctrlKey || metaKey) && /^[rl0+=-]$/i.test(key));
}

/**
 * SDL cancels every key and click on the canvas, so a click would not give it the focus, and the
 * player could not reload the page.
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} releaseKeys
 * @param {AbortSignal} signal ends all this
 */
export function shareKeyboard(canvas, releaseKeys, signal) {
  canvas.tabIndex = 0;
  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }), { signal });
  canvas.addEventListener("blur", releaseKeys, { signal });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  canvas.addEventListener(
    "keydown",
    (event) => isBrowserShortcut(event) && event.stopImmediatePropagation(),
    { signal, capture: true },
  );
}

/**
 * A browser keeps a page silent until a gesture. A hidden page gets no frames, so its music would
 * play on with nothing to stop it.
 * @param {AbortSignal} signal closes it
 * @returns {AudioContext}
 */
export function openSound(signal) {
  const context = new AudioContext({ sampleRate: SAMPLE_RATE });
  const follow = () => (document.hidden ? context.suspend() : context.resume()).catch(() => {});
  for (const type of ["keydown", "pointerdown", "pointerup", "touchend", "visibilitychange"]) {
    document.addEventListener(type, follow, { signal, capture: true });
  }
  signal.addEventListener("abort", () => context.close().catch(() => {})); // SDL may have closed it
  return context;
}
