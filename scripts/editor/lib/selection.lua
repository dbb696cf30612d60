-- Moving, flipping, copying, pasting and deleting the selection.

local backend = require "backend"
local catalogue = require "catalogue"
local document = require "document"
local editor_state = require "editor_state"
local immutable = require "immutable"
local links = require "links"

local selection = {}

---@class ClipboardData
---@field runs string
---@field contents Contents[] of its symbols
---@field layers table[] the styles of its world's extra layers
---@field entries Entry[]
---@field region? Bounds
---@field x integer the cell at its middle
---@field y integer

---@type ClipboardData?
local clipboard

---@return string
local function selected_cells()
  local runs, region = {}, editor_state.region
  for layer = 1, region and document.layer_count() or 0 do
    runs[#runs + 1] = not editor_state.hidden[layer]
        and backend("copy", immutable.with(region, "layer", layer))
      or nil
  end
  return table.concat(runs)
end

---@param region Bounds
function selection.select_region(region)
  editor_state.region = region
  editor_state.selected = editor_state.hidden.entities and {} or backend("within", region)
  if selected_cells() == "" then
    editor_state.region = nil
  end
end

---@param entry Entry
---@param shown? EntityBox its box, if it may leave the grid
---@param dx number
---@param dy number
---@return Entry
local function shifted(entry, shown, dx, dy)
  local moved, from = immutable.copy(entry), entry
  if shown and entry.centered and (dx % 1 ~= 0 or dy % 1 ~= 0) then
    moved.centered, from = nil, shown --[[@as Entry]]
  end
  moved.x = dx == 0 and from == entry and entry.x or immutable.round(from.x + dx)
  moved.y = dy == 0 and from == entry and entry.y or immutable.round(from.y + dy)
  return moved
end

---@param region? Bounds
---@param dx number
---@param dy number
---@return Bounds?
local function shifted_region(region, dx, dy)
  return region and { x = region.x + dx, y = region.y + dy, w = region.w, h = region.h }
end

---Moves the selection. The offset must be whole if any cells are selected.
---@param dx number
---@param dy number
function selection.move(dx, dy)
  if dx == 0 and dy == 0 then
    return
  end
  local runs = selected_cells()
  document.apply(runs, { erase = true })
  document.apply(runs, { dx = dx, dy = dy })
  for _, number in ipairs(editor_state.selected) do
    document.put(number, shifted(document.entities[number], document.boxes[number], dx, dy))
  end
  editor_state.region = shifted_region(editor_state.region, dx, dy)
end

---The last run of nudges: where it began, how far it has gone, and how it left things.
local nudged = {}

---Consecutive nudges merge into one move and one undo step, so tiles that they pass over are
---restored.
---@param dx integer
---@param dy integer
function selection.nudge(dx, dy)
  local run = nudged
  local goes_on = run.changes == document.changes
    and run.region == editor_state.region
    and immutable.deep_equal(run.selected, editor_state.selected)
  if not goes_on then
    run = {
      from = editor_state.region,
      dx = 0,
      dy = 0,
      selected = immutable.copy(editor_state.selected),
    }
  elseif run.moved then
    document.undo()
  end
  run.dx, run.dy, editor_state.region = run.dx + dx, run.dy + dy, run.from
  selection.move(run.dx, run.dy)
  run.moved, run.changes, run.region = document.commit(), document.changes, editor_state.region
  nudged = run
end

---The next direction clockwise, by the number of ways that an entity turns.
local TURNS = {
  [2] = { right = "left", left = "right" },
  [4] = { right = "down", down = "left", left = "up", up = "right" },
  [8] = {
    right = "down_right",
    down_right = "down",
    down = "down_left",
    down_left = "left",
    left = "up_left",
    up_left = "up",
    up = "up_right",
    up_right = "right",
  },
}

---@param entry? Entry
---@return Entry? flipped nil if it faces no way
local function flipped(entry)
  local listed = entry and catalogue.named.assemblage[entry.assemblage or ""]
  local facing = catalogue.engine_component("facing")
  local base, own = listed and listed.values[facing], entry and entry[facing]
  if own == false or not (own or base) then
    return nil
  end
  own = type(own) == "table" and own or {}
  local usual = base and base.direction or "right"
  local turns = TURNS[own.ways or base and base.ways] or TURNS[2]
  local direction = turns[own.direction or usual] or "left"
  own = immutable.with(own, "direction", direction ~= usual and direction or nil)
  return immutable.with(entry, facing, (next(own) or not base) and own or nil)
end

---@return Entry?
local function in_brush()
  return not editor_state.selected[1]
      and editor_state.subject == "brush"
      and editor_state.brush.entry
    or nil
end

---@return boolean
function selection.can_flip()
  return flipped(in_brush() or document.entities[editor_state.selected[1]]) ~= nil
end

---Reverses the facing of the selected entities, or else of the brush's entity.
function selection.flip()
  editor_state.brush.entry = flipped(in_brush()) or editor_state.brush.entry
  for _, number in ipairs(editor_state.selected) do
    document.put(number, flipped(document.entities[number]) or document.entities[number])
  end
end

function selection.delete()
  document.apply(selected_cells(), { erase = true })
  for _, number in ipairs(editor_state.selected) do
    document.put(number, nil)
  end
  editor_state.deselect()
end

---@return boolean copied
function selection.copy()
  local box = editor_state.region or document.boxes[editor_state.selected[1]]
  if box then
    clipboard = {
      runs = selected_cells(),
      contents = document.contents,
      entries = {},
      region = editor_state.region,
    }
    clipboard.layers = document.settings.layers or {}
    clipboard.x, clipboard.y = math.floor(box.x + box.w / 2), math.floor(box.y + box.h / 2)
    for i, number in ipairs(editor_state.selected) do
      clipboard.entries[i] = document.entities[number]
    end
  end
  return box ~= nil
end

---@param respell Respell
function selection.respell_clipboard(respell)
  if not clipboard then
    return
  end
  local contents = {}
  for symbol, each in ipairs(clipboard.contents) do
    contents[symbol] = respell("legend_entry", each)
  end
  clipboard.contents = contents
  for i, entry in ipairs(clipboard.entries) do
    clipboard.entries[i] = respell("entity", entry)
  end
end

---Returns the copied runs in this world's symbols, since they may come from another world.
---@param copied ClipboardData
---@return string
local function translated(copied)
  if copied.contents == document.contents then
    return copied.runs
  end
  return (
    copied.runs:gsub("(" .. ("."):rep(14) .. ")(..)", function(place, symbol)
      return place .. ("=I2"):pack(document.symbol(copied.contents[("=I2"):unpack(symbol)]))
    end)
  )
end

---Adds any layers that the copied cells use and this world lacks.
---@param copied ClipboardData
local function add_layers(copied)
  local count, layers = document.layer_count(), immutable.copy(document.settings.layers)
  for layer in copied.runs:gmatch(("."):rep(12) .. "(..)..") do
    count = math.max(count, ("=I2"):unpack(layer) + 1)
  end
  if count > document.layer_count() then
    backend(
      "reshape",
      immutable.with(immutable.with(document.bounds, "layers", count), "trial", true)
    )
    local first = #layers + 1
    document.set("layers", table.move(copied.layers, first, count - document.BACK, first, layers))
  end
end

---Pastes the clipboard centred on a cell, and selects the result.
---@param x integer
---@param y integer
function selection.paste(x, y)
  if not clipboard then
    return
  end
  local dx, dy = x - clipboard.x, y - clipboard.y
  add_layers(clipboard)
  document.apply(translated(clipboard), { dx = dx, dy = dy })
  editor_state.deselect()
  for i, entry in ipairs(links.resolve_name_clashes(clipboard.entries)) do
    editor_state.selected[i] = document.add(shifted(entry, nil, dx, dy))
  end
  editor_state.tool, editor_state.region = "select", shifted_region(clipboard.region, dx, dy)
end

return selection
