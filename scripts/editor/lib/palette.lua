-- Every tile and assemblage of the loaded packs, on shelves by category; and the list of layers.

local catalogue = require "catalogue"
local document = require "document"
local field = require "tools.field"
local icons = require "icons"
local kit = require "tools.kit"
local popup = require "tools.popup"
local records = require "records"
local studio = require "studio"
local widgets = require "tools.widgets"
local workspace = require "workspace"

local palette = {}

local colors = kit.colors
local PADDING, CELL, GAP, ROW, MOST_LAYER_ROWS = 8, 44, 3, 22, 5
local KINDS = { "tile", "assemblage" }

---@class Shelf
---@field name string
---@field items { kind: string, listed: Listed }[]

local search, scroll, layer_scroll = "", {}, {}

---@type Shelf[], table?
local shelves, stocked_from = {}, nil

---Of the names that hold the text, the one that holds it earliest, and then the shortest.
---@param wanted string
---@return Listed?
function palette.best_match(wanted)
  local best, least = nil, math.huge
  for _, kind in ipairs(wanted ~= "" and KINDS or {}) do
    for _, listed in ipairs(catalogue.lists[kind]) do
      local at = listed.name:lower():find(wanted:lower(), 1, true)
      local cost = at and at - 1 / #listed.name or math.huge
      if cost < least then
        best, least = listed, cost
      end
    end
  end
  return best
end

