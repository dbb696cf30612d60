// The browser's store of saves and settings: closed tabs, second tabs, and no room.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launch, openRuntime, playLoam, runLoam } from "./lib/browser.js";

const SAGA = {
  "saga/pack.lua": "return {}",
  "saga/scripts/game.lua": `
    component "purse" { fields = { coins = 0 } }
    game "saga" { title_screen = "core_title", root = { purse = {} } }`,
  "untitled/scripts/game.lua": 'patch.game "saga" { title_screen = false }',
};

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** A profile of its own, with `prepare` run in each of its pages. Gives a function that opens a tab. */
async function profile(context, prepare = () => {}) {
  const owner = await browser.newContext({ viewport: { width: 640, height: 360 } });
  context.after(() => owner.close());
  await owner.addInitScript(prepare);

  // Few frames are enough, and cost less.
  await owner.addInitScript(() => (window.requestAnimationFrame = (run) => setTimeout(run, 100)));
  return async (...flags) => start(await openRuntime(owner, { games: false }), ...flags);
}

async function start(page, ...flags) {
  await playLoam(page, { args: ["play", "saga", ...flags], files: SAGA });
  return page;
}

/** Picks the first button of the title screen: Continue if there is a save, or else New game. */
async function enter(page) {
  await page.waitForFunction(() => window.loam.state.menu);
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => !window.loam.state.menu);
  return page;
}

const execute = (page, line) => page.evaluate((line) => window.loam.execute(line), line);
const coins = async (page) => Number(await execute(page, "world.root.purse.coins"));
const stored = (page) => page.evaluate(() => window.loam.stored());

/** Changes the world, and hides the page, which makes the game save. Gives the store's state. */
async function earn(page, count) {
  await execute(page, `world.root.purse.coins = ${count}`);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
  });
  return stored(page);
}

/** Ends the page's process, with no notice. */
async function kill(page) {
  const session = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent("crash");
  session.send("Page.crash").catch(() => {});
  await crashed;
  await page.close();
}

test("a save and the settings are written when the page is hidden, and outlast it", async (t) => {
  const open = await profile(t);
  const first = await enter(await open());
  await first.evaluate(() => window.loam.setFullscreen(true));
  assert.equal(await earn(first, 7), "ok");
  await kill(first);

  const second = await enter(await open());
  assert.equal(await coins(second), 7);
  const settings = await second.evaluate(() =>
    new TextDecoder().decode(window.loam.readFile("/libsdl/loam/settings.lua")),
  );
  assert.match(settings, /fullscreen = true/);
  assert.equal(await second.evaluate(() => window.loam.state.fullscreen), false);
});

test("a tab that is killed while it saves without pause leaves a whole save", async (t) => {
  const open = await profile(t);
  const flags = ["--save=/libsdl/loam/a.save", "--autosave=1", "--mod=untitled"];
  let tick = 0;
  for (let round = 0; round < 3; round++) {
    const page = await open(...flags);
    assert.equal(await page.evaluate(() => window.seen.output), "");
    assert.ok(Number(await execute(page, "world.tick()")) >= tick);
    await page.waitForFunction((tick) => window.loam.execute("world.tick()") > tick + 20, tick);
    tick = await page.evaluate(async () => {
      const tick = Number(window.loam.execute("world.tick()"));
      await window.loam.stored();
      return tick;
    });
    await kill(page);
  }
});

test("a second tab stores nothing, and cannot once the first has gone on", async (t) => {
  const open = await profile(t);
  const first = await enter(await open());
  await earn(first, 1);
  const second = await enter(await open());
  assert.equal(await earn(second, 99), "held");
  assert.equal(await earn(first, 2), "ok");
  await first.close();
  assert.equal(await earn(second, 100), "held");
  await second.close();
  assert.equal(await coins(await enter(await open())), 2);
});

test("a second tab takes over if the first closes with nothing new", async (t) => {
  const open = await profile(t);
  const first = await open();
  const second = await enter(await open());
  assert.equal(await earn(second, 5), "held");
  await first.close();
  await second.waitForFunction(() => window.loam.storeState === "ok");
  await stored(second);
  await second.close();
  assert.equal(await coins(await enter(await open())), 5);
});

test("with no locks, as on plain HTTP, a tab that is out of date stores nothing", async (t) => {
  const open = await profile(t, () => delete Navigator.prototype.locks);
  const first = await enter(await open());
  await earn(first, 1);
  const second = await enter(await open());
  assert.equal(await earn(first, 2), "ok");
  assert.equal(await earn(second, 99), "held");
  assert.equal(await coins(await enter(await open())), 2);
});

test("a store that is refused is reported, and saves last as long as the page", async (t) => {
  const open = await profile(t, () => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  const page = await enter(await open());
  assert.equal(await earn(page, 3), "refused");
  assert.equal(await page.evaluate(() => window.loam.stop()), 0);
  assert.equal(await coins(await enter(await start(page))), 3);
});

test("a full store is reported and left whole, and is written once there is room", async (t) => {
  const open = await profile(t);
  const first = await open();
  const session = await first.context().newCDPSession(first);
  const { origin } = new URL(first.url());
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1e6 });
  assert.equal(await earn(await enter(first), 1), "ok");
  await first.evaluate(() => {
    const noise = Uint8Array.from({ length: 2e6 }, () => Math.random() * 256);
    window.loam.writeFile("/libsdl/loam/mods/large.zip", noise);
  });
  assert.equal(await earn(first, 2), "full");
  assert.equal(await coins(await enter(await open())), 1);

  await first.evaluate(() => window.loam.removeMod("large.zip"));
  assert.equal(await stored(first), "ok");
  assert.equal(await coins(await enter(await open())), 2);
});

test("saves are fetched, added and removed, and what is no save of the game is refused", async (t) => {
  const open = await profile(t);
  const page = await enter(await open());
  await execute(page, "world.root.purse.coins = 4");
  const { files } = await runLoam(page, {
    args: ["play", "other", "--headless", "--ticks=1", "--save=a.save"],
    files: { "other/pack.lua": "return {}", "other/scripts/a.lua": 'game "other" {}' },
    fetch: ["a.save"],
  });
  const name = "<é/%41>.";
  const outcomes = await page.evaluate(
    ({ foreign, name }) => {
      const { loam } = window;
      const [{ name: open }] = loam.saves();
      const bytes = loam.readSave(open);
      const attempts = [
        () => loam.addSave(name, bytes),
        () => loam.addSave(name, bytes),
        () => loam.addSave("foreign", foreign),
        () => loam.addSave("cut", bytes.slice(0, bytes.length / 2)),
        () => loam.addSave("empty", new Uint8Array()),
        () => loam.removeSave(open),
        () => (loam.stop(), loam.removeSave(open)),
      ];
      return attempts.map((attempt) => {
        try {
          return attempt() ?? "done";
        } catch (error) {
          return error.message;
        }
      });
    },
    { foreign: files["a.save"], name },
  );
  const wanted = [/^done/, /already/, /^foreign.save: .*another game/, /^cut.save: .*damaged/];
  wanted.push(/^empty.save: .*empty/, /being played/, /^done/);
  wanted.forEach((pattern, index) => assert.match(outcomes[index], pattern));
  await stored(page);
  await page.close();

  const again = await enter(await open());
  assert.deepEqual(await again.evaluate(() => window.loam.saves().map(({ name }) => name)), [name]);
  assert.equal(await coins(again), 4);
});
