// In a browser too, a pack that misbehaves ends in a message that names it and the place.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launch, openRuntime, runLoam } from "./lib/browser.js";

const ENDLESS = "ran for over 3 seconds";
const STUCK = "cannot be interrupted";

const CASES = {
  "an endless loop inside pcall": [
    "while true do pcall(function() while true do end end) end",
    ENDLESS,
  ],
  "a counted loop in a coroutine": [
    "coroutine.wrap(function() for _ = 1, 1e18 do end end)()",
    ENDLESS,
  ],
  "an iterator that never ends": ["for _ in math.abs, 1 do end", ENDLESS],
  "tail calls": ["local function f() return f() end f()", ENDLESS],
  "a pattern that backtracks": ["local _ = ('a'):rep(99):find(('a*'):rep(30) .. 'b')", STUCK],
  "a plain search for a long text": [
    "local s = ('a'):rep(1e3):rep(1e4) local _ = (s .. s):find(s .. 'b', 1, true)",
    STUCK,
  ],
  "a move of nothing, without end": ["table.move({}, 1, 1e18, 2)", STUCK],
  "a table without end": [
    "local t, text = {}, ('x'):rep(1e3):rep(1e4) for i = 1, 1e12 do t[i] = text .. i end",
    "256 MB",
  ],
  "one huge string": ["local _ = ('x'):rep((1 << 31) - 1)", "256 MB"],
  "text without end in components": [
    `local sign = { text = { text = ('x'):rep(1e3):rep(1e4) } } \
     for _ = 1, 5 do world.spawn('sign', 0, 0, sign) end \
     while world.tick() == 22 do end`,
    "over 1024 MB",
  ],
  recursion: ["local function f() return 1 + f() end f()", "stack overflow"],
  "recursion through the engine": [
    "local t = setmetatable({}, {}) getmetatable(t).__tostring = tostring tostring(t)",
    "stack overflow",
  ],
  "recursion through patterns": [
    "local function f() return ('a'):gsub(('a?'):rep(190) .. '', f) end f()",
    "stack overflow",
  ],
};

let browser, page;
after(() => browser.close());
before(async () => {
  browser = await launch();
  page = await openRuntime(browser, { games: false });
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() * window.haste;
  });
});

for (const [name, [code, wanted]] of Object.entries(CASES)) {
  test(`the sandbox stops ${name}`, async () => {
    // A fast clock spares the wait for the limit on time.
    const haste = wanted === ENDLESS || wanted === STUCK ? 5 : 1;
    await page.evaluate((haste) => (window.haste = haste), haste);
    const script = `game "evil" {} assemblage "sign" { text = {} }
      processor "p" { run = function() ${code} end }`;
    const { status, stderr, files } = await runLoam(page, {
      args: ["play", "evil", "--headless", "--ticks=22", "--save=a.save"],
      files: { "evil/pack.lua": "return {}", "evil/scripts/a.lua": script },
      fetch: ["a.save"],
    });
    assert.match(stderr, new RegExp(wanted));
    assert.match(stderr, /evil\/scripts\/a\.lua:2:/);
    assert.match(stderr, /pack "evil"/);
    assert.equal(status, 1);
    assert.deepEqual(files, {});
  });
}
