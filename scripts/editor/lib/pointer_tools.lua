-- What each tool does with the pointer. A press starts a stroke, which is one step of the history.

local document = require "document"
local kit = require "gui.core"
local literal = require "serialize"
local records = require "immutable"
local selection = require "selection"
local studio = require "backend"
local workspace = require "editor_state"

local strokes = {}

local MOST_PLACED = 20000

---The eraser looks for entities this often along its way, in tiles; but only so many times a move.
local ERASER_STEP, MOST_ERASER_STEPS = 0.25, 400

---Called with each new place of the pointer, the first included, and with none when it is let go.
---@alias Stroke fun(x?: number, y?: number)

---The rectangle being dragged out to select with.
---@type Bounds?
strokes.marquee = nil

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
function strokes.entity_at(x, y)
  return not workspace.hidden.entities and studio("pick", { x = x, y = y }) or nil
end

---What erasing or picking acts on. A tile comes before the part of a picture that overhangs it.
---@param x number
---@param y number
---@return integer?
function strokes.entity_before_tile(x, y)
  local number = strokes.entity_at(x, y)
  local box = number and document.shown[number]
  local in_box = box and x >= box.x and x < box.x + box.w and y >= box.y and y < box.y + box.h
  local on_tile = not workspace.hidden[workspace.layer] and document.cell(workspace.layer, x, y)
  return (in_box or not on_tile) and number or nil
end

---The brush's entity as it would be placed: in the cell, or else with its middle there.
---@param x number
---@param y number
---@return Entry
function strokes.placed(x, y)
  local entry = records.copy(workspace.brush.entry)
  entry.x, entry.y, entry.centered = math.floor(x), math.floor(y), true
  if not workspace.snap then
    local box = studio("show", { number = 0, entry = entry })
    entry.x, entry.y, entry.centered = records.tidy(x - box.w / 2), records.tidy(y - box.h / 2), nil
  end
  return entry
end

---How many cells apart the brush's entities must be, so as not to overlap.
---@return integer across
---@return integer up
local function spacing()
  local box = studio("show", { number = 0, entry = strokes.placed(0, 0) })
  return math.max(math.ceil(records.tidy(box.w)), 1), math.max(math.ceil(records.tidy(box.h)), 1)
end

---Not over another of the same stroke, nor where the same thing stands already.
---@return Stroke
local function placing()
  local first, across, up = document.last_number + 1, spacing()
  return along(function(x, y)
    local entry = strokes.placed(x + 0.5, y + 0.5)
    local near = { x = x - across, y = y - up, w = 2 * across + 1, h = 2 * up + 1 }
    for _, number in ipairs(studio("within", near)) do
      local other = document.entities[number]
      local overlaps = math.abs(other.x - x) < across and math.abs(other.y - y) < up
      if number >= first and overlaps or records.same(other, entry) then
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
    document.paint(workspace.layer, { x = x, y = y, w = 1, h = 1 }, contents)
  end)
end

---@type table<string, fun(x: number, y: number): Stroke?>
local TOOLS = {}

function TOOLS.brush(x, y)
  if not workspace.brush.entry then
    return painting(workspace.brush)
  elseif workspace.snap then
    return placing()
  end
  document.add(strokes.placed(x, y))
end

