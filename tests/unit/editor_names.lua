-- The editor with packs that define the same names: what it shows, plays and writes.

local backend = require "backend"
local catalogue = require "catalogue"
local document = require "document"
local editor_state = require "editor_state"
local files = require "files"
local new_assemblage = require "new_assemblage"
local palette_groups = require "palette_groups"
local problems = require "problems"
local selection = require "selection"
local serialize = require "serialize"
local storage = require "storage"
local world_writer = require "world_writer"

local MODS = catalogue.run.user .. "mods/"

local function write(path, text)
  files.make_folder((files.split(MODS .. path)))
  files.write(MODS .. path, text)
  return MODS .. path
end

local function read(path)
  return files.read({ path = path, shown = path })
end

local function mod(name, depends, script)
  write(name .. "/pack.lua", "return " .. serialize.value({ api = 1, depends = depends }))
  write(name .. "/scripts/a.lua", script)
end

local function equal(actual, expected)
  actual, expected = serialize.value(actual), serialize.value(expected)
  assert(actual == expected, ("%s is not %s"):format(actual, expected))
end

local function has(text, wanted)
  assert(text:find(wanted, 1, true), ("%s\nlacks %s"):format(text, wanted))
end

local function open(pack, text)
  storage.open(write(pack .. "/worlds/w.lua", text))
  editor_state.reset_layers()
end

local function first_entity()
  return document.entities[document.numbers()[1]]
end

