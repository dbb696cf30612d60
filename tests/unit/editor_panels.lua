-- The editor's panels, with no window: what they would paint is noted, and is clicked by its words.

local backend = require "backend"
local camera = require "camera"
local catalogue = require "catalogue"
local dialogs = require "dialogs"
local document = require "document"
local editor_state = require "editor_state"
local files = require "files"
local gui = require "gui.core"
local main_window = require "main_window"
local modal = require "modal"
local new_assemblage = require "new_assemblage"
local paint = require "paint"
local palette_groups = require "palette_groups"
local problems = require "problems"
local serialize = require "serialize"
local storage = require "storage"

local words, outlines, pointer, time = {}, {}, { x = 0, y = 0 }, 0

function paint.rect() end
function paint.clip() end
function paint.text(x, y, text)
  words[#words + 1] = text ~= "" and { x = x, y = y, text = text } or nil
end
function gui.outline(x, y, w, h, color)
  table.insert(outlines, { x = x, y = y, w = w, h = h, color = color })
end

-- The editor tells of its own faults in a dialog, and goes on.
local alert = modal.alert
function modal.alert(title, text)
  assert(title ~= "That did not work", text)
  alert(title, text)
end

local function frame(...)
  words, outlines, time = {}, {}, time + 0.01
  main_window.frame({
    width = 1280,
    height = 3000,
    x = pointer.x,
    y = pointer.y,
    time = time,
    events = { ... },
  })
end

local function click_at(x, y)
  pointer = { x = x, y = y }
  frame({ type = "down", button = 1, clicks = 1 })
  frame({ type = "up", button = 1 })
  frame()
end

local function press(key)
  frame({ type = "key", key = key })
  frame()
end

local function find(text)
  for _, word in ipairs(words) do
    if word.text == text then
      return word
    end
  end
end

local function click(text, dx)
  local word = assert(find(text), text)
  click_at(word.x + (dx or 4), word.y + 8)
end

local function shown()
  local texts = {}
  for i, word in ipairs(words) do
    texts[i] = word.text
  end
  return table.concat(texts, " ")
end

local function shows(text)
  assert(shown():find(text, 1, true), text .. " is not in " .. shown())
end

local function start(game, w)
  storage.new(w or 16, 8, game)
  dialogs.reset_view()
  frame()
  frame()
end

local function take_up(name)
  editor_state.tool = "brush"
  editor_state.set_brush({ entry = { assemblage = name, x = 0, y = 0 } })
  frame()
end

local function in_view(x, y)
  local left, top = camera.to_window({ x = x + 0.5, y = y + 0.5, w = 0, h = 0 })
  return { x = left, y = top }
end

local function drag(x0, y0, x1, y1)
  pointer = in_view(x0, y0)
  frame({ type = "down", button = 1, clicks = 1 })
  pointer = in_view(x1, y1)
  frame()
  frame({ type = "up", button = 1 })
end

local function shelf_names()
  local names = {}
  for i, group in ipairs(palette_groups.build("")) do
    names[i] = group.name
  end
  return table.concat(names, " ")
end

-- The player leads the palette, then come the other entities, and then the tiles.
start("platformer")
assert(shelf_names():find("^player .*enemies.* terrain .*slopes.* other$"), shelf_names())

-- The world's panel has the game's title and gravity, and the defaults of the root's fields.
shows("A world of Tumble.")
shows("gravity 50")
click("match")
shows("phase playing")

-- What the game gives the root cannot be removed; what its levels add is offered, and can be.
click("match", 246)
assert(not document.settings.root)
click("level")
assert(document.settings.root.level)
click("level", 246)
assert(not document.settings.root)

-- If a file has removed it, Play says so in plain words.
document.set("root", { match = false })
press("f9")
assert(modal.is_open())
shows('The game needs "match" on the root.')
press("return")

-- A tile says what it does in the layer that it would go in.
start("platformer")
editor_state.set_brush({ tile = "ground_wall" })
frame()
shows("Not solid.")
click("Back (2)")
editor_state.set_brush({ tile = "ground" })
frame()
shows("Only the Front layer stops things.")

-- A rectangle's size is told only while it is dragged.
editor_state.tool, pointer = "rectangle", in_view(0, 0)
frame({ type = "down", button = 1, clicks = 1 })
shows("1 by 1")
frame({ type = "up", button = 1 })
assert(not find("1 by 1"))

-- What the game's levels set on a thing starts open. X turns the brush, and the selection.
start("platformer")
take_up("cannon")
assert(find("period") and not find("scale_x"))
shows("X turns it round.")
press("x")
drag(0, 0, 0, 0)
assert(document.entities[1].facing.direction == "left")
press("v")
drag(0, 0, 0, 0)
press("x")
assert(document.entities[1].facing == nil)
press("ctrl+z")
assert(document.entities[1].facing.direction == "left")

-- Wide things are laid side by side, by the brush and by the rectangle.
start("platformer")
take_up("moving_platform")
drag(-6, 2, 1, 2)
press("r")
drag(-6, 0, 1, 0)
assert(#document.numbers() == 6)
for number, x in ipairs({ -6, -3, 0, -6, -3, 0 }) do
  assert(document.entities[document.numbers()[number]].x == x)
end

-- A selected thing shows where it goes.
local function is_outlined(box)
  local x, y, w, h = camera.to_window(box)
  for _, outline in ipairs(outlines) do
    if outline.x == x and outline.y == y and outline.w == w and outline.h == h then
      return true
    end
  end
end
document.put(1, { assemblage = "moving_platform", x = -6, y = 2, shuttle = { dy = -3 } })
frame()
assert(not is_outlined({ x = -2, y = -1, w = 3, h = 1 }))
editor_state.selected = { 1 }
frame()
assert(is_outlined({ x = -2, y = -1, w = 3, h = 1 }))

-- The minimap's frame stays whole where the view is taller than the world.
start("platformer", 200)
local in_minimap
for _, outline in ipairs(outlines) do
  in_minimap = outline.color == gui.colors.text and outline.x > 780 and outline or in_minimap
end
assert(in_minimap.y == 48 and in_minimap.h == 12)

-- Choosing an animation clears an image, as an assemblage may not have both.
local function choose(key, name)
  click(key, 120)
  frame({ type = "text", text = name })
  press("return")
end
start("platformer")
click("New assemblage")
frame({ type = "text", text = "spark" })
choose("image", "heart.png")
shows("image heart.png")
choose("animation", "lantern_glowing")
click("Create")
assert(not modal.is_open() and catalogue.named.assemblage.spark.values.sprite.animation)

-- The user's own mod is there for a new world, though it was written by an earlier run.
local own = catalogue.user_mod_folder("survival")
files.make_folder(own .. "/scripts")
files.write(own .. "/pack.lua", 'return { api = 1, version = "1", depends = { "survival" } }')
files.write(own .. "/scripts/a.lua", 'assemblage "heirloom" { sprite = {} }')
start("survival")
assert(catalogue.named.assemblage.heirloom and shelf_names():find("assemblages"))

-- What a script draws has its picture, and what only scripts spawn is on a shelf that starts shut.
local function has_picture(name)
  return backend("thumbnail", { kind = "assemblage", name = name, x = 0, y = 0, w = 32, h = 32 })
end
assert(has_picture("tree") and has_picture("animal") and not has_picture("sighting"))
for _, group in ipairs(palette_groups.build("")) do
  for _, item in ipairs(group.items) do
    assert(item.listed.name ~= "held_item" or group.name == "other")
  end
end
assert(not find("si"))
click("OTHER")
assert(find("si"))

-- Liquids are on a shelf of their own, each with a picture, and a click takes it up.
assert(shelf_names():find("liquids"))
assert(backend("thumbnail", { kind = "liquid", name = "water", x = 0, y = 0, w = 32, h = 32 }))
local liquids = assert(find("LIQUIDS"))
click_at(liquids.x + 4, liquids.y + 30)
assert(serialize.value(editor_state.brush) == '{ liquid = "lava" }')
shows("flows in play")

-- New lists the games by their titles. The brush is dropped if the next has no such liquid.
press("ctrl+n")
click("Wildmark")
shows("Wildmark Tumble Swarm")
click("Tumble")
click("Create")
assert(document.settings.game == "platformer" and not next(editor_state.brush))

-- A game that makes its own player asks for none; and a start that fails does no harm here.
local function open_game(on_start)
  files.make_folder("own/scripts")
  files.make_folder("own/worlds")
  files.write("own/pack.lua", 'return { api = 1, version = "1" }')
  files.write("own/worlds/a.lua", 'return { game = "own" }')
  local text = 'assemblage "bat" { category = "bats", controller = {} }\n'
  files.write(
    "own/scripts/a.lua",
    text .. ('game "own" { on_start = function() %s end }'):format(on_start)
  )
  storage.open("./own/worlds/a.lua")
  problems.update()
  return serialize.value(problems.list)
end
assert(open_game('error("no")'):find("Nothing to steer") and not storage.pack_problem)
assert(open_game('world.spawn("bat", 0, 0)') == "{}")

-- A new assemblage of the game's own is not put away, and comes before those that every game has.
new_assemblage.start()
editor_state.draft.name = "ball"
new_assemblage.finish(editor_state.draft)
assert(shelf_names() == "bats assemblages rooms", shelf_names())

-- Every field of every component has a row in the inspector, though a long name is cut short.
start("platformer")
for name, component in pairs(catalogue.components) do
  if name ~= "position" then
    editor_state.set_brush({ entry = { assemblage = "key", x = 0, y = 0, [name] = {} } })
    frame()
    for _, field in ipairs(component.fields) do
      assert(field.output or find(field.name) or #field.name > 12, name .. "." .. field.name)
    end
  end
end

-- X turns an entity through each of the ways that it can face.
for ways, wanted in pairs({ [2] = "left right ", [4] = "down left up right " }) do
  editor_state.set_brush({ entry = { assemblage = "key", x = 0, y = 0, facing = { ways = ways } } })
  local seen = ""
  for _ = 1, ways do
    press("x")
    seen = seen .. (editor_state.brush.entry.facing.direction or "right") .. " "
  end
  assert(seen == wanted, seen)
end
