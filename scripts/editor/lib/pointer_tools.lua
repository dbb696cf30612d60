-- What each tool does with the pointer. A press starts a stroke, which is one step of the history.

local backend = require "backend"
local document = require "document"
local editor_state = require "editor_state"
local gui = require "gui.core"
local immutable = require "immutable"
local selection = require "selection"
local serialize = require "serialize"

local pointer_tools = {}

local MAX_PLACED = 20000

---The eraser samples for entities this many tiles apart, up to a limit for each pointer move.
local ERASER_STEP, MAX_ERASER_STEPS = 0.25, 400

---Called with each new place of the pointer, the first included, and with none when it is let go.
---@alias Stroke fun(x?: number, y?: number)

---The rectangle being dragged out to select with.
---@type Bounds?
pointer_tools.marquee = nil

---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@return Bounds
local function cells_between(x0, y0, x1, y1)
  local left, bottom = math.floor(math.min(x0, x1)), math.floor(math.min(y0, y1))
  local right, top = math.floor(math.max(x0, x1)), math.floor(math.max(y0, y1))
  return { x = left, y = bottom, w = right - left + 1, h = top - bottom + 1 }
end

---A stroke that visits each cell on the pointer's way, however fast it goes.
---@param visit fun(x: integer, y: integer)
---@return Stroke
local function along(visit)
  local last_x, last_y
  return function(x, y)
    if not x or not y then
      return
    end
    x, y = math.floor(x), math.floor(y)
    local from_x, from_y = last_x or x, last_y or y
    local steps = math.max(math.abs(x - from_x), math.abs(y - from_y))
    for step = last_x and 1 or 0, steps do
      local share = step / math.max(steps, 1)
      visit(
        math.floor(from_x + (x - from_x) * share + 0.5),
        math.floor(from_y + (y - from_y) * share + 0.5)
      )
    end
    last_x, last_y = x, y
  end
end

---@param x number
---@param y number
---@return integer?
function pointer_tools.entity_at(x, y)
  return not editor_state.hidden.entities and backend("pick", { x = x, y = y }) or nil
end

---The entity that erasing or picking acts on. A tile wins over the part of a sprite that overhangs
---it.
---@param x number
---@param y number
---@return integer?
function pointer_tools.entity_before_tile(x, y)
  local number = pointer_tools.entity_at(x, y)
  local box = number and document.boxes[number]
  local in_box = box and x >= box.x and x < box.x + box.w and y >= box.y and y < box.y + box.h
  local on_tile = not editor_state.hidden[editor_state.layer]
    and document.cell(editor_state.layer, x, y)
  return (in_box or not on_tile) and number or nil
end

---The brush's entity as it would be placed: in the cell, or else with its middle there.
---@param x number
---@param y number
---@return Entry
function pointer_tools.brush_entry_at(x, y)
  local entry = immutable.copy(editor_state.brush.entry)
  entry.x, entry.y, entry.centered = math.floor(x), math.floor(y), true
  if not editor_state.snap then
    local box = backend("show", { number = 0, entry = entry })
    entry.x, entry.y, entry.centered =
      immutable.round(x - box.w / 2), immutable.round(y - box.h / 2), nil
  end
  return entry
end

---How many cells apart the brush's entities must be, so as not to overlap.
---@return integer across
---@return integer up
local function spacing()
  local box = backend("show", { number = 0, entry = pointer_tools.brush_entry_at(0, 0) })
  return math.max(math.ceil(immutable.round(box.w)), 1),
    math.max(math.ceil(immutable.round(box.h)), 1)
end

---A stroke that places entities, skipping any that would overlap one from this stroke or duplicate
---an existing entity.
---@return Stroke
local function placing()
  local first, across, up = document.last_number + 1, spacing()
  return along(function(x, y)
    local entry = pointer_tools.brush_entry_at(x + 0.5, y + 0.5)
    local near = { x = x - across, y = y - up, w = 2 * across + 1, h = 2 * up + 1 }
    for _, number in ipairs(backend("within", near)) do
      local other = document.entities[number]
      local overlaps = math.abs(other.x - x) < across and math.abs(other.y - y) < up
      if number >= first and overlaps or immutable.deep_equal(other, entry) then
        return
      end
    end
    document.add(entry)
  end)
end

---@param contents? Contents
---@return Stroke
local function painting(contents)
  return along(function(x, y)
    document.paint(editor_state.layer, { x = x, y = y, w = 1, h = 1 }, contents)
  end)
end

---@type table<string, fun(x: number, y: number): Stroke?>
local TOOLS = {}

function TOOLS.brush(x, y)
  if not editor_state.brush.entry then
    return painting(editor_state.brush)
  elseif editor_state.snap then
    return placing()
  end
  document.add(pointer_tools.brush_entry_at(x, y))
end

