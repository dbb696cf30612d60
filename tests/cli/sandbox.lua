-- A pack that misbehaves ends in a message that names it and the place, with nothing written.

local lfs = require "lfs"
local support = require "support"
local case, refused = support.case, support.refused

local PLAY = { "play", "platformer", "--mod=evil", "--headless", "--ticks=2" }

-- `code` is the body of a processor, on line 2.
local function attack(name, code, ...)
  local wanted = { ... }
  case(name, function()
    support.write(
      "evil/scripts/a.lua",
      ('processor "p" { run = function()\n%s\nend }'):format(code)
    )
    local words = { table.unpack(PLAY) }
    words[#words + 1] = "--save=a.save"
    local err = refused(words, 'pack "evil"', table.unpack(wanted))
    assert(err:find("evil/scripts/a.lua:[123]:"), err)
    support.lacks(support.shell("ls"), "a.save")
  end)
end

local ENDLESS = "ran for over 3 seconds"

attack("an endless loop", "while true do end", ENDLESS)
attack("one inside pcall", "while true do pcall(function() while true do end end) end", ENDLESS)
attack("one in an xpcall handler", "xpcall(error, function() while true do end end)", ENDLESS)
attack(
  "one in a coroutine",
  "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
  ENDLESS
)
attack(
  "one in a closing variable",
  "local _ <close> = setmetatable({}, { __close = function() while true do end end }) error()"
)

-- The limit on memory must come long before the one on time, even under the sanitizers, which take
-- their toll on each piece that `rep` copies. So these make their text once, from large pieces.
attack(
  "a table without end",
  [[local t, text = {}, ('x'):rep(1e3):rep(1e4)
    for i = 1, 1e12 do pcall(function() t[i] = text .. i end) end]],
  "256 MB"
)
attack("one huge string", "local _ = ('x'):rep(1 << 30)", "256 MB")
attack(
  "text without end in components",
  [[local sign = { signpost = { text = ('x'):rep(1e3):rep(1e4) } }
    while true do world.spawn('signpost', 0, 0, sign) end]]
)
attack("recursion", "local function f() return 1 + f() end f()", "stack overflow")
attack(
  "recursion through the engine",
  "local t = setmetatable({}, {}) getmetatable(t).__tostring = tostring tostring(t)",
  "stack overflow"
)
attack(
  "a pattern that backtracks",
  "local _ = ('a'):rep(99):find(('a*'):rep(30) .. 'b')",
  "cannot be interrupted"
)
attack("bytecode given to load", "assert(load('\\27Lua'))", "binary chunk")
attack("making bytecode", "('').dump(print)", "dump")
attack("a finalizer", "setmetatable({}, { __gc = print })", "no __gc")
attack("opening a file", "io.open('a.save', 'w')", "packs have no io")
attack("the globals, by way of load", "load('return os.exit')()", "packs have no os")
attack("a path in require", "require '../../outside'", "there is no library")
attack("changing a library", "string.rep = nil", "read-only")
attack("changing it raw", "rawset(world, 'spawn', nil)", "read-only")
attack("changing its metatable", "setmetatable(math, {})", "protected metatable")
attack("changing the methods of strings", "getmetatable('').__index.rep = nil", "index a boolean")
attack(
  "changing the methods of entities",
  "getmetatable(world.root).__index = nil",
  "index a boolean"
)
attack("changing a definition", "defs.tile.ground.solid = false", "read-only")
attack("changing another pack's library", "require('platformer:player').kill = print", "read-only")
attack("replacing a global", "_G.world = nil", 'cannot assign to the global "world"')

-- A timer needs room for a pending signal.
for name, code in pairs({
  ["an endless loop"] = "while true do pcall(function() while true do end end) end",
  ["one in a coroutine"] = "coroutine.wrap(function() while true do end end)()",
}) do
  case("where no timer can be made, " .. name .. " is still stopped", function()
    support.write("evil/scripts/a.lua", 'processor "p" { run = function()\n' .. code .. " end }")
    local words = { "--sigpending=0", "--cpu=20", support.program, table.unpack(PLAY) }
    words.program = "prlimit"
    refused(words, ENDLESS, "evil/scripts/a.lua:2:")
  end)
end

case("an endless loop while loading", function()
  support.write("evil/scripts/a.lua", "\nwhile true do end")
  refused({ "check", "evil" }, "evil/scripts/a.lua:2:", ENDLESS, 'pack "evil"')
end)

case("a save from before is left as it was", function()
  support.write("evil/pack.lua", "return {}")
  local words = { "play", "platformer", "--mod=evil", "--headless", "--ticks=2", "--save=a.save" }
  support.run(0, words)
  local before = support.read("a.save")
  support.write(
    "evil/scripts/a.lua",
    'processor "p" { run = function() local _ = ("x"):rep(1 << 30) end }'
  )
  refused(words, "a.save was left as it was")
  support.equal(support.read("a.save"), before)
end)

case("a compiled file", function()
  support.write("evil/scripts/a.lua", string.dump(load("print(1)")))
  refused({ "check", "evil" }, "evil/scripts/a.lua: this is compiled Lua")
end)

case("an asset's path that leaves the pack", function()
  support.write("outside.png", support.read(support.root .. "/assets/core/icon.png"))
  support.write("evil/scripts/a.lua", 'assemblage "x" { sprite = { image = "../../outside.png" } }')
  refused({ "check", "evil" }, "evil/scripts/a.lua:1:", 'in the assets of pack "evil"')
end)

for _, link in ipairs({ "scripts/b.lua", "scripts/lib", "assets", "pack.lua" }) do
  case("a link at " .. link .. " that leaves the pack", function()
    support.files({ ["outside/b.lua"] = "print('secret') return {}", ["evil/scripts/a.lua"] = "" })
    assert(
      lfs.link(
        lfs.currentdir() .. (link:find("lua$") and "/outside/b.lua" or "/outside"),
        "evil/" .. link,
        true
      )
    )
    local out, err = support.run(1, { "check", "evil" })
    support.has(err, "evil/" .. link .. ": this link leads out of its pack")
    support.lacks(out, "secret")
  end)
end

support.main()
