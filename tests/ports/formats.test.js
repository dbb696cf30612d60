// The runtimes have their own builds of the decoders. Each must read all that Linux's Loam reads.

import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import {
  BUILD,
  ROOT,
  launch,
  openRuntime,
  playLoam,
  runLoam,
  temporaryFolder,
} from "./lib/browser.js";

const TONE = "synth 0.25 square 200 vol 0.4";
const MAKE_ASSETS = `
  sox -R -n -r 22050 -e ima-adpcm a.wav ${TONE}
  sox -R -n -r 44100 -c 2 -b 24 a.flac ${TONE}
  sox -R -n -r 44100 a.ogg ${TONE}
  sox -R -n -r 96000 fast.ogg ${TONE}
  sox -R -n -r 44100 -b 16 -t wav - ${TONE} 2>/dev/null | lame --quiet - a.mp3
  convert -size 16x16 gradient:red-blue a.jpg
  cp /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf a.ttf`;

const SCRIPT = `
  game "g" { world = "w" }
  for i, file in ipairs({ "a.wav", "a.flac", "a.ogg", "fast.ogg", "a.mp3" }) do
    sound("s" .. i) { file = file }
    music("m" .. i) { file = file }
  end
  tile "t" { image = "a.jpg" }
  font "f" { file = "a.ttf", size = 24 }
  hud "h" { draw = function()
    draw.text(8, 8, "AVÑ wolf", { font = "f" })
    draw.text(8, 40, "Añ 日本")
  end }`;

const CHECK = ["check", "g"];
const PLAY = ["play", "g", "--headless", "--ticks=1", "--size=480x270", "--screenshot=a.png"];

/** Makes the game g in a new folder. Gives that folder, and Linux's picture of the game. */
function makeGame(t) {
  const folder = temporaryFolder(t);
  for (const name of ["assets", "scripts", "worlds"]) {
    fs.mkdirSync(path.join(folder, "g", name), { recursive: true });
  }
  execSync(`set -e ${MAKE_ASSETS}`, { cwd: path.join(folder, "g/assets") });
  fs.writeFileSync(path.join(folder, "g/scripts/g.lua"), SCRIPT);
  const world = 'return { legend = { t = { tile = "t" } }, map = "ttt" }';
  fs.writeFileSync(path.join(folder, "g/worlds/w.lua"), world);
  const env = { ...process.env, XDG_DATA_HOME: folder };
  execFileSync(path.join(BUILD, "loam"), PLAY, { cwd: folder, env });
  return { folder, picture: fs.readFileSync(path.join(folder, "a.png")) };
}

test("Windows reads every format of sound, and draws images and fonts as Linux does", (t) => {
  const { folder, picture } = makeGame(t);
  const script = `cp -R "$1/g" "$TMPDIR" && cd "$TMPDIR" &&
    wine "$LOAM_EXE" ${CHECK.join(" ")} && wine "$LOAM_EXE" ${PLAY.join(" ")} &&
    cp a.png "$1/windows.png"`;
  execFileSync(path.join(ROOT, "tests/ports/lib/wine.sh"), [
    BUILD,
    "sh",
    "-c",
    script,
    "-",
    folder,
  ]);
  assert.ok(picture.equals(fs.readFileSync(path.join(folder, "windows.png"))));
});

test("a page reads every format of sound, and draws images and fonts as Linux does", async (t) => {
  const { folder, picture } = makeGame(t);
  const files = {};
  for (const name of fs.readdirSync(folder, { recursive: true })) {
    if (/^g\/.*\./.test(name))
      files[name] = new Uint8Array(fs.readFileSync(path.join(folder, name)));
  }
  const browser = await launch();
  t.after(() => browser.close());
  const page = await openRuntime(browser);

  const played = await runLoam(page, { args: PLAY, files, fetch: ["a.png"] });
  assert.equal(played.status, 0, played.stderr);
  assert.ok(picture.equals(played.files["a.png"]));

  // A page decodes sounds only when it has a canvas to play on. Just the damaged one is refused.
  files["g/assets/damaged.flac"] = files["g/assets/a.flac"].slice(0, 20);
  files["g/scripts/more.lua"] = 'sound "damaged" { file = "damaged.flac" }';
  await playLoam(page, { args: ["play", "g"], files, persistent: false });
  const output = await page.evaluate(() => window.seen.output);
  assert.deepEqual(output.match(/[\w.]+(?=: cannot read)/g), ["damaged.flac"], output);
});