local function problem_texts()
  problems.update()
  local texts = {}
  for _, problem in ipairs(problems.list) do
    texts[#texts + 1] = not problem.lacking and problem.text or nil
  end
  return table.concat(texts, "\n")
end

local CLASHING = [[
tile "vein" { solid = %s }
liquid "brine" {}
component "shiny" { fields = { %s = 0, ore = { type = "tile", default = "vein" }, note = "" } }
assemblage "coffer" { size = { w = %d }, shiny = {} }
]]
mod("amber", { "platformer" }, CLASHING:format("true", "glow", 2) .. 'tile "resin" {}')
mod("beryl", { "platformer" }, CLASHING:format("false", "lustre", 3))
mod("both", { "amber", "beryl" }, "")
mod("own", { "amber", "beryl" }, CLASHING:format("true", "gleam", 4))

-- Names are shown in full only if they must be, and saved in full if they are another mod's.
local OF_BOTH = [=[
return {
  format = 2,
  root = {
    ["beryl:shiny"] = { ore = "amber:resin" },
  },
  legend = {
    a = { tile = "amber:vein", liquid = "beryl:brine" },
    c = { spawn = "beryl:coffer", ["amber:shiny"] = { note = "resin", ore = "beryl:vein" } },
    g = { tile = "ground" },
    r = { tile = "amber:resin" },
  },
  map = [[
    .c...
    .....
    .arg.
  ]],
  entities = {
    { "amber:coffer", x = 0, y = 2 },
  },
}
]=]
open("both", OF_BOTH)
equal(problem_texts(), "")
equal(document.cell(1, 1, 0), { tile = "amber:vein", liquid = "beryl:brine" })
equal(document.cell(1, 2, 0), { tile = "resin" })
equal(document.settings.root, { ["beryl:shiny"] = { ore = "resin" } })
equal({ document.boxes[1].w, document.boxes[2].w }, { 3.0, 2.0 })
equal(world_writer.text(), OF_BOTH)
equal(palette_groups.best_match("beryl:v").name, "beryl:vein")

-- A pack sees its own by the short name, and the preview and a playtest take it for its own.
open("own", 'return { format = 2, legend = { v = { tile = "vein" } }, map = "....v" }')
assert(catalogue.named.tile.vein.pack == "own" and catalogue.named.tile["amber:vein"])
equal(catalogue.named.assemblage.coffer.values.shiny.ore, "vein")
equal(catalogue.named.assemblage["amber:coffer"].values["amber:shiny"].ore, "amber:vein")
assert(catalogue.components.shiny.pack == "own" and not catalogue.components["own:shiny"])
assert(backend("thumbnail", { kind = "tile", name = "vein", x = 0, y = 0, w = 8, h = 8 }))
document.add({ x = 4, y = 0, size = {}, shiny = { gleam = 1 } })
equal(problem_texts(), "An entity: it is inside a wall")
equal(storage.world_name():match("^own:"), "own:")
backend("play", { world_file = assert(load(world_writer.text()))() })

-- Saved in another pack, a world means what it did, and so do its history and the clipboard.
document.put(1, { assemblage = "coffer", x = 0, y = 0, shiny = { gleam = 2 } })
document.commit()
editor_state.selected = { 1 }
selection.copy()
editor_state.set_brush({ tile = "vein" })
document.put(1, nil)
document.commit()
mod("heir", { "own" }, 'tile "vein" {}')
storage.save(MODS .. "heir/worlds/w.lua")
has(read(MODS .. "heir/worlds/w.lua"), 'v = { tile = "own:vein" }')
equal(editor_state.brush, { tile = "own:vein" })
assert(not document.has_changed())
document.undo()
local MOVED = { assemblage = "own:coffer", x = 0, y = 0, ["own:shiny"] = { gleam = 2 } }
equal(first_entity(), MOVED)
selection.paste(2, 0)
equal(document.entities[document.last_number], MOVED)

-- A save that fails leaves the world in its pack.
files.make_folder(MODS .. "own/worlds/folder.lua")
assert(not pcall(storage.save, MODS .. "own/worlds/folder.lua"))
equal({ storage.home.name, first_entity() }, { "heir", MOVED })

-- A name of a missing pack is kept, and so is an ambiguous one, which is explained.
open(
  "both",
  [[return { format = 2, legend = { v = { tile = "vein" }, j = { tile = "jade:vein" } }, map = "vj",
  entities = { { "jade:coffer", ["jade:shiny"] = { ore = "resin" } } } }]]
)
has(problem_texts(), 'vein: it could mean "amber:vein" or "beryl:vein"')
has(world_writer.text(), 'j = { tile = "jade:vein" },\n    v = { tile = "vein" }')
has(world_writer.text(), '{ "jade:coffer", x = 0, y = 0, ["jade:shiny"] = { ore = "resin" } }')

-- Once nothing uses an ambiguous name, it leaves the legend.
document.paint(1, { x = 0, y = 0, w = 1, h = 1 }, { tile = "amber:vein" })
assert(not world_writer.text():find('"vein"', 1, true))

-- A component that is given under both of its names loses neither.
open("own", 'return { format = 2, root = { shiny = { gleam = 1 }, ["own:shiny"] = {} } }')
equal(document.settings.root, { shiny = { gleam = 1 }, ["own:shiny"] = {} })

-- In format 1, a name that the game has gained since is the mod's. In format 2 it is the game's.
write("quarry/pack.lua", "return { api = 1 }")
write("quarry/scripts/a.lua", 'game "quarry" {}\ntile "slate" {}')
mod("slates", { "quarry" }, 'tile "slate" {}')
local SLATE = 'return { %s game = "quarry", legend = { s = { tile = "slate" } }, map = "s" }'
local function saved_slate(format, mods)
  catalogue.run.mods = mods
  files.write("loose.lua", SLATE:format(format))
  storage.open("./loose.lua")
  catalogue.run.mods = {}
  has(world_writer.text(), "format = 2")
  return world_writer.text():match('tile = "(.-)"')
end
equal(saved_slate("", { MODS .. "slates" }), "slates:slate")
equal(saved_slate("format = 1,", { MODS .. "slates" }), "slates:slate")
equal(saved_slate("format = 2,", { MODS .. "slates" }), "slate")
mod("shale", { "quarry" }, 'tile "slate" {}')
equal(saved_slate("", { MODS .. "shale", MODS .. "slates" }), "shale or slates:slate")

-- While its packs have a mistake, a world keeps its format and its names.
mod("roof", { "slates" }, "tile {{")
open("roof", SLATE:format(""))
has(world_writer.text(), "format = 1")
has(world_writer.text(), 's = { tile = "slate" }')
mod("roof", { "slates" }, "")
storage.reload()
has(world_writer.text(), "format = 2")
has(world_writer.text(), 's = { tile = "slates:slate" }')
mod("keys", { "platformer" }, 'assemblage "key" {}\ntile {{')
open("keys", 'return { format = 2, entities = { { "key" } } }')
mod("keys", { "platformer" }, 'assemblage "key" {}')
storage.reload()
equal(first_entity().assemblage, "key")

-- A name that its own pack stops defining stays short, unless that would now be another's.
mod("keys", { "platformer" }, 'assemblage "key" {}\nassemblage "fob" {}')
open("keys", 'return { format = 2, entities = { { "key" }, { "fob" } } }')
mod("keys", { "platformer" }, "")
storage.reload()
equal({ document.entities[1].assemblage, document.entities[2].assemblage }, { "keys:key", "fob" })

-- A new assemblage may hide another pack's, even its own parent. What was placed stays what it was.
open("own", 'return { format = 2, legend = { k = { spawn = "key" } }, map = "k" }')
new_assemblage.start({ assemblage = "key", shiny = {}, ["amber:shiny"] = { ore = "resin" } })
local draft = editor_state.draft
draft.name = "coffer"
equal(new_assemblage.problem(draft), 'The pack "own" has one of that name.')
draft.name, draft.category = "key", ""
equal(new_assemblage.problem(draft), nil)
new_assemblage.finish(draft)
equal(
  read(MODS .. "own/assemblages/key.lua"),
  'assemblage "key" {\n  extends = "platformer:key",\n'
    .. '  ["amber:shiny"] = { ore = "amber:resin" },\n  shiny = {},\n}\n'
)
equal(editor_state.brush.entry.assemblage, "key")
has(world_writer.text(), 'k = { spawn = "platformer:key" }')

-- For a world in no pack, it goes in a mod, which has names of its own.
catalogue.run.mods = { MODS .. "amber", MODS .. "beryl" }
files.write("loose.lua", 'return { format = 2, game = "platformer" }')
storage.open("./loose.lua")
new_assemblage.start({ assemblage = "amber:coffer", ["beryl:shiny"] = false, ["amber:shiny"] = {} })
editor_state.draft.name, editor_state.draft.category = "door", ""
new_assemblage.finish(editor_state.draft)
has(read(MODS .. "amber/assemblages/door.lua"), '"coffer",\n  ["beryl:shiny"] = false,\n  shiny = ')
equal(editor_state.brush.entry.assemblage, "amber:door")
catalogue.run.mods = {}

-- The editor still finds the engine's components when a pack hides them.
mod("hider", { "platformer" }, 'component "facing" {}\ncomponent "sprite" {}')
open("hider", 'return { format = 2, entities = { { "cannon" } } }')
editor_state.selected = { 1 }
selection.flip()
assert(first_entity()["engine:facing"].direction and not first_entity().facing)
has(world_writer.text(), '["engine:facing"] = ')
new_assemblage.start()
assert(editor_state.draft.entry["engine:sprite"])
