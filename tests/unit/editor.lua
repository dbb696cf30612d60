-- Seeded runs of edits, held against a slow, obvious picture of the document.

local catalogue = require "catalogue"
local document = require "document"
local editor_state = require "editor_state"
local files = require "files"
local immutable = require "immutable"
local new_assemblage = require "new_assemblage"
local palette_groups = require "palette_groups"
local pointer_tools = require "pointer_tools"
local problems = require "problems"
local selection = require "selection"
local serialize = require "serialize"
local storage = require "storage"
local world_writer = require "world_writer"

local random = math.random

local TEXTS = {
  'say "hi"',
  "it's",
  "]]",
  "]=]",
  "a\nb\r\n",
  "\\n",
  "núvol 雲",
  "\0\255",
  "%s",
  "--[[",
  "end",
  "",
}
local NUMBERS = { 0, -3, 0.1, 1 / 3, 2.0, 1e-9, 1e15, math.mininteger }

local function any(list)
  return list[random(#list)]
end

local function any_value(depth)
  if depth < 2 and random(3) == 1 then
    return { any_value(depth + 1), [any(TEXTS)] = any_value(depth + 1), [7] = false }
  end
  return any(any({ TEXTS, NUMBERS }))
end

local function any_tile()
  return any({ "ground", "ledge", any(TEXTS) .. "?", "odd " .. random(400), false }) or nil
end

local function any_contents()
  local liquid = any({ "water", "ground", any(TEXTS), false, false, false }) or nil
  return { tile = (not liquid or random(2) == 1) and any_tile() or nil, liquid = liquid }
end

local function tile_at(layer, x, y)
  return (document.cell(layer, x, y) or {}).tile
end

local function any_box()
  local bounds = document.bounds
  return {
    x = bounds.x + random(-2, bounds.w),
    y = bounds.y + random(-2, bounds.h),
    w = random(6),
    h = random(4),
  }
end

local function any_entry()
  local at = any_box()
  local entry = {
    assemblage = any({ "key", "door", "signpost", "gone " .. any(TEXTS), false }) or nil,
    x = at.x,
    y = at.y,
  }
  entry.centered = random(3) > 1 or nil
  entry.x = not entry.centered and entry.x + random() or entry.x
  entry.signpost = random(3) == 1 and { text = any(TEXTS) } or nil
  entry.unheard_of = random(5) == 1 and { data = any_value(0) } or nil
  entry.liquid = random(9) == 1 and {} or nil
  entry.known_as = random(9) == 1 and any(TEXTS) or nil
  return entry
end

local function any_layer()
  return random(document.layer_count())
end

local EDITS = {
  function()
    document.paint(any_layer(), any_box(), any_contents())
  end,
  function()
    document.flood(any_layer(), any_box().x, any_box().y, any_contents())
  end,
  function()
    document.add(any_entry())
    document.add(any_entry())
  end,
  function()
    document.put(random(document.last_number + 1), nil)
  end,
  function()
    document.set(any({ "root", "strange key" }), { level = { title = any_value(0) } })
  end,
  function()
    local old = document.bounds
    document.resize({
      x = old.x + random(-2, 2),
      y = old.y + random(-2, 2),
      w = random(6, 14),
      h = random(4, 9),
    })
  end,
  function()
    local layers = document.settings.layers or {}
    if layers[1] and random(3) == 1 then
      document.remove_layer(document.BACK + random(#layers))
    else
      document.set("layers", immutable.with(layers, #layers + 1, { name = any(TEXTS) }))
    end
  end,
  function()
    selection.select_region(any_box())
    any({ selection.move, selection.delete, selection.copy })(random(-3, 3), random(-3, 3))
    selection.paste(any_box().x, any_box().y)
  end,
}

-- All that the document holds, as text that has nothing to do with the file's.
local function picture()
  local parts, entities, bounds =
    { serialize.value(document.bounds), serialize.value(document.settings) }, {}, document.bounds
  for layer = 1, document.layer_count() do
    for cell = 0, bounds.w * bounds.h - 1 do
      parts[#parts + 1] = serialize.value(
        document.cell(layer, bounds.x + cell % bounds.w, bounds.y + cell // bounds.w)
      )
    end
  end
  for _, entry in pairs(document.entities) do
    entities[#entities + 1] = serialize.value(entry)
  end
  table.sort(entities)
  return table.concat(parts, "|") .. table.concat(entities, "|")
end

local function edit_at_random(count)
  local pictures = { picture() }
  for _ = 1, count do
    any(EDITS)()
    document.commit()
    editor_state.deselect()
    pictures[#pictures + 1] = picture()
  end
  return pictures[#pictures]
end

local function read(path)
  return files.read({ path = path, shown = path })
end

local function check_history(seed)
  math.randomseed(seed)
  storage.new(10, 6, seed % 4 == 0 and "survival" or "platformer")
  edit_at_random(15)
  local first_picture = picture()
  storage.save("./a.lua")
  local first = read("a.lua")
  storage.open("./a.lua")
  assert(picture() == first_picture, seed .. ": saving and opening lost something")
  assert(world_writer.text() == first, seed .. ": opening and saving changed the file")

  local last_picture = edit_at_random(25)
  local last = world_writer.text()
  while document.history() do
    document.undo()
  end
  assert(
    world_writer.text() == first and not document.has_changed(),
    seed .. ": undoing left something"
  )
  while select(2, document.history()) do
    document.redo()
  end
  assert(picture() == last_picture and world_writer.text() == last, seed .. ": redoing differs")
  problems.update()
end

for seed = 1, 12 do
  check_history(seed)
end

-- A flood changes just the cells that a slow search from the same place reaches.
storage.new(12, 9, "platformer")
for seed = 1, 50 do
  math.randomseed(seed)
  local before, reached, start = {}, {}, { x = random(-6, 5), y = random(-4, 4) }
  for cell = 0, 107 do
    before[cell] = random(3) == 1 and "ground" or false
    document.paint(
      1,
      { x = cell % 12 - 6, y = cell // 12 - 4, w = 1, h = 1 },
      { tile = before[cell] or nil }
    )
  end
  local function visit(x, y, wanted)
    local cell = y * 12 + x
    if x >= 0 and x < 12 and before[cell] == wanted and not reached[cell] then
      reached[cell] = true
      visit(x - 1, y, wanted)
      visit(x + 1, y, wanted)
      visit(x, y - 1, wanted)
      visit(x, y + 1, wanted)
    end
  end
  visit(start.x + 6, start.y + 4, before[(start.y + 4) * 12 + start.x + 6])
  document.flood(1, start.x, start.y, { tile = "ledge" })
  for cell = 0, 107 do
    local wanted = reached[cell] and "ledge" or before[cell] or nil
    assert(tile_at(1, cell % 12 - 6, cell // 12 - 4) == wanted, seed .. ": the flood differs")
  end
end

-- There are more kinds of tile than ASCII and Latin have characters.
storage.new(40, 30, "platformer")
for cell = 0, 1199 do
  document.paint(
    1,
    { x = cell % 40 - 20, y = cell // 40 - 15, w = 1, h = 1 },
    { tile = "kind " .. cell }
  )
end
local crowded = picture()
storage.save("./a.lua")
storage.open("./a.lua")
assert(picture() == crowded and world_writer.text() == read("a.lua"))

local function lines_changed(before, after)
  local old, count = {}, 0
  for line in before:gmatch("[^\n]+") do
    old[line] = true
  end
  for line in after:gmatch("[^\n]+") do
    count = count + (old[line] and 0 or 1)
  end
  return count
end

-- Each bundled level opens with no problems, keeps its comments, and one edit changes one line.
for _, level in ipairs(catalogue.lists.world) do
  local path = ("%s/worlds/%s.lua"):format(catalogue.run.data, (level.name:gsub(":", "/")))
  storage.open(path)
  problems.update()
  assert(not problems.list[1], level.name .. ": " .. serialize.value(problems.list))
  local before = world_writer.text()
  assert(before:match("^[^\n]*") == read(path):match("^[^\n]*"))
  document.add({ assemblage = "player", x = 3, y = document.bounds.h - 1, centered = true })
  assert(lines_changed(before, world_writer.text()) == 1, level.name)
end

-- The problems: no player, an entity in a wall, an unknown name, a link to nothing.
storage.new(8, 8, "platformer")
document.paint(1, { x = 0, y = 0, w = 1, h = 1 }, { tile = "ground" })
document.paint(1, { x = 2, y = 1, w = 1, h = 1 }, { tile = "marble", liquid = "tar" })
document.add({ assemblage = "key", x = 0, y = 0, centered = true })
document.add({ assemblage = "dragon", x = 1, y = 2 })
document.add({ x = 1, y = 3, camera = { follow = "nobody" } })
document.set("root", { match = false })
problems.update()
local found = serialize.value(problems.list)
for _, wanted in ipairs({
  'lacking = "player", text = "Nothing to steer',
  'key: it is inside a wall", x = 0, y = 0',
  'unknown assemblage \\"dragon\\"',
  'marble: no loaded pack defines this tile", x = 2, y = 1',
  'tar: no loaded pack defines this liquid", x = 2, y = 1',
  "camera.follow holds an entity that is gone",
  'needs \\"match\\" on the root',
}) do
  assert(found:find(wanted, 1, true), wanted .. " is not in " .. found)
end

-- A link is sound for just as long as what it holds is there.
storage.new(8, 8, "platformer")
document.add({ assemblage = "player", x = 0, y = 0 })
local prize = document.add({ assemblage = "key", x = 2, y = 0, known_as = "prize" })
document.add({ x = 1, y = 3, camera = { follow = "prize" } })
problems.update()
assert(not problems.list[1])
document.put(prize, nil)
problems.update()
assert(problems.list[1].text:find("holds an entity that is gone"))

-- The list that is kept up as edits are made is the one that a fresh look gives.
storage.new(10, 6, "platformer")
math.randomseed(1)
for step = 1, 150 do
  any({ document.undo, any(EDITS), any(EDITS), EDITS[3] })()
  if step % 10 == 0 then
    document.add({ x = 0, y = 0, camera = { follow = any(TEXTS) } })
  end
  document.commit()
  editor_state.deselect()
  problems.update()
  local kept = serialize.value(problems.list)
  if step % 5 == 0 then
    document.show_all()
    problems.update()
    assert(serialize.value(problems.list) == kept, step)
  end
end

-- A file written by hand is kept beside the one that replaces it, and another's change is noticed.
local by_hand = 'return {\n  -- precious\n  map = "..",\n}'
files.write("hand.lua", by_hand)
storage.open("./hand.lua")
storage.save("./hand.lua")
assert(read("hand.lua.bak") == by_hand and not storage.would_overwrite("./hand.lua"))
files.write("hand.lua", by_hand)
assert(storage.would_overwrite("./hand.lua"))

local function take_all()
  editor_state.deselect()
  selection.select_region(document.bounds)
end

-- Links outlast a cut, and those among copies are to the copies.
storage.new(20, 8, "platformer")
document.add({ assemblage = "key", x = 0, y = 0, known_as = "prize" })
document.add({ x = 1, y = 0, camera = { follow = "prize" } })
take_all()
selection.copy()
selection.delete()
for _, name in ipairs({ "prize", "key 1", "key 2" }) do
  selection.paste(0, 0)
  assert(document.entities[editor_state.selected[1]].known_as == name)
  assert(document.entities[editor_state.selected[2]].camera.follow == name)
end

-- A layer stays hidden as others come and go, and a paste brings the layers that it needs.
storage.new(8, 8, "platformer")
editor_state.reset_layers()
document.set("layers", { { name = "a" }, { name = "b" }, { name = "c" } })
document.paint(4, { x = 1, y = 1, w = 1, h = 1 }, { tile = "ground" })
document.commit()
editor_state.sync_with_document()
take_all()
selection.copy()
editor_state.hidden[4] = true
document.remove_layer(3)
editor_state.sync_with_document()
assert(editor_state.hidden[3] and not editor_state.hidden[4])
document.undo()
editor_state.sync_with_document()
assert(editor_state.hidden[4] and not editor_state.hidden[3] and not editor_state.hidden[5])
storage.new(8, 8, "platformer")
editor_state.reset_layers()
selection.paste(0, 0)
assert(tile_at(4, 1, 1) == "ground" and document.layer_count() == 4)

local function drag(tool, x0, y0, x1, y1)
  editor_state.tool = tool
  local stroke = assert(pointer_tools.start(x0, y0))
  stroke(x0, y0)
  stroke(x1, y1)
  stroke()
  document.commit()
end

-- A rectangle stacks no entity on its like, and a swift eraser takes all of them, even in a wall.
storage.new(8, 8, "platformer")
editor_state.set_brush({ entry = { assemblage = "key", x = 0, y = 0 } })
document.paint(1, { x = -3, y = 0, w = 1, h = 1 }, { tile = "ground" })
document.commit()
drag("rectangle", -2.5, 0.5, 0.5, 0.5)
drag("rectangle", -2.5, 0.5, 2.5, 0.5)
assert(#document.numbers() == 6)
drag("erase", -2.5, 0.3, 2.5, 0.3)
assert(#document.numbers() == 0 and tile_at(1, -3, 0) == "ground")

-- A liquid keeps what shares its legend entry, and its letter, whether or not it is defined.
local POND = [=[
return {
  format = 2,
  game = "survival",
  legend = {
    b = { tile = "reed", liquid = "water", spawn = "buoy", facing = { direction = "left" } },
    f = { liquid = "water", spawn = "fish" },
    r = { tile = "reed", liquid = "water" },
    t = { liquid = "tar" },
    ["~"] = { liquid = "water" },
  },
  map = [[
    ......
    bfrt~.
  ]],
  back = [[
    .....~
    ......
  ]],
}
]=]
files.write("pond.lua", POND)
storage.open("./pond.lua")
assert(world_writer.text() == POND, world_writer.text())

-- It is picked with its tile. Alone, it is painted and filled in the front, and then erased.
local function tap(tool, x, y)
  editor_state.tool = tool
  assert(not pointer_tools.start(x, y))
  document.commit()
end
editor_state.reset_layers()
editor_state.hidden.entities = true
tap("pick", 2.5, 0.5)
drag("brush", 0.5, 1.5, 1.5, 1.5)
tap("pick", 4.5, 0.5)
editor_state.layer = document.BACK
tap("fill", 3.5, 1.5)
drag("erase", 1.5, 0.5, 2.5, 0.5)
assert(world_writer.text():find("rr~~~~\n    bF.t~~\n", 1, true), world_writer.text())
assert(world_writer.text():find('F = { spawn = "fish" }', 1, true))

-- It is pasted into another world, which has other symbols.
selection.select_region({ x = 0, y = 1, w = 3, h = 1 })
selection.copy()
storage.new(3, 1, "survival")
editor_state.reset_layers()
selection.paste(0, 0)
assert(immutable.deep_equal(document.cell(1, -1, 0), { tile = "reed", liquid = "water" }))
assert(immutable.deep_equal(document.cell(1, 1, 0), { liquid = "water" }))

-- A run of nudges is one step, and harms nothing that it passes over, there or back.
storage.new(12, 4, "platformer")
document.paint(1, { x = -4, y = 0, w = 1, h = 1 }, { tile = "ground" })
document.paint(1, { x = -3, y = 0, w = 2, h = 1 }, { tile = "ledge" })
document.commit()
local unmoved = picture()
selection.select_region({ x = -4, y = 0, w = 1, h = 1 })
for _, dx in ipairs({ 1, 1, -1, -1, 1, 1, 1 }) do
  selection.nudge(dx, 0)
end
assert(not tile_at(1, -4, 0) and tile_at(1, -1, 0) == "ground")
assert(tile_at(1, -3, 0) == "ledge" and tile_at(1, -2, 0) == "ledge")
document.undo()
assert(picture() == unmoved)

-- A search prefers a name to a doc that has the word, and its start to its middle.
for typed, name in pairs({ play = "player", PLAT = "moving_platform", k = "key" }) do
  assert(palette_groups.best_match(typed).name == name, typed)
end
assert(not palette_groups.best_match("") and not palette_groups.best_match("kills"))

local function forge_one(name)
  new_assemblage.start()
  editor_state.draft.name = name
  new_assemblage.finish(editor_state.draft)
end

-- A game of one's own stays loaded for a new world, wherever it is saved; and apart from others.
forge_one("for_platformer")
files.make_folder("own/scripts")
files.make_folder("own/worlds")
files.write("own/pack.lua", 'return { api = 1, version = "1" }')
files.write("own/scripts/a.lua", 'game "own" {}\ntile "turf" {}')
files.write("own/worlds/a.lua", 'return { game = "own" }')
storage.open("./own/worlds/a.lua")
forge_one("for_own")
storage.new(4, 4, "own")
assert(catalogue.named.tile.turf and storage.destination().name == "own")
assert(select(2, pcall(storage.save, "./#1.lua")):find("would pass over it"))
storage.save("./elsewhere.lua")
assert(catalogue.game().pack == "own" and not catalogue.named.assemblage.for_platformer)
storage.new(4, 4, "platformer")
assert(catalogue.named.assemblage.for_platformer and not catalogue.named.tile.turf)

-- A large world leaves nothing behind in memory.
local function kilobytes_after(entities)
  local rows = ("k"):rep(100):rep(entities // 100, "\\n")
  files.write(
    "keys.lua",
    ('return { legend = { k = { spawn = "key" } }, map = "%s" }'):format(rows)
  )
  storage.open("./keys.lua")
  collectgarbage()
  return collectgarbage("count")
end
local small = kilobytes_after(100)
assert(kilobytes_after(10000) > small + 1000)
kilobytes_after(100)
assert(kilobytes_after(100) < small + 100)

-- A world opens though its pack has a mistake, loses nothing, and is whole once that is mended.
files.write("own/worlds/b.lua", 'return { legend = { t = { tile = "turf" } }, map = "t" }')
files.write("own/scripts/b.lua", "tile {{")
storage.open("./own/worlds/b.lua")
problems.update()
assert(problems.list[1].text:find("b.lua:1: syntax error") and world_writer.text():find("turf"))
files.write("own/scripts/b.lua", "")
storage.reload()
assert(catalogue.named.tile.turf and not storage.pack_problem)

files.write("stray.lua", 'return { game = "absent" }')
storage.open("./stray.lua")
problems.update()
assert(serialize.value(problems.list):find('absent\\", is not loaded', 1, true))
