-- Small world files that ask for a vast amount of work are refused, or played, within seconds.

local support = require "support"
local case = support.case

local GAME = support.root .. "/tests/fuzz/pack"

local function play(text, game)
  support.write("world.lua", text)
  return { "play", "world.lua", "--game", game or GAME, "--headless", "--ticks", 1 }
end

local function plays_promptly(...)
  support.run(0, { program = "prlimit", "--cpu=10", support.program, table.unpack(play(...)) })
end

case("a body a million tiles wide, in an endless world", function()
  plays_promptly(
    [[
    local slab = { x = 0, y = 0, size = { w = 1e6, h = 100 }, body = {}, velocity = {} }
    return { terrain = "land", entities = { slab } }
  ]],
    "survival"
  )
end)

case("a large body that there is no room for", function()
  plays_promptly([[
    local crate = { "crate", x = 0, y = 0, size = { w = 4000, h = 10 } }
    return { terrain = "hills", entities = { crate } }
  ]])
end)

case("many layers of a map that is one cell wide", function()
  local words = play([[
    local map, layers = "#\n", {}
    for _ = 1, 16 do map = map .. map end
    for i = 1, 256 do layers[i] = { map = map } end
    return { legend = { ["#"] = { tile = "stone" } }, map = map, layers = layers }
  ]])
  support.refused_promptly(words, "layers: the limit is", "at least 100 to a row")
end)

case("many links that lead nowhere, among many names", function()
  local words = play([[
    local entities = {}
    for i = 1, 12000 do entities[i] = { known_as = "e" .. i, sample = { other = "x" .. i } } end
    return { entities = entities }
  ]])
  support.refused_promptly(words, 'no entity here has known_as = "x1"; did you mean "e1"?')
end)

support.main()
