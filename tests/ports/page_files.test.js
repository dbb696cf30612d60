// An exported game's page: loading, errors, languages, and the player's saves and mods.

import { strToU8, zipSync } from "fflate";
import assert from "node:assert/strict";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { ENGLISH } from "../../engine/platform/web/page/texts.js";
import { serve } from "./lib/browser.js";
import { downloadBy, exportGame, loam, newPage, PROBE, started } from "./lib/page.js";
import { uploadBy, useBrowser, writeFiles } from "./lib/page.js";

const shared = useBrowser();
let site, url;

before(async () => {
  site = exportGame(shared.folder, PROBE);
  ({ url } = await serve({ "/games/7/": site }));
  url += "games/7/";
});

const button = (page, name) => page.getByRole("button", { name, exact: true });
const listed = (page, section) => page.getByRole("region", { name: section }).locator("bdi");

async function beginGame(page) {
  await started(page);
  await page.keyboard.press("Enter");
  await page.locator("#stage:not(.in-menu)").waitFor();
}

async function openFiles(page) {
  await button(page, "Saves and mods").click();
  await page.getByRole("dialog").waitFor();
}

function modZip(name, script) {
  const files = {
    [`${name}/pack.lua`]: strToU8(`return { name = "${name}", depends = { "probe" } }`),
    [`${name}/scripts/mod.lua`]: strToU8(script),
  };
  return { name: `${name}.zip`, buffer: Buffer.from(zipSync(files)) };
}

test("a failed download is reported, and can be tried again", async (t) => {
  const page = await newPage(t, shared.browser);
  await page.route("**/data.zip", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.goto(url);
  await page.getByText("data.zip: cannot download it: HTTP status 503").waitFor();

  // With the script that comes last held back, the page waits with a full bar.
  const held = new Promise((resolve) => page.route("**/loam.js", resolve));
  await button(page, "Start again").click();
  const route = await held;
  assert.ok(await page.getByRole("progressbar").isVisible());
  assert.equal(await page.getByRole("progressbar").getAttribute("value"), "1");
  assert.equal(await page.locator("h1").textContent(), '<b>"Probe"</b> & co');
  assert.equal(await page.title(), '<b>"Probe"</b> & co');
  await route.continue();
  await started(page);
});

test("a page that is opened as a file says how to serve it", async (t) => {
  const page = await newPage(t, shared.browser);
  await page.goto(pathToFileURL(`${site}/index.html`).href);
  await page.getByText("only from a web server").waitFor();
});

test("a script's error shows as text, and the game can be started again", async (t) => {
  const page = await newPage(t, shared.browser);
  await page.goto(url);
  await beginGame(page);
  await page.keyboard.press("f");
  await page.getByText(/probe\/scripts\/game.lua:\d+: <i>on purpose<\/i>/).waitFor();
  await button(page, "Start again").click();
  await beginGame(page);
  await page.keyboard.press("x");
  await page.printed(/fire pressed/);
});

test("a save goes to a file, to Linux, and back into another browser", async (t) => {
  const page = await newPage(t, shared.browser);
  await page.goto(url);
  await beginGame(page);
  await openFiles(page);
  const save = await downloadBy(page, button(page, "Download"));
  assert.match(save.name, /\.save$/);
  writeFiles(shared.folder, { "a.save": save.buffer });
  loam(shared.folder, "play", PROBE, "--headless", "--ticks", "5", "--save", "a.save");

  const other = await newPage(t, shared.browser);
  await other.goto(url);
  await started(other);
  await openFiles(other);
  const upload = (file) => uploadBy(other, button(other, "Upload a save"), file);
  for (const name of ["<i>Año 100%", "<i>Año 100% (2)"]) {
    await upload({ name: "<i>Año 100%.save", buffer: save.buffer });
    await other.getByText(`Added ${name}.`).waitFor();
  }
  await upload({ name: "letter.save", buffer: Buffer.from("Dear Sir,".repeat(200)) });
  await other.locator("[role=status] .bad", { hasText: "letter.save" }).waitFor();
  await other.getByRole("listitem").filter({ hasText: "(2)" }).getByText("Remove").click();
  await button(other, "Remove it").click();
  await button(other, "Download").waitFor();
  await other.getByText("for good?").waitFor({ state: "detached" });

  await other.reload();
  await started(other);
  await openFiles(other);
  assert.deepEqual(await listed(other, "Saves").allTextContents(), ["<i>Año 100%"]);
});

test("a mod is added, outlasts the page, and is removed", async (t) => {
  const page = await newPage(t, shared.browser);
  await page.goto(url);
  await started(page);
  await openFiles(page);
  await uploadBy(page, button(page, "Add a mod"), modZip("broken", "if then"));
  await page.locator("[role=status] .bad", { hasText: "scripts/mod.lua:1" }).waitFor();
  await uploadBy(page, button(page, "Add a mod"), modZip("hello", "print('hello')"));
  await button(page, ENGLISH.restart).click();
  await page.printed(/^hello$/);

  await page.reload();
  await started(page);
  await openFiles(page);
  assert.deepEqual(await listed(page, "Mods").allTextContents(), ["hello.zip"]);
  await button(page, "Remove").click();
  await button(page, "Remove it").click();
  await button(page, ENGLISH.restart).waitFor();
  page.lines.length = 0;
  await button(page, ENGLISH.restart).click();
  await beginGame(page);
  assert.ok(!page.lines.includes("hello"));
});

test("a second tab is told that it stores nothing", async (t) => {
  const page = await newPage(t, shared.browser);
  await page.goto(url);
  await started(page);
  const second = await page.context().newPage();
  await second.goto(url);
  await second.getByText(ENGLISH.held).waitFor();
  assert.ok(await page.locator("#notice").isHidden());
});

test("with storage refused, the game plays, and asks before its saves are lost", async (t) => {
  const html = `<iframe src="${url}" width=600 height=340></iframe>`;
  const page = await newPage(t, shared.browser);
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await page.goto((await serve({ "/index.html": html })).url);
  const frame = page.frameLocator("iframe");
  await started(frame);
  await frame.getByText(ENGLISH.refused).waitFor();
  await frame.getByLabel("Close").click();
  await page.keyboard.press("Enter");
  await frame.locator("#stage:not(.in-menu)").waitFor();
  await openFiles(frame);
  assert.equal(await listed(frame, "Saves").count(), 1);

  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  assert.equal((await asked).type(), "beforeunload");
  await (await asked).accept();
});

test("all that the page says is in the player's language", async (t) => {
  for (const [locale, label] of [
    ["es-MX", "Partidas y mods"],
    ["ca", "Partides i mods"],
  ]) {
    const page = await newPage(t, shared.browser, { locale });
    await page.goto(url);
    await started(page);
    await button(page, label).waitFor();
    const texts = await page.evaluate(async () => (await import("./texts.js")).texts);
    const same = Object.keys(ENGLISH).filter((name) => texts[name] === ENGLISH[name]);
    assert.deepEqual(same, ["mods"]); // which is one word in all three
  }
});
