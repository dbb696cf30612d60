-- `loam check` warns of state that the simulation keeps in a file's locals.

local support = require "support"
local case, run = support.case, support.run

local MANIFEST = 'return { depends = { "platformer" } }'

-- There must be a warning for each line that ends in "--! NAME", and for no other.
local function warns(title, scripts)
  case(title, function()
    local wanted, found = {}, {}
    support.write("mod/pack.lua", MANIFEST)
    for name, text in pairs(type(scripts) == "string" and { a = scripts } or scripts) do
      local path, number = ("mod/scripts/%s.lua"):format(name), 0
      support.write(path, text)
      for line in text:gmatch("[^\n]*") do
        number = number + 1
        local variable = line:match("%-%-! (.*)")
        wanted[#wanted + 1] = variable and ("%s:%d %s"):format(path, number, variable)
      end
    end
    for line in select(2, run(0, { "check", "mod" })):gmatch("[^\n]+") do
      found[#found + 1] = line:gsub(': warning: .* assigns to "(.-)".*', " %1")
    end
    table.sort(wanted)
    table.sort(found)
    support.equal(table.concat(found, "\n"), table.concat(wanted, "\n"))
  end)
end

case("the warning gives the place, the callback, the local and the fix", function()
  support.files({
    ["mod/pack.lua"] = MANIFEST,
    ["mod/scripts/a.lua"] = 'local n = 0\nprocessor "p" { run = function()\n  n = n + 1\nend }',
  })
  local out, err = run(0, { "check", "mod" })
  support.has(out, "mod: no errors")
  support.equal(
    err,
    'mod/scripts/a.lua:3: warning: processor "p" assigns to "n", which is local to its file and '
      .. "is not saved; keep it in a component, such as one on world.root\n"
  )
end)

case("the bundled packs draw no warning", function()
  support.equal(select(2, run(0, { "check" })), "")
end)

warns(
  "every kind of callback is read, and both halves of a wrapped one",
  [[
  local n
  processor "p" { query = { "position" }, each = function() n = 1 end } --! n
  component "c" {
    on_add = function() n = 2 end, --! n
    on_remove = function() n = 3 end, --! n
  }
  command "c" { run = function() n = 4 end } --! n
  patch.command "c" { run = wrap(function(old) n = 5 old() end) } --! n
  event "e" {}
  handler "h" { event = "e", run = function() n = 6 end } --! n
  patch.collision "goal_wins" { on_exit = function() n = 7 end } --! n
  patch.game "platformer" { on_start = wrap(function() n = 8 end) } --! n]]
)

warns(
  "what is replaced, disabled, drawn or run only as the file loads is left out",
  [[
  local n = 0
  local function count() n = n + 1 end
  count()
  command "replaced" { run = count }
  patch.command "replaced" { run = function() print(n) end }
  command "off" { enabled = false, run = count }
  hud "h" { draw = count }
  screen "s" { draw = function() n = 2 end }
  patch.screen "s" { draw = wrap(function() n = 3 end) }]]
)

warns(
  "a callback's own locals are left out, and those of a closure that outlives it are not",
  [[
  local total = 0
  local function counter()
    local n = 0
    return function() n = n + 1 end
  end
  local function lasting_counter()
    local kept = 0
    return function() kept = kept + 1 end --! kept
  end
  command "a" { run = lasting_counter() }
  command "b" { run = function()
    counter()()
    pcall(function()
      pcall(function() total = 1 end) --! total
    end)
    local total, own = 0, { n = 0 }
    pcall(function() total, own.n = total + 1, own.n + 1 end)
  end }]]
)

warns("helpers and libraries are followed, but only to the functions that are used", {
  a = [[
  local shared, n = require "shared", 0
  local function recurse(depth)
    n = depth --! n
    return depth > 0 and recurse(depth - 1)
  end
  command "a" { run = function(flag)
    recurse(2)
    local chosen = flag and shared.left or shared.inner.right
    chosen()
    require("late").poke()
    if flag then require "broken" end
  end }
  hud "h" { draw = function() shared.paint() end }]],
  ["lib/shared"] = [[
  local shared, n = { inner = {} }, 0
  function shared.left() n = 1 end --! n
  function shared.inner.right() n = 2 end --! n
  function shared.paint() n = 3 end
  return shared]],
  ["lib/late"] = "local n\nreturn { poke = function() n = 1 end } --! n",
  ["lib/broken"] = "error('not now')",
})

case("another pack's library is followed", function()
  support.files({
    ["a/pack.lua"] = MANIFEST,
    ["a/scripts/lib/x.lua"] = "local n\nreturn { poke = function() n = 1 end }",
    ["b/pack.lua"] = 'return { depends = { "a" } }',
    ["b/scripts/b.lua"] = 'local x = require "a:x" command "c" { run = function() x.poke() end }',
  })
  local _, err = run(0, { "check", "--mod=a", "--mod=b" })
  support.has(err, 'a/scripts/lib/x.lua:2: warning: command "c" assigns to "n"')
end)

warns(
  "dispatch tables, lists of steps and methods are followed",
  [[
  local n
  local states = { idle = {} }
  function states.idle.tick() n = 1 end --! n
  function states.idle.paint() n = 2 end
  local steps = {
    { run = function() n = 3 end }, --! n
    { paint = function() n = 4 end },
  }
  local Class = {}
  Class.__index = Class
  function Class.new() return setmetatable({}, Class) end
  function Class:first() self:second() end
  function Class:second() n = 5 end --! n
  function Class:paint() n = 6 end
  command "a" { run = function(name)
    states[name].tick()
    for _, step in ipairs(steps) do step.run() end
    Class.new():first()
  end }]]
)

warns("a declared kind's function is left out only if drawing code alone names it", {
  kinds = [[
  local hook = { type = "function" }
  kind "spell" { fields = { cast = hook, glow = hook, both = hook, spare = hook } }]],
  a = [[
  local n
  spell "s" {
    cast = function() n = 1 end, --! n
    glow = function() n = 2 end,
    both = function() n = 3 end, --! n
    spare = function() n = 4 end, --! n
  }
  command "c" { run = function() defs.spell.s.cast() defs.spell.s.both() end }
  hud "h" { draw = function() defs.spell.s.glow() defs.spell.s.both() end }]],
})

warns(
  "a counter in a table is reported, and a cache or a scratch value is not",
  [[
  local state, count, cache, scratch = { n = 0, inner = {} }, { 0 }, {}, {}
  local proxy = setmetatable({}, { __index = error, __newindex = error })
  command "a" { run = function(key)
    state.n = state.n + 1 --! state.n
    state.on = not state.on --! state.on
    state.inner.sum = (state.inner.sum or 0) + key --! state.inner.sum
    count[1] = count[1] - 1 --! count[1]
    cache.all = cache.all or {}
    cache.twice = cache.twice or cache.once * 2
    cache[key] = cache[key - 1] + cache[key - 2]
    scratch.sum = 0
    for i = 1, 3 do scratch.sum = scratch.sum + i end
    proxy.n = proxy.n + 1
  end }]]
)

do
  local constants = {}
  for i = 1, 400 do
    constants[i] = ('print("%s", %d.5, %d)'):format(("x"):rep(i), i, i << 40)
  end
  warns(
    "lines and names are right in a function with many constants and long gaps",
    "local n, lib = 0, {}\nfunction lib.poke() n = 1 end --! n\n"
      .. 'command "a" { run = function()\n'
      .. table.concat(constants, "\n")
      .. ("\n"):rep(300)
      .. 'n = 2 --! n\nlib.poke() end }'
  )
end

support.main()
