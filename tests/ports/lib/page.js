// Exports games for the browser, and plays them as a player would: through the page alone.

import { unzipSync } from "fflate";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before } from "node:test";
import { setTimeout } from "node:timers/promises";
import { BUILD, launch, PATIENCE, ROOT } from "./browser.js";

// Playwright's own list also disables the storage that a player's browser gives to another site's
// iframe. This one takes its place. It keeps off what uses the network or slows a new window.
const DISABLED_FEATURES = `MediaRouter DialMediaRouteProvider GlobalMediaControls OptimizationHints
  NetworkTimeServiceQuerying PreconnectToSearch AimEnabled LensOverlay Translate HttpsUpgrades
  HttpsFirstBalancedModeAutoEnable PaintHolding SuppressFullscreenFromUnfocusedView InitialWebUI
  AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose WebUIOmniboxPopup
  WebUIOmniboxAimPopup WebUIReloadButton SpareRendererForSitePerProcess`.split(/\s+/);

/** Gives a test file a `browser` and a `folder`, which last until its tests have ended. */
export function useBrowser(args = []) {
  const shared = { folder: fs.mkdtempSync(path.join(os.tmpdir(), "loam-")) };
  const flags = [...args, `--disable-features=${DISABLED_FEATURES}`];
  before(async () => (shared.browser = await launch(flags)));
  after(async () => {
    await shared.browser?.close();
    fs.rmSync(shared.folder, { recursive: true });
  });
  return shared;
}

/** Runs this machine's `loam` in a folder, which has its user folder, and gives its output. */
export function loam(folder, ...args) {
  const env = { ...process.env, XDG_DATA_HOME: path.join(folder, "home") };
  return execFileSync(path.join(BUILD, "loam"), args, { cwd: folder, env, encoding: "utf8" });
}

export function writeFiles(folder, files) {
  for (const [name, contents] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), contents);
  }
}

/** Gives the folder that the export has been unzipped into. */
export function exportGame(folder, ...args) {
  const site = fs.mkdtempSync(path.join(folder, "site-"));
  loam(folder, "export", ...args, "--for", "web", "-o", `${site}.zip`);
  const entries = Object.entries(unzipSync(fs.readFileSync(`${site}.zip`)));
  writeFiles(site, Object.fromEntries(entries.filter(([name]) => !name.endsWith("/"))));
  return site;
}

/** A tiny game that prints its input. See its scripts/game.lua. */
export const PROBE = path.join(ROOT, "tests/ports/probe");

export async function until(condition, what) {
  const deadline = Date.now() + PATIENCE;
  while (!(await condition())) {
    assert.ok(Date.now() < deadline, `gave up waiting for ${what?.() ?? condition}`);
    await setTimeout(20);
  }
}

/**
 * A new page in a new profile, which fails the test if it throws an error. `page.lines` has what it
 * has logged, and `page.printed(pattern)` waits for a line and drops all up to that one.
 */
export async function newPage(test, browser, options) {
  const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
  const errors = [];
  context.setDefaultTimeout(PATIENCE);
  context.on("weberror", (error) => errors.push(error.error()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });

  // Eight frames a second leave the processor to the tests.
  await context.addInitScript(() => {
    window.requestAnimationFrame = (callback) => window.setTimeout(callback, 125);
    window.cancelAnimationFrame = (timer) => clearTimeout(timer);
  });
  const page = await context.newPage();
  page.lines = [];
  page.on("console", (message) => page.lines.push(message.text()));
  page.printed = async (pattern) => {
    const found = () => page.lines.findIndex((line) => pattern.test(line));
    await until(
      () => found() >= 0 || errors.length > 0,
      () => `${pattern} in:\n${page.lines.join("\n")}`,
    );
    assert.deepEqual(errors, []);
    return page.lines.splice(0, found() + 1).at(-1);
  };
  return page;
}

export function started(page) {
  return page.locator("#cover[data-showing=game]").waitFor({ state: "attached" });
}

/** Gives the name and the bytes of the file that a click on the button downloads. */
export async function downloadBy(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return { name: download.suggestedFilename(), buffer: fs.readFileSync(await download.path()) };
}

export async function uploadBy(page, button, { name, buffer }) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button.click()]);
  await chooser.setFiles({ name, buffer, mimeType: "application/octet-stream" });
}

/**
 * Stops the page's clock, and gives a function that runs some frames. Each is one tick long, so
 * what keys do does not depend on the machine's speed.
 */
export async function takeClock(page) {
  await page.addInitScript(() => {
    const TICK = 1000 / 60;
    let [now, frames, waiting] = [0, 0, []];
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.runFrames = (count) => {
      for (let frame = 0; frame < count && waiting.length > 0; frame++) {
        // After one half tick, rounding can never move a tick to another frame.
        now += ++frames === 3 ? TICK / 2 : TICK;
        const due = waiting;
        waiting = [];
        due.forEach((callback) => callback(now));
      }
      return waiting.length > 0;
    };
  });
  return (count) => page.evaluate((count) => window.runFrames(count), count);
}