function TOOLS.rectangle(x0, y0)
  local last
  return function(x, y)
    local box = x and y and cells_between(x0, y0, x, y)
    if not box then
      return editor_state.set_status("")
    elseif immutable.deep_equal(box, last) then
      return
    end
    last = box
    document.roll_back()
    editor_state.set_status(("%d by %d"):format(box.w, box.h))
    if not editor_state.brush.entry then
      return document.paint(editor_state.layer, box, editor_state.brush)
    end
    local standing = {}
    for _, number in ipairs(backend("within", box)) do
      standing[serialize.value(document.entities[number])] = true
    end
    local across, up = spacing()
    local columns, rows = (box.w - 1) // across + 1, (box.h - 1) // up + 1
    for i = 0, math.min(columns * rows, MAX_PLACED) - 1 do
      local entry = pointer_tools.brush_entry_at(
        box.x + i % columns * across + 0.5,
        box.y + i // columns * up + 0.5
      )
      if not (next(standing) and standing[serialize.value(entry)]) then
        document.add(entry)
      end
    end
  end
end

function TOOLS.fill(x, y)
  if editor_state.brush.tile or editor_state.brush.liquid then
    document.flood(editor_state.layer, math.floor(x), math.floor(y), editor_state.brush)
  else
    editor_state.set_status("Choose a tile or a liquid to fill with.")
  end
end

---A stroke that starts on an entity erases entities, one to a cell, and any other erases tiles.
function TOOLS.erase(x0, y0)
  if not pointer_tools.entity_before_tile(x0, y0) then
    editor_state.hidden[editor_state.layer] = nil
    return painting(nil)
  end
  local erased_at
  local function erase(x, y)
    local cell = cells_between(x, y, x, y)
    local number = not immutable.deep_equal(cell, erased_at) and pointer_tools.entity_at(x, y)
    if number then
      erased_at = cell
      document.put(number, nil)
    end
  end
  return function(x, y)
    if not x or not y then
      return
    end
    local far = math.max(math.abs(x - x0), math.abs(y - y0))
    local steps = math.min(far // ERASER_STEP + 1, MAX_ERASER_STEPS)
    for step = 1, steps do
      erase(x0 + (x - x0) * step / steps, y0 + (y - y0) * step / steps)
    end
    x0, y0 = x, y
  end
end

function TOOLS.pick(x, y)
  local number = pointer_tools.entity_before_tile(x, y)
  if number then
    return editor_state.set_brush({
      entry = immutable.with(document.entities[number], "known_as", nil),
    })
  end
  for i = 0, document.layer_count() do
    local layer = i == 0 and editor_state.layer or i
    local contents = not editor_state.hidden[layer] and document.cell(layer, x, y)
    if contents then
      editor_state.layer = layer
      return editor_state.set_brush(immutable.copy(contents))
    end
  end
end

---@param x0 number
---@param y0 number
---@return Stroke
local function moving(x0, y0)
  local region, last_x, last_y = editor_state.region, 0, 0
  return function(x, y)
    local dx, dy = (x or x0) - x0, (y or y0) - y0
    if editor_state.snap or region then
      dx, dy = math.floor(dx + 0.5), math.floor(dy + 0.5)
    end
    if x and (dx ~= last_x or dy ~= last_y) then
      document.roll_back()
      editor_state.region, last_x, last_y = region, dx, dy
      selection.move(dx, dy)
    end
  end
end

---@param number? integer
---@return integer? index in the selection
local function index_of(number)
  for i, selected in ipairs(editor_state.selected) do
    if selected == number then
      return i
    end
  end
end

function TOOLS.select(x0, y0)
  local number, region = pointer_tools.entity_at(x0, y0), editor_state.region
  local index = index_of(number)
  local inside = region
    and x0 >= region.x
    and x0 < region.x + region.w
    and y0 >= region.y
    and y0 < region.y + region.h
  if number and (gui.down["left shift"] or gui.down["right shift"]) then
    if index then
      table.remove(editor_state.selected, index)
    else
      table.insert(editor_state.selected, number)
    end
    return nil
  elseif not index and not inside then
    editor_state.deselect()
    editor_state.selected[1], editor_state.subject = number, "world"
  end
  if number or inside then
    return moving(x0, y0)
  end
  return function(x, y)
    if x and y then
      pointer_tools.marquee = (pointer_tools.marquee or x ~= x0 or y ~= y0)
          and cells_between(x0, y0, x, y)
        or nil
    elseif pointer_tools.marquee then
      selection.select_region(pointer_tools.marquee)
      pointer_tools.marquee = nil
    end
  end
end

---@param x number
---@param y number
---@return Stroke?
function pointer_tools.start(x, y)
  local tool = (gui.down["left alt"] or gui.down["right alt"]) and "pick" or editor_state.tool
  local lays = tool == "brush" or tool == "rectangle"
  local picking = editor_state.picking
  if picking then
    editor_state.picking = nil
    return picking(pointer_tools.entity_at(x, y))
  elseif lays and not next(editor_state.brush) then
    return editor_state.set_status("Choose something from the palette first.")
  elseif lays or tool == "fill" then
    editor_state.prepare_layer()
  end
  return TOOLS[tool](x, y)
end

return pointer_tools
