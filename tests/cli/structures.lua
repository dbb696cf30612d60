-- Structures and loot tables: their mistakes, their charts, and what changes of packs do to them.

local support = require "support"
local case, run, write, equal = support.case, support.run, support.write, support.equal

local GAME = [[
game "g" { world = "w" }
tile "rock" { solid = true, color = "#808080" }
tile "brick" { solid = true, color = "#ff0000" }
component "urn" {}
assemblage "urn" { urn = {} }
terrain "t" { height = 40, surface = "20", rock = "rock" }
command "go" { run = function(x) world.query("anchor")[1].position.x = x end }
command "survey" { run = function(left, right)
  local bricks, urns = 0, world.count("urn")
  for x = left, right do bricks = bricks + (world.tile(x, 20) == "brick" and 1 or 0) end
  for _, site in ipairs(world.structures(left, right)) do
    bricks = bricks - (math.min(site.left + site.width - 1, right) - math.max(site.left, left) + 1)
  end
  print(bricks, #world.structures(left, right), urns)
end }]]

local function piece(map, doorway)
  local legend = '["#"] = { tile = "brick" }, u = { spawn = "urn" }, d = { spawn = "doorway", '
    .. ("doorway = { %s } }"):format(doorway or "size = 1")
  return ("return { format = 2, legend = { %s }, map = [[\n%s]] }"):format(legend, map)
end

local function write_game()
  write("g/pack.lua", "return {}")
  write("g/scripts/g.lua", GAME)
  write("g/worlds/w.lua", 'return { terrain = "t", entities = { { x = 0, y = 30, anchor = {} } } }')
end

local function mistake(name, script, pieces, ...)
  local wanted = { ... }
  case(name, function()
    write_game()
    write("g/scripts/a.lua", script)
    for file, text in pairs(pieces) do
      write(("g/worlds/%s.lua"):format(file), text)
    end
    support.refused_promptly({ "check", "g" }, table.unpack(wanted))
  end)
end

local TWO = 'structure "s" { start = "a", pieces = { "b" } }'
local EAST, WEST = "###\n..d\n###", "###\nd..\n###"

mistake(
  "a piece that is too large",
  'structure "s" { start = "a" }',
  { a = piece(("#"):rep(101)) },
  'a.lua:1: structure "s": start: g/worlds/a.lua: it is 101 by 1, which is too large',
  "at most 100 by 200"
)
mistake(
  "a piece with no doorway",
  TWO,
  { a = piece(EAST), b = piece("#") },
  "pieces: g/worlds/b.lua: it cannot join, as it has no doorway"
)
for name, other in pairs({
  ["on the same side"] = piece(EAST),
  ["of another size"] = piece(WEST, "size = 2"),
  ["of another group"] = piece(WEST, 'size = 1, group = "secret"'),
}) do
  mistake("a doorway " .. name, TWO, { a = piece(EAST), b = other }, "b.lua: it cannot join: no")
end
mistake(
  "a doorway in the middle",
  TWO,
  { a = piece("###\n.d.\n###"), b = piece(WEST) },
  "a.lua: the doorway at 1, 1 cannot join"
)
mistake(
  "a piece that is higher than the world",
  'structure "s" { start = "a" }',
  { a = piece(("#\n"):rep(39) .. "#") },
  "a.lua: it is 40 rows high, which is too large; no terrain has room for more than 39"
)
mistake(
  "an anchor in a piece",
  'structure "s" { start = "a" } patch.assemblage "urn" { anchor = {} }',
  { a = piece("u") },
  "a.lua: the entity at 0, 0 has an `anchor`"
)
mistake("an endless piece", 'structure "s" { start = "w" }', {}, "w.lua: it has no map")
mistake(
  "a misspelt name in a structure's formula",
  'structure "s" { start = "a", when = "releif < 2" }',
  { a = piece("#") },
  'structure "s": when: column 1: unknown name "releif"; did you mean "relief"?'
)
mistake(
  "a loot table that contains itself",
  'loot "a" { tables = { b = {} } }\nloot "b" {}\npatch.loot "b" { tables = { a = {} } }',
  {},
  'a.lua:3: patch.loot "b": tables: "a" contains itself: a > b > a'
)
mistake(
  "loot tables that would roll too often",
  [[for i = 1, 3 do loot("t" .. i) { rolls = 99, tables = { ["t" .. i + 1] = {} } } end
  loot "t4" {}]],
  {},
  'loot "t1": with the tables in it, it may roll 970299 times; the limit is 100000'
)
mistake(
  "loot tables that nest too deep",
  'for i = 1, 3000 do loot("t" .. i) { tables = { ["t" .. i + 1] = {} } } end loot "t3001" {}',
  {},
  "tables are nested more than 16 deep"
)
mistake("items in a game with none", 'loot "a" { items = { gem = {} } }', {}, 'the kind "item"')
mistake("a process of nothing", 'process "p" { each = print }', {}, "give either a query")
mistake("a solid spring", 'liquid "w" {} patch.tile "rock" { spring_of = "w" }', {}, "solid tile")

local function play(...)
  local words = { "play", "g", "--headless", "--save=a.save", "--ticks=2" }
  for _, word in ipairs({ ... }) do
    words[#words + 1] = word:find("^%-%-") and word or "--exec=" .. word
  end
  return (run(0, words):gsub("%s+", " "):match("^(.-) ?$"))
end

local function write_walls()
  write_game()
  write("walls/pack.lua", 'return { depends = { "g" } }')
  write("walls/scripts/a.lua", 'structure "wall" { start = "wall", spacing = 90 }')
  write("walls/worlds/wall.lua", piece("u\n" .. ("#"):rep(60)))
end

-- The survey's first number is 0 if the bricks are exactly those of the listed sites.
case("no structure is cut in half when its mod is added to a save, or removed", function()
  write_walls()
  for seed = 1, 4 do
    os.remove("a.save")
    play("--seed=" .. seed)
    equal(play("--mod=walls", "survey -100 199"), "0 0 0")
    play("--mod=walls", "go 600")
    local all = play("--mod=walls", "survey -2000 2000")
    assert(all:find("^0 %d%d [1-9]"), all)
    local near = play("--mod=walls", "survey 500 799")
    play("go 0")
    local bricks = [[local start
      for x = -2000, 2000 do
        if world.tile(x, 20) ~= "brick" then
          assert(not start or (x - start) % 60 == 0, x)
          start = x + 1
        end
      end]]
    play(bricks, "go 600")
    equal(play("--mod=walls", bricks, "survey 500 799"), near)
  end
end)

case("land that is generated again does not get its entities twice", function()
  write_walls()
  play("--mod=walls", "--seed=1")
  local before = play("--mod=walls", "survey -100 199")
  assert(before:find("^0 %d [1-9]"), before)
  play("--mod=walls", "regenerate")
  equal(play("--mod=walls", "survey -100 199"), before)
end)

-- Each wall has its urns on its left end, and none are anywhere else.
local function urns_on_walls(each)
  return ([[local wanted, found = {}, {}
    for _, site in ipairs(world.structures(-1000, 2000)) do wanted[site.x] = true end
    for _, urn in ipairs(world.query("urn")) do
      local x = math.floor(urn.position.x)
      found[x] = (found[x] or 0) + 1
    end
    for x, count in pairs(found) do assert(wanted[x] and count == %d, x) end
    assert(next(found))]]):format(each)
end

case("regenerating replaces the entities of moved and changed pieces, dormant or not", function()
  write_walls()
  play("--mod=walls", "--seed=1")
  play("--mod=walls", "go 600")
  write("walls/scripts/a.lua", 'structure "wall" { start = "wall", spacing = 77 }')
  play("--mod=walls", "regenerate")
  play("--mod=walls", urns_on_walls(1), "go 0")
  play("--mod=walls", urns_on_walls(1))
  write("walls/worlds/wall.lua", piece("u\nu\n" .. ("#"):rep(60)))
  play("--mod=walls", "regenerate")
  play("--mod=walls", urns_on_walls(2), "go 600")
  play("--mod=walls", urns_on_walls(2))
end)

case("a far cell that a script changes keeps its whole structure", function()
  write_walls()
  local edit = 'world.set_tile(world.structures(1000, 1200)[2].x + 30, 5, "brick")'
  play("--mod=walls", "--seed=1", edit)
  write("walls/scripts/a.lua", 'structure "wall" { start = "wall", chance = 0 }')
  assert(play("--mod=walls", "survey 800 1400"):find("^0 [1-9]"))
end)

case("a piece's file can be renamed after its chunks were saved", function()
  write_walls()
  local function urns_after(change)
    os.remove("a.save")
    local touch = 'for x = 900, 1300, 8 do world.set_tile(x, 5, "brick") end'
    play("--mod=walls", "--seed=1", touch)
    change()
    play("--mod=walls", "go 1100")
    return play("--mod=walls", urns_on_walls(1), "survey 1000 1200")
  end
  local unchanged = urns_after(function() end)
  local renamed = urns_after(function()
    os.rename("walls/worlds/wall.lua", "walls/worlds/fence.lua")
    write("walls/scripts/a.lua", 'structure "wall" { start = "fence", spacing = 90 }')
  end)
  equal(renamed, unchanged)
end)

case("an entity whose entry has a position is moved to the site too", function()
  write_walls()
  local entities = 'entities = { { "urn", position = { x = 0, y = 2 } } }'
  write("walls/worlds/wall.lua", ('return { format = 2, map = "#", %s, %s }'):format(
    'legend = { ["#"] = { tile = "brick" } }', entities))
  play("--mod=walls", "--seed=1")
  play("--mod=walls", urns_on_walls(1))
end)

case("a pack's own kinds and components may have the names of these", function()
  write_game()
  write("g/scripts/kinds.lua", 'kind "loot" { fields = { n = 1 } } kind "structure" {}')
  write("g/scripts/a.lua", [[loot "a" { n = 2 } structure "b" {}
    component "doorway" { fields = { to = "" } } assemblage "doorway" { doorway = { to = "b" } }]])
  write("g/tests/a.lua", [[scenario "own" { run = function(t)
    t:equal({ defs.loot.a.n, world.spawn("doorway", 0, 0).doorway.to }, { 2, "b" })
  end }]])
  run(0, { "test", "g" })
end)

case("loam map frames each structure", function()
  write_walls()
  local function frames(...)
    run(0, { "map", "g", "-o", "a.png", ... })
    local colors = support.shell("convert a.png -format %c histogram:info:")
    return tonumber(colors:match("(%d+):[^\n]*#FFE066") or 0)
  end
  equal(frames(), 0)
  assert(frames("--mod=walls") > 15 * 120)
end)

support.main()
