// In a browser too, a pack that misbehaves ends in a message that names it and the place.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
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
  "a string as long as an address can count": [
    "local _ = ('x'):rep((1 << 32) - 2)",
    /256 MB|large/,
  ],
  "text without end in components": [
    `local sign = { text = { text = ('x'):rep(1e3):rep(1e4) } } \
     while true do world.spawn('sign', 0, 0, sign) end`,
    /over 1024 MB|3 seconds/,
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

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

// The limit is on real time, so these cost little side by side.
describe("the sandbox stops", { concurrency: 4 }, () => {
  for (const [name, [code, wanted]] of Object.entries(CASES)) {
    test(name, async () => {
      const page = await openRuntime(browser);
      const script = `game "evil" {} assemblage "sign" { text = {} }
        processor "p" { run = function() ${code} end }`;
      const { status, stderr, files } = await runLoam(page, {
        args: ["play", "evil", "--headless", "--ticks=2", "--save=a.save"],
        files: { "evil/pack.lua": "return {}", "evil/scripts/a.lua": script },
        fetch: ["a.save"],
      });
      await page.close();
      assert.match(stderr, new RegExp(wanted));
      assert.match(stderr, /evil\/scripts\/a\.lua:2:/);
      assert.match(stderr, /pack "evil"/);
      assert.equal(status, 1);
      assert.deepEqual(files, {});
    });
  }
});
