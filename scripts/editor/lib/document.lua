-- The world being edited, and its undo history. Every edit is a Change, and applying a Change
-- returns its inverse. Changes accumulate into one undo step until they are committed.

local backend = require "backend"
local immutable = require "immutable"
local serialize = require "serialize"

local document = {}

document.FRONT, document.BACK = 1, 2

local SYMBOL_LIMIT = 65535

---@class Bounds
---@field x integer
---@field y integer
---@field w integer
---@field h integer

---What a cell holds, by name.
---@class Contents
---@field tile? string
---@field liquid? string

---An item of a world file's `entities`. Any other key is a component.
---@class Entry
---@field assemblage? string
---@field x number
---@field y number
---@field centered? boolean
---@field known_as? string
---@field [string] any

---@class EntityBox
---@field x number
---@field y number
---@field w number
---@field h number
---@field problem? string
---@field valid_in? table the context in which problems.lua last found nothing to check

---@class Change
---@field runs? string cells, as engine/tools/editor/cell_grid.h has them
---@field number? integer of an entity, which is given `entry` or else removed
---@field entry? Entry
---@field settings? table
---@field bounds? Bounds

---@type Bounds
document.bounds = { x = 0, y = 0, w = 0, h = 0 }

---The keys of the file but for its maps, legend, origin and entities. Its `layers` have no maps.
document.settings = {}

---The entities and their boxes, by entity number. Numbers are never reused, and give the order.
---@type table<integer, Entry>, table<integer, EntityBox>
document.entities, document.boxes = {}, {}
document.last_number = 0

---Cells store integer symbols. `contents` decodes a symbol, and `symbols` maps serialized contents
---back.
---@type Contents[], table<string, integer>
document.contents, document.symbols = {}, {}

---The file's own comments, line endings and legend letters, which the writer preserves.
---@type SourceStyle
document.source_style = { preamble = "", letters = {}, declared = {}, taken = {} }

---Counts every change, undone or not.
document.changes = 0

---@type Change[], Change[][], Change[][]
local step, done, undone = {}, {}, {}

---The latest undo step at the last save, or false if no step matches the file on disk.
---@type Change[]|false|nil
local saved

---@return integer
function document.layer_count()
  return document.BACK + #(document.settings.layers or {})
end

local function refresh_scene()
  local shape = immutable.with(document.bounds, "layers", document.layer_count())
  backend("reshape", shape)
  backend("lay", { contents = document.contents, layers = document.settings.layers })
  backend("root", document.settings.root or {})
end

---@param number integer
local function show(number)
  local entry = document.entities[number]
  local shown = backend("show", { number = number, entry = entry })
  document.boxes[number] = entry and shown
end

---Fills the scene, as after the packs have been loaded.
function document.show_all()
  refresh_scene()
  for number in pairs(document.entities) do
    show(number)
  end
  document.changes = document.changes + 1
end