function TOOLS.rectangle(x0, y0)
  local last
  return function(x, y)
    local box = x and y and cells_between(x0, y0, x, y)
    if not box then
      return workspace.say("")
    elseif records.same(box, last) then
      return
    end
    last = box
    document.roll_back()
    workspace.say(("%d by %d"):format(box.w, box.h))
    if not workspace.brush.entry then
      return document.paint(workspace.layer, box, workspace.brush)
    end
    local standing = {}
    for _, number in ipairs(studio("within", box)) do
      standing[literal.of(document.entities[number])] = true
    end
    local across, up = spacing()
    local columns, rows = (box.w - 1) // across + 1, (box.h - 1) // up + 1
    for i = 0, math.min(columns * rows, MOST_PLACED) - 1 do
      local entry =
        strokes.placed(box.x + i % columns * across + 0.5, box.y + i // columns * up + 0.5)
      if not (next(standing) and standing[literal.of(entry)]) then
        document.add(entry)
      end
    end
  end
end

function TOOLS.fill(x, y)
  if workspace.brush.tile or workspace.brush.liquid then
    document.flood(workspace.layer, math.floor(x), math.floor(y), workspace.brush)
  else
    workspace.say("Choose a tile or a liquid to fill with.")
  end
end

---A stroke that starts on an entity erases entities, one to a cell, and any other erases tiles.
function TOOLS.erase(x0, y0)
  if not strokes.entity_before_tile(x0, y0) then
    workspace.hidden[workspace.layer] = nil
    return painting(nil)
  end
  local erased_at
  local function erase(x, y)
    local cell = cells_between(x, y, x, y)
    local number = not records.same(cell, erased_at) and strokes.entity_at(x, y)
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
    local steps = math.min(far // ERASER_STEP + 1, MOST_ERASER_STEPS)
    for step = 1, steps do
      erase(x0 + (x - x0) * step / steps, y0 + (y - y0) * step / steps)
    end
    x0, y0 = x, y
  end
end

function TOOLS.pick(x, y)
  local number = strokes.entity_before_tile(x, y)
  if number then
    return workspace.take_up({ entry = records.with(document.entities[number], "known_as", nil) })
  end
  for i = 0, document.layer_count() do
    local layer = i == 0 and workspace.layer or i
    local contents = not workspace.hidden[layer] and document.cell(layer, x, y)
    if contents then
      workspace.layer = layer
      return workspace.take_up(records.copy(contents))
    end
  end
end

---@param x0 number
---@param y0 number
---@return Stroke
local function moving(x0, y0)
  local region, last_x, last_y = workspace.region, 0, 0
  return function(x, y)
    local dx, dy = (x or x0) - x0, (y or y0) - y0
    if workspace.snap or region then
      dx, dy = math.floor(dx + 0.5), math.floor(dy + 0.5)
    end
    if x and (dx ~= last_x or dy ~= last_y) then
      document.roll_back()
      workspace.region, last_x, last_y = region, dx, dy
      selection.move(dx, dy)
    end
  end
end

---@param number? integer
---@return integer? index in the selection
local function index_of(number)
  for i, selected in ipairs(workspace.selected) do
    if selected == number then
      return i
    end
  end
end

function TOOLS.select(x0, y0)
  local number, region = strokes.entity_at(x0, y0), workspace.region
  local index = index_of(number)
  local inside = region
    and x0 >= region.x
    and x0 < region.x + region.w
    and y0 >= region.y
    and y0 < region.y + region.h
  if number and (kit.down["left shift"] or kit.down["right shift"]) then
    if index then
      table.remove(workspace.selected, index)
    else
      table.insert(workspace.selected, number)
    end
    return nil
  elseif not index and not inside then
    workspace.deselect()
    workspace.selected[1], workspace.subject = number, "world"
  end
  if number or inside then
    return moving(x0, y0)
  end
  return function(x, y)
    if x and y then
      strokes.marquee = (strokes.marquee or x ~= x0 or y ~= y0) and cells_between(x0, y0, x, y)
        or nil
    elseif strokes.marquee then
      selection.take(strokes.marquee)
      strokes.marquee = nil
    end
  end
end

---@param x number
---@param y number
---@return Stroke?
function strokes.start(x, y)
  local tool = (kit.down["left alt"] or kit.down["right alt"]) and "pick" or workspace.tool
  local lays = tool == "brush" or tool == "rectangle"
  local picking = workspace.picking
  if picking then
    workspace.picking = nil
    return picking(strokes.entity_at(x, y))
  elseif lays and not next(workspace.brush) then
    return workspace.say("Choose something from the palette first.")
  elseif lays or tool == "fill" then
    workspace.ready_layer()
  end
  return TOOLS[tool](x, y)
end

return strokes
