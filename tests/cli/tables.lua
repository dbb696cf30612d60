-- What packs see of their tables is the same whatever the collector, a HUD or a load has done.

local support = require "support"
local case, run, equal = support.case, support.run, support.equal

local PLAY = { "play", "platformer", "--mod=mod", "--headless", "--ticks=1" }

-- Everything that the engine makes on first use.
local LAZY = [[
return {
  function() return require "one" end,
  function() return require "two" end,
  function() return (require "two").part end,
  function() return require "platformer:player" end,
  function() return (require "platformer:player").kill end,
  function() return require "core:widgets" end,
  function() return (require "core:widgets").colors end,
  function() return (require "core:widgets").label end,
  function() return (require "core:widgets").panel end,
  function() return defs.tile.ground end,
  function() return defs.assemblage.enemy end,
  function() return world.root.notes.first end,
  function() return world.root.notes.second end,
  function() return world.root.notes.second.inner end,
  function() return world end,
  function() return draw end,
  function() return tile end,
  function() return component end,
  function() return {} end,
}]]

case("tables that are made on first use have one order, whichever is used first", function()
  support.files({
    ["mod/scripts/lib/one.lua"] = "return {}",
    ["mod/scripts/lib/two.lua"] = "return { part = {} }",
    ["mod/scripts/lib/lazy.lua"] = LAZY,
  })
  local function order(first, last, step)
    support.write(
      "mod/scripts/a.lua",
      ([[
component "notes" { fields = {
  first = { type = "table", default = { 1 } },
  second = { type = "table", default = { inner = {} } },
} }
processor "p" { run = function()
  world.root.notes = {}
  local lazy, set = require "lazy", {}
  for i = %s, %s, %s do set[lazy[i]()] = i end
  for _, i in pairs(set) do print(i) end
end }]]):format(first, last, step)
    )
    return (run(0, PLAY))
  end
  local forwards = order(1, "#lazy", 1)
  equal(select(2, forwards:gsub("%d+\n", "")), 19)
  equal(order("#lazy", 1, -1), forwards)
end)

local function processor(body)
  support.write("mod/scripts/a.lua", ('processor "p" { run = function()\n%s\nend }'):format(body))
end

case("a part of a component's table stays the same key through collections", function()
  processor([[
    world.root.notes = { all = { inner = { deep = {} } } }
    local set, text = { [world.root.notes.all.inner.deep] = "found" }, ("x"):rep(1e3):rep(1e3)
    for i = 1, 100 do local _ = text .. i end
    print(set[world.root.notes.all.inner.deep])]])
  support.write("mod/scripts/b.lua", 'component "notes" { fields = { all = { type = "table" } } }')
  equal(run(0, PLAY), "found\n")
end)

-- 400 MB in all, under keys that are dropped at once.
local CACHE = [[
  local cache, whole = setmetatable({}, { __mode = %q }), setmetatable({}, { __mode = "k" })
  local kept, text = {}, ("x"):rep(1e3):rep(1e4)
  cache[kept], whole[kept] = "kept", "whole"
  for i = 1, 40 do cache[{}] = text .. i end
  print(cache[kept], select(2, next(whole)), getmetatable(cache).__mode, pcall(pairs, cache))]]

case("a cache with weak keys gives up its dead entries rather than meet the limit", function()
  processor(CACHE:format("k"))
  support.has(run(0, PLAY), "kept\twhole\tk\tfalse\tcannot walk this weak table")
end)

case("one with weak values cannot, as a lookup would show it", function()
  processor(CACHE:format("v"))
  support.refused(PLAY, "256 MB")
end)

support.main()