---Resets the document to an empty world with no history.
---@param bounds Bounds
---@param settings table
function document.reset(bounds, settings)
  local shape = immutable.with(bounds, "layers", document.BACK + #(settings.layers or {}))
  backend("reshape", immutable.with(shape, "empty", true))
  for number in pairs(document.entities) do
    backend("show", { number = number })
  end
  document.bounds, document.settings = bounds, settings
  document.entities, document.boxes, document.last_number = {}, {}, 0
  document.contents, document.symbols = {}, {}
  document.source_style = { preamble = "", letters = {}, declared = {}, taken = {} }
  step, done, undone, saved = {}, {}, {}, nil
end

---Respells every name, in the history too. It is no edit, as each still means the same thing. The
---caller then calls `show_all`.
---@param respell Respell
---@param format number of the world file that the new names belong in
function document.respell(respell, format)
  local function in_settings(settings)
    local copy = immutable.with(settings, "format", format)
    copy.root = settings.root and respell("root", settings.root)
    return copy
  end
  local function in_steps(steps)
    for _, changes in ipairs(steps) do
      for _, change in ipairs(changes) do
        change.entry = change.entry and respell("entity", change.entry)
        change.settings = change.settings and in_settings(change.settings)
      end
    end
  end
  in_steps({ step })
  in_steps(done)
  in_steps(undone)
  document.settings = in_settings(document.settings)
  for number, entry in pairs(document.entities) do
    document.entities[number] = respell("entity", entry)
  end
  local old_contents = document.contents
  document.contents, document.symbols = {}, {}
  for symbol, contents in ipairs(old_contents) do
    document.contents[symbol] = respell("legend_entry", contents)
    document.symbols[serialize.value(document.contents[symbol])] = symbol
  end
end

---@param given? Contents any other keys are ignored
---@param skip_refresh? boolean the scene is yet to be filled
---@return integer
function document.symbol(given, skip_refresh)
  local contents = given and { tile = given.tile, liquid = given.liquid } or {}
  if not next(contents) then
    return 0
  end
  local key = serialize.value(contents)
  if not document.symbols[key] then
    if #document.contents == SYMBOL_LIMIT then
      error(("a world may have at most %d kinds of cell"):format(SYMBOL_LIMIT), 0)
    end
    document.contents[#document.contents + 1] = contents
    document.symbols[key] = #document.contents
    if not skip_refresh then
      refresh_scene()
    end
  end
  return document.symbols[key]
end

---@param change Change
---@return Change
local function apply_change(change)
  document.changes = document.changes + 1
  if change.runs then
    return { runs = backend("apply", change) }
  elseif change.number then
    local old = document.entities[change.number]
    document.entities[change.number] = change.entry
    show(change.number)
    return { number = change.number, entry = old }
  end
  local old = { bounds = document.bounds, settings = document.settings }
  document.bounds, document.settings = change.bounds or old.bounds, change.settings or old.settings
  refresh_scene()
  return old
end

---@param runs string
---@param how? { dx?: integer, dy?: integer, erase?: boolean, layer?: integer }
function document.apply(runs, how)
  local undo = apply_change(immutable.with(how, "runs", runs))
  step[#step + 1] = undo.runs ~= "" and undo or nil
end

---@param layer integer
---@param box Bounds
---@param contents? Contents
function document.paint(layer, box, contents)
  local runs, symbol, bounds = {}, document.symbol(contents), document.bounds
  local left, right = math.max(box.x, bounds.x), math.min(box.x + box.w, bounds.x + bounds.w)
  for y = math.max(box.y, bounds.y), math.min(box.y + box.h, bounds.y + bounds.h) - 1 do
    runs[#runs + 1] = right > left
        and ("=i4i4I4I2I2"):pack(left, y, right - left, layer - 1, symbol)
      or nil
  end
  document.apply(table.concat(runs))
end

---@param layer integer
---@param x integer
---@param y integer
---@param contents? Contents
function document.flood(layer, x, y, contents)
  local runs = backend("flood", { layer = layer, x = x, y = y, symbol = document.symbol(contents) })
  step[#step + 1] = runs ~= "" and { runs = runs } or nil
  document.changes = document.changes + 1
end

---@param layer integer
---@param x number
---@param y number
---@return Contents?
function document.cell(layer, x, y)
  return document.contents[backend("symbol_at", { layer = layer, x = x, y = y })]
end

---@param number integer
---@param entry? Entry nil removes it
function document.put(number, entry)
  if not immutable.deep_equal(entry, document.entities[number]) then
    step[#step + 1] = apply_change({ number = number, entry = entry })
  end
end

---@param entry Entry
---@return integer number
function document.add(entry)
  document.last_number = document.last_number + 1
  document.put(document.last_number, entry)
  return document.last_number
end

---@param key string
---@param value any
function document.set(key, value)
  if not immutable.deep_equal(value, document.settings[key]) then
    step[#step + 1] = apply_change({ settings = immutable.with(document.settings, key, value) })
  end
end

---Tiles that fall outside are cut off. Entities are kept.
---@param bounds Bounds
function document.resize(bounds)
  local old = document.bounds
  backend(
    "reshape",
    immutable.with(immutable.with(bounds, "layers", document.layer_count()), "trial", true)
  )
  for layer = 1, document.layer_count() do
    document.paint(layer, { x = old.x, y = old.y, w = bounds.x - old.x, h = old.h })
    document.paint(layer, { x = old.x, y = old.y, w = old.w, h = bounds.y - old.y })
    document.paint(
      layer,
      { x = bounds.x + bounds.w, y = old.y, w = math.maxinteger // 2, h = old.h }
    )
    document.paint(
      layer,
      { x = old.x, y = bounds.y + bounds.h, w = old.w, h = math.maxinteger // 2 }
    )
  end
  step[#step + 1] = not immutable.deep_equal(bounds, old) and apply_change({ bounds = bounds })
    or nil
end

---Removes an extra layer. The layers after it move up.
---@param layer integer greater than document.BACK
function document.remove_layer(layer)
  local last, layers = document.layer_count(), immutable.copy(document.settings.layers)
  for lower = layer, last do
    local next_runs = lower < last
      and backend("copy", immutable.with(document.bounds, "layer", lower + 1))
    document.paint(lower, document.bounds)
    document.apply(next_runs or "", { layer = lower })
  end
  table.remove(layers, layer - document.BACK)
  document.set("layers", layers[1] and layers)
end

---@param changes Change[]
---@return Change[] back
local function reverse(changes)
  local back = {}
  for i = #changes, 1, -1 do
    back[#back + 1] = apply_change(changes[i])
  end
  return back
end

---Undoes the changes that have not been committed.
function document.roll_back()
  reverse(step)
  step = {}
end

---@return boolean made whether there were any changes to commit
function document.commit()
  local made = step[1] ~= nil
  if made then
    done[#done + 1], step, undone = step, {}, {}
  end
  return made
end

---Undoes or redoes one step. The step's table is reused, so that `saved` can still identify it.
---@param from Change[][]
---@param to Change[][]
local function move_step(from, to)
  local moved = table.remove(from)
  if moved then
    to[#to + 1] = table.move(reverse(moved), 1, #moved, 1, moved)
  end
end

function document.undo()
  document.commit()
  move_step(done, undone)
end

function document.redo()
  document.commit()
  move_step(undone, done)
end

---@return boolean can_undo
---@return boolean can_redo
function document.history()
  return done[1] ~= nil, undone[1] ~= nil
end

---@param on_disk boolean
function document.mark_saved(on_disk)
  document.commit()
  saved = on_disk and done[#done]
end

---@return boolean
function document.has_changed()
  return step[1] ~= nil or saved ~= done[#done]
end

---@return integer[]
function document.numbers()
  local numbers = {}
  for number in pairs(document.entities) do
    numbers[#numbers + 1] = number
  end
  table.sort(numbers)
  return numbers
end

return document
