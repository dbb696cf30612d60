-- Pieces of structures in the editor: doorways, the anchor, and sites in generated land.

local actions = require "actions"
local backend = require "backend"
local catalogue = require "catalogue"
local document = require "document"
local files = require "files"
local pieces = require "pieces"
local problems = require "problems"
local serialize = require "serialize"
local site_view = require "site_view"
local storage = require "storage"
local viewport = require "viewport"
local world_reader = require "world_reader"
local world_writer = require "world_writer"

local function listed_problems()
  problems.update()
  return serialize.value(problems.list)
end

local function has(text, wanted)
  assert(text:find(wanted, 1, true), wanted .. " is not in " .. text)
end

local function contents(path)
  return (files.read({ path = path, shown = path }))
end

local HUT = [=[return {
  format = 2,
  game = "dunes",
  origin = { -3, -1 },
  legend = { ["#"] = { tile = "rock" }, D = { spawn = "doorway" } },
  map = [[
    #######
    #......
    #......
    #.....D
    #######
  ]],
}]=]
local HALL = HUT:gsub("#%.%.%.%.%.D", "D....##"):gsub("#%.%.%.%.%.%.", "......#")

files.make_folder("dunes/scripts")
files.make_folder("dunes/worlds")
files.write("dunes/pack.lua", 'return { api = 1, version = "1" }')
files.write("dunes/worlds/land.lua", 'return { format = 2, game = "dunes", terrain = "flat" }')
files.write("dunes/worlds/hut.lua", HUT)
files.write("dunes/worlds/hall.lua", HALL)
files.write("dunes/worlds/level.lua", HUT)
files.write(
  "dunes/scripts/a.lua",
  [[
game "dunes" { world = "land" }
tile "rock" { solid = true }
terrain "flat" { height = 60, rock = "rock", surface = "20" }
structure "hut" { start = "hut", pieces = { "hall" }, spacing = 300, when = "abs(x) < 1000" }]]
)

-- A world is a piece only if a structure names it.
storage.open("./dunes/worlds/level.lua")
assert(not pieces.role())
storage.open("./dunes/worlds/hut.lua")
assert(pieces.role().is_start and listed_problems() == "{}", listed_problems())

-- Sites go by their distance from the start, and by the seed.
local first = assert(site_view.update(), site_view.problem)
assert(first.y == 20 and first.entrance_x == first.x - 3.5 and first.entrance_y == 20)
site_view.number = 2
assert(math.abs(site_view.update().x) > math.abs(first.x))
site_view.number = 9
assert(not site_view.update())
has(site_view.problem, "no other site")
site_view.number, site_view.seed = 1, 2
assert(site_view.update().x ~= first.x)
site_view.seed = 1

-- The anchor moves in one step of undo, and the site has the unsaved piece.
local before = world_writer.text()
viewport.pointer = { x = 2.5, y = 0.5 }
actions.run("anchor")
has(world_writer.text(), "origin = { -5, -1 }")
has(world_writer.text(), "    #.....D\n    #######\n")
assert(site_view.update().entrance_x == first.x - 5.5)
actions.run("undo")
assert(world_writer.text() == before)

-- A misplaced doorway is listed where it is, and stops the preview.
local doorway = pieces.doorways()[1]
assert(doorway.way[1] == 1 and doorway.opening.h == 3)
for y, wanted in pairs({ [2] = "must lie along an edge", [-1] = "in a corner" }) do
  document.put(doorway.number, { assemblage = "doorway", x = y < 0 and -3 or 3, y = y })
  has(listed_problems(), wanted)
  assert(problems.list[1].number == doorway.number and not site_view.update())
end

-- Saved so, it breaks the packs; yet it opens again, and can be mended.
storage.save(storage.path)
storage.open("./dunes/worlds/hut.lua")
has(listed_problems(), "in a corner")
document.put(pieces.doorways()[1].number, { assemblage = "doorway", x = 3, y = 0 })
assert(listed_problems() == "{}" and not site_view.update())
storage.save(storage.path)
storage.reload()
assert(site_view.update())

document.resize({ x = -97, y = -1, w = 101, h = 5 })
has(listed_problems(), "too large")

-- A piece that is joined is shown where it joins, and is entered by its doorway.
storage.open("./dunes/worlds/hall.lua")
local hall = assert(site_view.update(), site_view.problem)
assert(not pieces.role().is_start and hall.x == first.x + 7 and hall.entrance_x == hall.x - 2.5)
document.put(pieces.doorways()[1].number, nil)
has(listed_problems(), "needs a doorway")

-- Wildmark's pieces are as the editor saves them, and nothing in them is stuck in a wall.
local folder = catalogue.run.data .. "/worlds/survival/"
storage.open(folder .. "structures/geode.lua")
local count = 0
for _, listed in ipairs(catalogue.lists.world) do
  local name = listed.name:match("^survival:(structures/.*)")
  if name then
    storage.path = folder .. name .. ".lua"
    world_reader.load(world_reader.parse(storage.path))
    document.show_all()
    assert(world_writer.text() == contents(storage.path), listed.name)
    assert(pieces.role() and listed_problems() == "{}", listed.name .. listed_problems())
    count = count + 1
  end
end
assert(count > 20 and not backend("check_piece", world_writer.world_file()))
