// The bundled games, exported and played with real keys. The tests drive the page's clock.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ROOT, serve } from "./lib/browser.js";
import { exportGame, loam, newPage, started, takeClock, until } from "./lib/page.js";
import { useBrowser, writeFiles } from "./lib/page.js";

const SMALL = { viewport: { width: 480, height: 270 } };
const KEYS = { left: "ArrowLeft", right: "ArrowRight", jump: "Space" };

const shared = useBrowser();

// These mods only watch.
writeFiles(shared.folder, {
  "key_log/scripts/log.lua": `
    processor "log" {
      run = function()
        local held = {}
        for _, name in ipairs({ "left", "right", "jump" }) do
          held[#held + 1] = input.held(name) and name or nil
        end
        print("tick " .. table.concat(held, " ") .. (input.pressed("jump") and " anew" or ""))
      end,
    }`,
  "umpire/scripts/umpire.lua": `
    processor "umpire" {
      while_paused = true,
      run = function()
        local match = world.root.match
        if match.phase ~= "playing" then
          print(match.phase, world.name(), world.query("lives")[1].lives.count)
        end
      end,
    }`,
  "tracker/scripts/tracker.lua": `
    processor "tracker" {
      run = function() print(("at %.3f"):format(input.entity().position.x), world.tick()) end,
    }`,
});

/** Opens an export, and gives the page, with functions to run frames and to press a key. */
async function open(t, ...args) {
  const { url } = await serve(exportGame(shared.folder, ...args));
  const page = await newPage(t, shared.browser, SMALL);
  const runFrames = await takeClock(page);
  const load = async () => {
    await page.goto(url);
    await until(() => runFrames(3));
    await started(page);
  };
  const press = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await runFrames(4);
    }
  };
  await load();
  return { page, runFrames, press, load };
}

/** How the level's own scenario wins it: a list of `{ held, ticks }`. */
function winningMoves(level) {
  const scenarios = `${ROOT}/tests/scenarios/platformer/levels.lua`;
  const log = loam(
    shared.folder,
    "test",
    scenarios,
    "--filter",
    `${level} is won`,
    "--mod",
    "key_log",
  );
  const moves = [];
  for (const [, held] of log.matchAll(/^tick (.*)$/gm)) {
    if (moves.at(-1)?.held === held) moves.at(-1).ticks++;
    else moves.push({ held, ticks: 1 });
  }
  return moves;
}

test("Tumble's first level is won", async (t) => {
  const { page, runFrames, press } = await open(t, "platformer", "--mod", "umpire");
  await press("Enter");
  await page.locator("#stage:not(.in-menu)").waitFor();

  const down = new Set();
  for (const { held, ticks } of winningMoves("1-first-roll")) {
    for (const [action, key] of Object.entries(KEYS)) {
      const wanted = held.includes(action);
      const again = action === "jump" && held.includes("anew");
      if ((!wanted || again) && down.delete(key)) await page.keyboard.up(key);
      if (wanted && !down.has(key)) await page.keyboard.down(key);
      if (wanted) down.add(key);
    }
    await runFrames(ticks);
  }
  await runFrames(2);
  assert.match(await page.printed(/victory|game_over/), /^victory\s+\S*1-first-roll\s+3$/);
});

test("a Wildmark game is begun, saved, and found again after a reload", async (t) => {
  const { page, runFrames, press, load } = await open(t, "survival", "--mod", "tracker");
  const places = () =>
    page.lines.filter((line) => line.startsWith("at ")).map((line) => line.split(/\s/));

  await press("Enter"); // New game
  await press(..."Home", "ArrowDown", "1", "Enter"); // its name, and its seed
  await until(async () => (await runFrames(10)) && places().length > 0);
  await page.keyboard.down("ArrowRight");
  await runFrames(30);
  await page.keyboard.up("ArrowRight");
  await runFrames(30);
  await press("Escape", "ArrowUp", "ArrowUp");
  const [, from] = places().at(0);
  const [, to, tick] = places().at(-1);
  assert.ok(Number(to) > Number(from) + 0.5, `the player walked from ${from} to ${to}`);
  await press("Enter"); // Save and go to title

  // The dialog opens once all has been stored.
  await page.getByLabel("Saves and mods").click();
  await page.getByRole("listitem").filter({ hasText: "Home" }).waitFor();

  await load();
  page.lines.length = 0;
  await press("Enter"); // Continue
  await until(async () => (await runFrames(10)) && places().length > 0);
  assert.deepEqual(places().at(0), ["at", to, `${Number(tick) + 1}`]);
});
