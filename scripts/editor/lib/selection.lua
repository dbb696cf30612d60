-- Moving, turning, copying, pasting and deleting what is selected.

local catalogue = require "catalogue"
local document = require "document"
local links = require "links"
local records = require "immutable"
local studio = require "backend"
local workspace = require "editor_state"

local selection = {}

---@class Clipping
---@field runs string
---@field contents Contents[] of its symbols
---@field layers table[] the styles of its world's extra layers
---@field entries Entry[]
---@field region? Bounds
---@field x integer the cell at its middle
---@field y integer

---@type Clipping?
local clipboard

---@return string
local function selected_cells()
  local runs, region = {}, workspace.region
  for layer = 1, region and document.layer_count() or 0 do
    runs[#runs + 1] = not workspace.hidden[layer]
        and studio("copy", records.with(region, "layer", layer))
      or nil
  end
  return table.concat(runs)
end

---@param region Bounds
function selection.take(region)
  workspace.region = region
  workspace.selected = workspace.hidden.entities and {} or studio("within", region)
  if selected_cells() == "" then
    workspace.region = nil
  end
end

---@param entry Entry
---@param shown? Shown its box, if it may leave the grid
---@param dx number
---@param dy number
---@return Entry
local function shifted(entry, shown, dx, dy)
  local moved, from = records.copy(entry), entry
  if shown and entry.centered and (dx % 1 ~= 0 or dy % 1 ~= 0) then
    moved.centered, from = nil, shown --[[@as Entry]]
  end
  moved.x = dx == 0 and from == entry and entry.x or records.tidy(from.x + dx)
  moved.y = dy == 0 and from == entry and entry.y or records.tidy(from.y + dy)
  return moved
end

---@param region? Bounds
---@param dx number
---@param dy number
---@return Bounds?
local function shifted_region(region, dx, dy)
  return region and { x = region.x + dx, y = region.y + dy, w = region.w, h = region.h }
end

---By whole cells, if any are selected.
---@param dx number
---@param dy number
function selection.move(dx, dy)
  if dx == 0 and dy == 0 then
    return
  end
  local runs = selected_cells()
  document.apply(runs, { erase = true })
  document.apply(runs, { dx = dx, dy = dy })
  for _, number in ipairs(workspace.selected) do
    document.put(number, shifted(document.entities[number], document.shown[number], dx, dy))
  end
  workspace.region = shifted_region(workspace.region, dx, dy)
end

---The last run of nudges: where it began, how far it has gone, and how it left things.
local nudged = {}

---A run of these is one move and one step, so the tiles that it passes over come back.
---@param dx integer
---@param dy integer
function selection.nudge(dx, dy)
  local run = nudged
  local goes_on = run.changes == document.changes
    and run.region == workspace.region
    and records.same(run.selected, workspace.selected)
  if not goes_on then
    run = { from = workspace.region, dx = 0, dy = 0, selected = records.copy(workspace.selected) }
  elseif run.moved then
    document.undo()
  end
  run.dx, run.dy, workspace.region = run.dx + dx, run.dy + dy, run.from
  selection.move(run.dx, run.dy)
  run.moved, run.changes, run.region = document.commit(), document.changes, workspace.region
  nudged = run
end

---@param entry? Entry
---@return Entry? turned nil if it faces no way
local function turned(entry)
  local listed = entry and catalogue.named.assemblage[entry.assemblage or ""]
  local base, own = listed and listed.values.facing, entry and entry["facing"]
  if own == false or not (own or base) then
    return nil
  end
  own = type(own) == "table" and own or {}
  local usual = base and base.direction or "right"
  local direction = (own.direction or usual) == "left" and "right" or "left"
  own = records.with(own, "direction", direction ~= usual and direction or nil)
  return records.with(entry, "facing", (next(own) or not base) and own or nil)
end

---@return Entry?
local function in_brush()
  return not workspace.selected[1] and workspace.subject == "brush" and workspace.brush.entry or nil
end

---@return boolean
function selection.can_turn()
  return turned(in_brush() or document.entities[workspace.selected[1]]) ~= nil
end

---The selected entities, or else the brush's.
function selection.turn()
  workspace.brush.entry = turned(in_brush()) or workspace.brush.entry
  for _, number in ipairs(workspace.selected) do
    document.put(number, turned(document.entities[number]) or document.entities[number])
  end
end

function selection.delete()
  document.apply(selected_cells(), { erase = true })
  for _, number in ipairs(workspace.selected) do
    document.put(number, nil)
  end
  workspace.deselect()
end

---@return boolean copied
function selection.copy()
  local box = workspace.region or document.shown[workspace.selected[1]]
  if box then
    clipboard = {
      runs = selected_cells(),
      contents = document.contents,
      entries = {},
      region = workspace.region,
    }
    clipboard.layers = document.settings.layers or {}
    clipboard.x, clipboard.y = math.floor(box.x + box.w / 2), math.floor(box.y + box.h / 2)
    for i, number in ipairs(workspace.selected) do
      clipboard.entries[i] = document.entities[number]
    end
  end
  return box ~= nil
end

---A clipping from another world has that world's symbols.
---@param clipping Clipping
---@return string
local function translated(clipping)
  if clipping.contents == document.contents then
    return clipping.runs
  end
  return (
    clipping.runs:gsub("(" .. ("."):rep(14) .. ")(..)", function(place, symbol)
      return place .. ("=I2"):pack(document.symbol(clipping.contents[("=I2"):unpack(symbol)]))
    end)
  )
end

---Adds the layers that the clipping has tiles in, and that this world lacks.
---@param clipping Clipping
local function add_layers(clipping)
  local count, layers = document.layer_count(), records.copy(document.settings.layers)
  for layer in clipping.runs:gmatch(("."):rep(12) .. "(..)..") do
    count = math.max(count, ("=I2"):unpack(layer) + 1)
  end
  if count > document.layer_count() then
    studio("reshape", records.with(records.with(document.bounds, "layers", count), "trial", true))
    local first = #layers + 1
    document.set("layers", table.move(clipping.layers, first, count - document.BACK, first, layers))
  end
end

---Centres it on a cell, and selects it.
---@param x integer
---@param y integer
function selection.paste(x, y)
  if not clipboard then
    return
  end
  local dx, dy = x - clipboard.x, y - clipboard.y
  add_layers(clipboard)
  document.apply(translated(clipboard), { dx = dx, dy = dy })
  workspace.deselect()
  for i, entry in ipairs(links.fit_in(clipboard.entries)) do
    workspace.selected[i] = document.add(shifted(entry, nil, dx, dy))
  end
  workspace.tool, workspace.region = "select", shifted_region(clipboard.region, dx, dy)
end

return selection
