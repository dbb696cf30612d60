// An exported game's page: its picture, its sound, and each way to play it.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import { serve } from "./lib/browser.js";
import { exportGame, newPage, PROBE, started, until, useBrowser } from "./lib/page.js";

const PHONE = { viewport: { width: 640, height: 320 }, hasTouch: true, isMobile: true };

const shared = useBrowser(["--autoplay-policy=document-user-activation-required"]);
let url;

before(async () => {
  ({ url } = await serve(exportGame(shared.folder, PROBE)));
});

/** `frame` is the page, or an iframe in it. */
async function beginGame(page, frame = page) {
  await started(frame);
  await page.keyboard.press("Enter");
  await frame.locator("#stage:not(.in-menu)").waitFor();
}

/** The lengths of the runs of one colour along the top and down the left of a screenshot. */
function runsIn(page, png) {
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const edges = [context.getImageData(0, 0, 96, 1), context.getImageData(0, 0, 1, 96)];
    return edges.flatMap(({ data }) => {
      const reds = data.filter((_, index) => index % 4 === 0);
      const shades = [...reds].map((red) => ({ 0: "b", 255: "w" })[red] ?? "?").join("");
      return shades.match(/(.)\1*/g).slice(0, 15);
    });
  }, Array.from(png));
}

test("pixels are sharp and equal at any size and pixel ratio", async (t) => {
  const page = await newPage(t, shared.browser);
  await page.goto(url);
  await beginGame(page);
  const device = await page.context().newCDPSession(page);
  for (const [width, height, deviceScaleFactor, scale] of [
    [1001, 563, 1, 2],
    [803, 451, 1.25, 2],
    [641, 333, 2.625, 3],
  ]) {
    const metrics = { width, height, deviceScaleFactor, mobile: false };
    await device.send("Emulation.setDeviceMetricsOverride", metrics);
    await page.locator(`canvas[width="${Math.round(width * deviceScaleFactor)}"]`).waitFor();
    const { data } = await device.send("Page.captureScreenshot");
    const runs = await runsIn(page, Buffer.from(data, "base64"));
    assert.deepEqual(new Set(runs), new Set(["w".repeat(scale), "b".repeat(scale)]));
  }
});

test("sound starts with the first key", async (t) => {
  const page = await newPage(t, shared.browser);
  await page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target) {
      const analyser = new AnalyserNode(this.context, { fftSize: 32768 });
      const samples = new Float32Array(analyser.fftSize);
      connect.call(this, analyser);
      setInterval(() => {
        analyser.getFloatTimeDomainData(samples);
        console.log(this.context.state, samples.some(Boolean) ? "audible" : "silent");
      }, 100);
      return connect.call(this, target);
    };
  });
  await page.goto(url);
  assert.equal(await page.printed(/audible|silent/), "suspended silent");
  await beginGame(page);
  await until(async () => {
    await page.keyboard.press("x");
    return page.lines.includes("running audible");
  });
});

test("in another site's iframe, keys play and scroll nothing, and saves last", async (t) => {
  const frameTag = `<iframe src="${url}" width=500 height=300 allowfullscreen></iframe>`;
  const html = `<!doctype html><body style="height: 5000px">${frameTag}`;
  const host = await serve({ "/index.html": html }, { host: "localhost" });
  const page = await newPage(t, shared.browser);
  await page.goto(host.url);
  const frame = page.frameLocator("iframe");
  await started(frame);
  await frame.locator("canvas").click({ position: { x: 5, y: 290 } });
  await beginGame(page, frame);
  for (const key of ["ArrowDown", "Space", "PageDown", "End"]) await page.keyboard.press(key);
  await page.mouse.wheel(0, 300);
  await page.printed(/jump pressed/);

  // The toolbar does not take the keys away.
  await frame.getByLabel("Full screen").click();
  await frame.locator("#stage:fullscreen").waitFor();
  await page.keyboard.press("x");
  await page.printed(/fire pressed/);

  // The game's own key leaves full screen, so the game knows that it was there.
  await page.keyboard.press("F11");
  await frame.locator("#stage:not(:fullscreen)").waitFor();
  assert.equal(await page.evaluate(() => scrollY), 0);

  const saves = async () => {
    await frame.getByLabel("Saves and mods").first().click();
    await frame.getByText("Saves are kept in this browser.").waitFor();
    return frame.getByRole("listitem").count();
  };
  assert.equal(await saves(), 1);
  await page.reload();
  await started(frame);
  assert.equal(await saves(), 1);
});

test("a gamepad plays the game, and puts away the touch controls", async (t) => {
  const page = await newPage(t, shared.browser, PHONE);
  await page.goto(url);
  await started(page);
  await page.locator("#stage.by-touch").waitFor();
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const gamepad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1 };
    window.pad = Object.assign(gamepad, { buttons, axes: [0, 0, 0, 0] });
    navigator.getGamepads = () => [{ ...gamepad, timestamp: gamepad.timestamp++ }];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
  });
  await page.locator("#stage:not(.by-touch)").waitFor();
  await page.evaluate(() => {
    window.pad.buttons[0] = { pressed: true, value: 1 };
    window.pad.axes[0] = 0.01; // SDL takes a stick's first change as its place of rest
  });
  await page.locator("#stage:not(.in-menu)").waitFor();
  await page.evaluate(() => (window.pad.axes[0] = -1));
  await page.printed(/left pressed/);
});

test("touch controls work the game's actions, with several fingers", async (t) => {
  const page = await newPage(t, shared.browser, PHONE);
  await page.goto(url);
  await started(page);
  await page.getByLabel("More controls").tap();
  await page.getByRole("button", { name: "jump" }).tap();
  await page.locator("#stage:not(.in-menu)").waitFor();
  const buttons = await page.locator(".thumb-buttons button").allTextContents();
  assert.deepEqual(buttons, ["Jump", "Write", "Fail", "Fire"]);

  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints });
  const finger = async (id, locator, across = 0.5, down = 0.5) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { id, x: x + across * width, y: y + down * height };
  };
  const stick = page.locator(".stick");
  const right = await finger(1, stick, 0.9);
  const fire = await finger(2, page.getByRole("button", { name: "fire" }));
  await touch("touchStart", right);
  await page.printed(/right pressed/);
  await touch("touchStart", right, fire);
  await page.printed(/fire pressed/);
  const up = await finger(1, stick, 0.5, -0.5);
  await touch("touchMove", up, fire);
  await until(() => page.lines.includes("right released") && page.lines.includes("up pressed"));

  // A finger on the game is the mouse, even while others are on the controls.
  await touch("touchStart", up, fire, { id: 3, x: 320, y: 160 });
  await page.printed(/confirm pressed/);
  await touch("touchCancel");
  await until(() => page.lines.includes("up released") && page.lines.includes("fire released"));

  await page.getByLabel("More controls").tap();
  await page.getByRole("button", { name: "zoom" }).tap();
  await page.printed(/zoom pressed/);

  // A phone's keyboard erases what the field had, and corrects a word as a whole.
  await page.getByRole("button", { name: "write" }).tap();
  await page.getByLabel("Tap here to type").tap();
  await page.keyboard.press("Backspace");
  await page.getByLabel("Tap here to type").fill("Nuria");
  await page.getByLabel("Tap here to type").fill("Núria");
  await page.keyboard.press("Enter");
  assert.equal(await page.printed(/entered/), "entered olNúria");
  await page.getByLabel("Pause or go back").tap();
  await page.locator("#stage:not(.typing)").waitFor();
});