---In the order that the packs define things, tiles first; but the best match leads.
local function stock()
  local by_name, wanted, best = {}, search:lower(), palette.best_match(search)
  shelves, stocked_from = {}, catalogue.lists
  for _, kind in ipairs(KINDS) do
    for _, listed in ipairs(catalogue.lists[kind]) do
      local name = listed == best and "best match"
        or (listed.category or "") ~= "" and listed.category
        or kind .. "s"
      if (listed.name .. " " .. name .. " " .. listed.doc):lower():find(wanted, 1, true) then
        if not by_name[name] then
          by_name[name] = { name = name, items = {} }
          table.insert(shelves, listed == best and 1 or #shelves + 1, by_name[name])
        end
        table.insert(by_name[name].items, { kind = kind, listed = listed })
      end
    end
  end
end

---@param item { kind: string, listed: Listed }
local function choose(item)
  local name = item.listed.name
  workspace.take_up(
    item.kind == "tile" and { tile = name } or { entry = { assemblage = name, x = 0, y = 0 } }
  )
end

---@param item { kind: string, listed: Listed }
---@param x number
---@param y number
local function draw_item(item, x, y)
  local listed, brush = item.listed, workspace.brush
  local held = listed.name
    == (
      item.kind == "tile" and brush.tile or item.kind ~= "tile" and (brush.entry or {}).assemblage
    )
  kit.box(
    x,
    y,
    CELL,
    CELL,
    held and colors.accent or kit.over(x, y, CELL, CELL) and colors.dim or colors.raised
  )
  kit.box(x + 1, y + 1, CELL - 2, CELL - 2, held and colors.chosen or colors.raised)
  kit.within(x + 2, y + 2, CELL - 4, CELL - 4, function()
    if item.kind == "assemblage" and not listed.values.sprite then
      return kit.paragraph(x + 2, y + 6, CELL - 4, listed.name:gsub("_", " "), colors.cool)
    end
    studio(
      "thumbnail",
      { kind = item.kind, name = listed.name, x = x + 2, y = y + 2, w = CELL - 4, h = CELL - 4 }
    )
  end)
  popup.tip(x, y, CELL, CELL, listed.name .. (listed.doc ~= "" and "\n" .. listed.doc or ""))
  if kit.clicked(x, y, CELL, CELL) then
    choose(item)
  end
end

---@param x number
---@param y number
---@param w number
---@param h number
local function draw_shelves(x, y, w, h)
  widgets.scroll(scroll, x, y, w, h, function(top, width)
    local across = math.max((width + GAP) // (CELL + GAP), 1)
    if not shelves[1] then
      kit.label(x, top + 4, "Nothing has that name.", colors.dim, width)
    end
    for _, shelf in ipairs(shelves) do
      kit.label(x, top + 4, shelf.name:upper(), colors.dim, width)
      top = top + ROW
      local first = math.max((y - top) // (CELL + GAP), 0) * across
      for i = math.floor(first), math.min(#shelf.items, first + (h // CELL + 2) * across) - 1 do
        draw_item(
          shelf.items[i + 1],
          x + i % across * (CELL + GAP),
          top + i // across * (CELL + GAP)
        )
      end
      top = top + (#shelf.items + across - 1) // across * (CELL + GAP)
    end
    return top
  end)
end

---@param key integer|"entities"
---@param x number
---@param y number
---@param w number
local function draw_layer(key, x, y, w)
  local style = key ~= "entities" and (document.settings.layers or {})[key - document.BACK]
  local name = ({ "Front", "Back", entities = "Entities" })[key]
    or style and style.name
    or "Layer " .. key
  local active, hidden = key == workspace.layer, workspace.hidden[key]
  if active or key ~= "entities" and kit.over(x + ROW, y, w - ROW, ROW) then
    kit.box(x, y, w, ROW, active and colors.chosen or colors.raised)
  end
  kit.label(
    x + ROW + 4,
    y + 3,
    name,
    active and colors.accent or hidden and colors.dim or colors.text,
    w - ROW - 8
  )
  if icons.bare("eye", x + 2, y + 1, "Show or hide it", hidden and colors.edge or colors.faint) then
    workspace.hidden[key] = not hidden or nil
  elseif key ~= "entities" and kit.clicked(x + ROW, y, w - ROW, ROW) then
    workspace.layer, workspace.subject = key, style and "layer" or workspace.subject
    workspace.selected = style and {} or workspace.selected
  end
end

local function add_layer()
  local layers = document.settings.layers or {}
  studio(
    "reshape",
    records.with(records.with(document.bounds, "layers", document.layer_count() + 1), "trial", true)
  )
  document.set(
    "layers",
    records.with(layers, #layers + 1, { name = "Layer " .. document.layer_count() + 1 })
  )
  document.commit()
  workspace.deselect()
  workspace.layer, workspace.subject = document.layer_count(), "layer"
end

---@param rect { x: number, y: number, w: number, h: number }
function palette.frame(rect)
  local x, w = rect.x + PADDING, rect.w - 2 * PADDING
  field.text("search", x, rect.y + PADDING, w, search, {
    live = true,
    hint = "Search (Ctrl+F)",
    commit = function(typed)
      search, stocked_from, scroll.offset = typed, nil, 0
    end,
  })
  if stocked_from ~= catalogue.lists then
    stock()
  end
  local entered = field.focused() == "search" and kit.key("return")
  if field.focused() == "search" and (kit.key("escape") or entered) then
    field.finish()
    if entered and shelves[1] and search ~= "" then
      choose(shelves[1].items[1])
    end
    search, stocked_from = "", nil
  end
  local rows = math.min(document.layer_count() + 1, MOST_LAYER_ROWS) * ROW
  local top, foot = rect.y + field.HEIGHT + PADDING + 2, rect.y + rect.h - rows - ROW - PADDING - 6
  draw_shelves(x, top, w + 6, foot - top - 2)
  kit.outline(rect.x, foot, rect.w, 1, colors.edge)
  kit.label(x, foot + 7, "LAYERS", colors.dim)
  if icons.bare("plus", x + w - 20, foot + 5, "Add a layer of tiles that are only for show") then
    add_layer()
  end
  widgets.scroll(layer_scroll, x, foot + ROW + 6, w, rows, function(y, width)
    draw_layer("entities", x, y, width)
    for layer = 1, document.layer_count() do
      draw_layer(layer, x, y + layer * ROW, width)
    end
    return y + (document.layer_count() + 1) * ROW
  end)
end

return palette
