-- The panel on the left: the palette of tiles, liquids and assemblages, and the list of layers.

local backend = require "backend"
local catalogue = require "catalogue"
local document = require "document"
local editor_state = require "editor_state"
local gui = require "gui.core"
local icons = require "icons"
local immutable = require "immutable"
local palette_groups = require "palette_groups"
local popup = require "gui.popup"
local text_field = require "gui.text_field"
local widgets = require "gui.widgets"

local palette = {}

local colors = gui.colors
local PADDING, CELL, GAP, HEADING, ROW, MAX_LAYER_ROWS = 8, 36, 2, 20, 22, 5

local search, scroll, layer_scroll = "", {}, {}

---@type PaletteGroup[], table?
local groups, groups_source = {}, nil

---The groups that the user has collapsed (true) or expanded (false).
---@type table<string, boolean?>
local collapsed = {}

---@param item PaletteItem
local function choose(item)
  local name = item.listed.name
  editor_state.set_brush(
    item.kind == "assemblage" and { entry = { assemblage = name, x = 0, y = 0 } }
      or { [item.kind] = name }
  )
end

---@param item PaletteItem
---@param x number
---@param y number
local function draw_item(item, x, y)
  local listed, brush = item.listed, editor_state.brush
  local held = listed.name == (brush.entry or brush)[item.kind]
  gui.box(
    x,
    y,
    CELL,
    CELL,
    held and colors.accent or gui.hovered(x, y, CELL, CELL) and colors.dim or colors.raised
  )
  gui.box(x + 1, y + 1, CELL - 2, CELL - 2, held and colors.chosen or colors.raised)
  gui.clipped(x + 2, y + 2, CELL - 4, CELL - 4, function()
    icons.thumbnail(item.kind, listed.name, x + 2, y + 2, CELL - 4)
  end)
  popup.tip(x, y, CELL, CELL, listed.name .. (listed.doc ~= "" and "\n" .. listed.doc or ""))
  if gui.clicked(x, y, CELL, CELL) then
    choose(item)
  end
end

---@param group PaletteGroup
---@param x number
---@param y number
---@param w number
---@return integer count of the items that it shows
local function draw_heading(group, x, y, w)
  local closed = search == ""
    and (collapsed[group.name] or collapsed[group.name] == nil and group.internal)
  local text_color = gui.hovered(x, y, w, HEADING) and colors.text or colors.dim
  icons.draw(closed and "shut" or "open", x - 3, y + 4, text_color)
  gui.label(x + 12, y + 3, group.name:upper(), text_color, w - 44)
  gui.label_right(x + w - 10, y + 3, closed and tostring(#group.items) or "", text_color)
  popup.tip(x, y, w, HEADING, group.internal and "The game's own, with no category." or nil)
  if search == "" and gui.clicked(x, y, w, HEADING) then
    collapsed[group.name] = not closed
  end
  return closed and 0 or #group.items
end

---@param x number
---@param y number
---@param w number
---@param h number
local function draw_groups(x, y, w, h)
  widgets.scroll(scroll, x, y, w, h, function(top, width)
    local across, step = math.max((width + GAP) // (CELL + GAP), 1), CELL + GAP
    if not groups[1] then
      gui.label(x, top + 4, "Nothing has that name.", colors.dim, width)
    end
    for _, group in ipairs(groups) do
      local count = draw_heading(group, x, top, width)
      top = top + HEADING
      local first = math.max((y - top) // step, 0) * across
      for i = math.floor(first), math.min(count, first + (h // CELL + 2) * across) - 1 do
        draw_item(group.items[i + 1], x + i % across * step, top + i // across * step)
      end
      top = top + (count + across - 1) // across * step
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
  local active, hidden = key == editor_state.layer, editor_state.hidden[key]
  if active or key ~= "entities" and gui.hovered(x + ROW, y, w - ROW, ROW) then
    gui.box(x, y, w, ROW, active and colors.chosen or colors.raised)
  end
  gui.label(
    x + ROW + 4,
    y + 3,
    name,
    active and colors.accent or hidden and colors.dim or colors.text,
    w - ROW - 8
  )
  if
    icons.flat_button(
      "eye",
      x + 2,
      y + 1,
      "Show or hide it",
      hidden and colors.edge or colors.faint
    )
  then
    editor_state.hidden[key] = not hidden or nil
  elseif key ~= "entities" and gui.clicked(x + ROW, y, w - ROW, ROW) then
    editor_state.layer, editor_state.subject = key, style and "layer" or editor_state.subject
    editor_state.selected = style and {} or editor_state.selected
  end
end

local function add_layer()
  local layers = document.settings.layers or {}
  backend(
    "reshape",
    immutable.with(
      immutable.with(document.bounds, "layers", document.layer_count() + 1),
      "trial",
      true
    )
  )
  document.set(
    "layers",
    immutable.with(layers, #layers + 1, { name = "Layer " .. document.layer_count() + 1 })
  )
  document.commit()
  editor_state.deselect()
  editor_state.layer, editor_state.subject = document.layer_count(), "layer"
end

---@param rect { x: number, y: number, w: number, h: number }
function palette.frame(rect)
  local x, w = rect.x + PADDING, rect.w - 2 * PADDING
  text_field.text("search", x, rect.y + PADDING, w, search, {
    live = true,
    hint = "Search (Ctrl+F)",
    commit = function(typed)
      search, groups_source, scroll.offset = typed, nil, 0
    end,
  })
  if groups_source ~= catalogue.lists then
    groups, groups_source = palette_groups.build(search), catalogue.lists
  end
  local entered = text_field.focused() == "search" and gui.key("return")
  if text_field.focused() == "search" and (gui.key("escape") or entered) then
    text_field.finish()
    if entered and groups[1] and search ~= "" then
      choose(groups[1].items[1])
    end
    search, groups_source = "", nil
  end
  local rows = math.min(document.layer_count() + 1, MAX_LAYER_ROWS) * ROW
  local top, foot =
    rect.y + text_field.HEIGHT + PADDING + 2, rect.y + rect.h - rows - ROW - PADDING - 6
  draw_groups(x, top, w + 8, foot - top - 2)
  gui.outline(rect.x, foot, rect.w, 1, colors.edge)
  gui.label(x, foot + 7, "LAYERS", colors.dim)
  if
    icons.flat_button("plus", x + w - 20, foot + 5, "Add a layer of tiles that are only for show")
  then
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
