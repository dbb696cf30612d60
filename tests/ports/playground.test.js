// The playground, as scripts/runtimes.sh has built it.

import { unzipSync } from "fflate";
import assert from "node:assert/strict";
import fs from "node:fs";
import { before, test } from "node:test";
import { BUILD, ROOT, serve } from "./lib/browser.js";
import { downloadBy, loam, newPage, uploadBy, useBrowser, writeFiles } from "./lib/page.js";

const shared = useBrowser();
let url;

before(async () => ({ url } = await serve(`${BUILD}/playground`)));

const button = (page, name) => page.getByRole("button", { name, exact: true });
const upToDate = (page) => page.getByText("Up to date").waitFor();
const running = (page) => page.locator("#cover").waitFor({ state: "hidden" });
const printed = (page, text) => page.locator("#output", { hasText: text }).waitFor();

async function open(t) {
  const page = await newPage(t, shared.browser, { viewport: { width: 920, height: 520 } });
  await page.goto(url);
  await running(page);
  return page;
}

async function replaceText(page, text) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

async function addFile(page, path) {
  await button(page, "Add").click();
  await page.getByLabel("The new Lua file's path").fill(path);
  await page.keyboard.press("Enter");
}

const WATCHER = `processor "watch" {
  run = function()
    local rising = 0
    for _, e in ipairs(world.find("enemy")) do
      rising = rising + (e.velocity.y > 0 and 1 or 0)
    end
    print(("%d of %d rise"):format(rising, world.count("enemy")))
  end,
}`;

test("one edit makes every enemy hop, outlasts the page, and installs as a mod", async (t) => {
  const page = await open(t);
  await addFile(page, "scripts/watch");
  await replaceText(page, WATCHER);
  await printed(page, "0 of 5 rise");
  assert.doesNotMatch(await page.locator("#output").textContent(), /[1-5] of/);

  await button(page, "scripts/hop.lua").click();
  await page.locator(".cm-line", { hasText: "speed = 0" }).getByText("0").dblclick();
  await page.keyboard.type("12");
  await printed(page, "5 of 5 rise");

  await page.reload();
  await printed(page, "5 of 5 rise");
  const zip = await downloadBy(page, button(page, "Download mod"));
  writeFiles(shared.folder, { [zip.name]: zip.buffer });
  assert.equal(loam(shared.folder, "install", zip.name), "Installed hoppy 1.0.\n");
  const world = "home/loam/mods/hoppy.zip/worlds/garden.lua";
  assert.match(loam(shared.folder, "play", world, "--headless", "--ticks", "9"), /5 of 5 rise/);

  await button(page, "Reset").click();
  await page.getByRole("dialog").getByText("Reset").click();
  await page.locator(".cm-line", { hasText: "speed = 0" }).waitFor();
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test("each kind of mistake is marked at its line, until it is mended", async (t) => {
  const page = await open(t);
  for (const [text, line, cause] of [
    ["\nlocal = 1", "local = 1", /hop.lua:2: .*expected/],
    ['\n\npatch.assemblage "enemy" { walker = { sped = 1 } }', "patch", /:3: .*mean "speed"/],
    ['processor "p" { run = function()\n error("<b>oh</b>") end }', "error", /:2: <b>oh<\/b>/],
  ]) {
    await replaceText(page, text);
    await page.locator("#problems button", { hasText: cause }).waitFor();
    await page.locator(".cm-line:has(.cm-lintRange-error)", { hasText: line }).waitFor();
  }

  // The game cannot start with a mistake in the stored work, and does once that is mended.
  await replaceText(page, "\n\nend");
  await page.reload();
  await page.getByText("The game starts once the mistake is mended.").waitFor();
  await button(page, "pack.lua").click();
  await page.locator("#problems button").click();
  await page.locator(".cm-activeLine:has(.cm-lintRange-error)").waitFor();
  await replaceText(page, 'print("mended")');
  await printed(page, "mended");
  await running(page);
  await upToDate(page);
  assert.equal(await page.locator("#problems button, .cm-lintRange-error").count(), 0);
});

test("the editor completes names, and its keys stay out of the game", async (t) => {
  const page = await open(t);
  await replaceText(page, 'processor "p" { run = function() print(input.held("left")) end }\n-- ');
  await printed(page, "false");
  await page.keyboard.down("a");
  for (const [typed, offered] of [
    ["\nworld.spa", "spawn"],
    ["\ne.body.on_", "on_ground"],
    ["\nwalker = { sp", "speed"],
  ]) {
    await page.keyboard.insertText(typed);
    await page.keyboard.press("Control+Space");
    await page.getByRole("option", { name: offered }).first().waitFor();
  }
  await page.keyboard.up("a");
  assert.doesNotMatch(await page.locator("#output").textContent(), /true/);
  await page.locator("canvas").click();
  await page.keyboard.down("a");
  await printed(page, "true");
});

test("files are added and checked, and another tab sees them", async (t) => {
  const page = await open(t);
  const second = await page.context().newPage();
  await second.goto(url);
  await running(second);
  for (const [path, cause] of [
    ["../up.lua", "begin the path with"],
    ["scripts/../up.lua", "cannot begin or end with a dot"],
    ["scripts/HOP.lua", "already has scripts/hop.lua"],
  ]) {
    await addFile(page, path);
    await page.getByText(cause).waitFor();
    await button(page, "Cancel").click();
  }
  const image = fs.readFileSync(`${ROOT}/assets/platformer/key.png`);
  await button(page, "Add").click();
  await uploadBy(page, button(page, "Upload a file instead"), { name: "clé.png", buffer: image });
  await button(second, "assets/clé.png").waitFor();
  await replaceText(second, 'hud "h" { draw = function() print(draw.image_size("clé.png")) end }');
  await printed(page, /\d+\s+16/);

  const { buffer } = await downloadBy(second, button(second, "Download mod"));
  assert.deepEqual(Buffer.from(unzipSync(buffer)["hoppy/assets/clé.png"]), image);
});

test("a mod of another game starts, and the first keeps its changes", async (t) => {
  const page = await open(t);
  const choose = (name) => page.getByLabel("The mod", { exact: true }).selectOption(name);
  await replaceText(page, "-- mine");
  await choose("cobalt");
  await button(page, "assemblages/ore.lua").waitFor();
  await page.locator("#status:has-text('Up to date'), #problems button").waitFor();
  assert.equal(await page.locator("#problems").textContent(), "");
  assert.ok(await page.locator("#cover").isHidden());
  await choose("hoppy");
  await page.locator(".cm-line", { hasText: "-- mine" }).waitFor();
});
