// A game on a page's canvas: its pixels, the pointer, touch, reloading and errors.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launch, openRuntime, playLoam } from "./lib/browser.js";

const SCRIPT = "probe/scripts/game.lua";
const PROBE = `game "probe" { screen_width = 100, screen_height = 50 }
  hud "stripes" { draw = function()
    draw.rect(0, 0, 100, 50, "#0000ff")
    for x = 0, 98, 2 do draw.rect(x, 0, 1, 50, "#ff0000") end
    local x, y = ui.pointer()
    if x > 0 then print(("pointer %d %d"):format(x // 1, y // 1)) end
  end }
  processor "watch" { run = function()
    if input.pressed("jump") then print("jump") end
    if input.axis("move_x") ~= 0 then print(("tilt %.2f"):format(input.axis("move_x"))) end
  end }`;

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function play(context, script = PROBE, options = {}) {
  const viewport = { width: 500, height: 300 };
  const page = await openRuntime(browser, { games: false, viewport, ...options });
  context.after(() => page.close());
  const files = { "probe/pack.lua": "return {}", [SCRIPT]: script };
  await playLoam(page, { args: ["play", "probe"], files });
  return page;
}

const printed = (page, line) =>
  page.waitForFunction((line) => window.seen.output.includes(`${line}\n`), line);

test("pixels are even and sharp, and the pointer finds them, at an odd pixel ratio", async (t) => {
  const page = await play(t, PROBE, { deviceScaleFactor: 1.25 });
  const row = await page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 150, canvas.width, 1);
    const letters = { 0xff000000: "-", 0xff0000ff: "r", 0xffff0000: "b" };
    return [...new Uint32Array(data.buffer)].map((pixel) => letters[pixel] ?? "?").join("");
  });
  assert.match(row, /^-{12}(r{6}b{6}){50}-{13}$/);

  // The screen is 600 by 300 of the device's pixels, from 12, 37.
  await page.mouse.move((12 + 6 * 80.5) / 1.25, (37 + 6 * 10.5) / 1.25);
  await printed(page, "pointer 80 10");
});

test("a tap between two frames counts, and a part of a press tilts an axis", async (t) => {
  const page = await play(t);
  await page.evaluate(() => {
    window.loam.press("jump", 1);
    window.loam.press("jump", 0);
    window.loam.press("left", 0.4);
  });
  await printed(page, "jump");
  await printed(page, "tilt -0.40");
});

test("a mistake is given with its file and line, until a reload mends it", async (t) => {
  const page = await play(t);
  const reload = (text) =>
    page.evaluate(
      ([path, text]) => (window.loam.writeFile(path, text), window.loam.reload()),
      [SCRIPT, text],
    );
  const place = ({ file, line }) => `${file}:${line}`;
  assert.deepEqual((await reload(`\n\n= ${PROBE}`)).map(place), [`${SCRIPT}:3`]);

  assert.deepEqual(
    await reload(`\nprocessor "p" { run = function() error("no") end } ${PROBE}`),
    [],
  );
  await page.waitForFunction(() => window.seen.problems.length);
  assert.deepEqual((await page.evaluate(() => window.seen.problems)).map(place), [`${SCRIPT}:2`]);

  assert.deepEqual(await reload(PROBE), []);
  await page.keyboard.press("Space");
  await printed(page, "jump");
});

test("a game that cannot be loaded ends with its problems", async (t) => {
  const page = await play(t, `game "probe" {}\nassemblage "a" { sprit = {} }`);
  const { status, problems } = await page.evaluate(() => window.seen);
  assert.equal(status, 1);
  assert.deepEqual([problems.length, problems[0].file, problems[0].line], [1, SCRIPT, 2]);
  assert.match(problems[0].message, /did you mean "sprite"/);
});
