-- The map of what has been explored.

local land = require "terrain_map"
local parts = require "hud"
local places = require "places"
local widgets = require "core:widgets"

local CLOSEST, FARTHEST, ROWS = 1, 256, 300

---A landmark is named from this near, in units of the screen.
local NAMING_REACH = 14

action "map" { doc = "Opens and closes the map.", keys = { "m" }, gamepad = { "back" } }

---Columns to a strip, and how far the middle is from the player.
local step, pan = 4, 0.0

---How many lines the legend took when it was last drawn.
local legend_lines = 3

---@type number?, number?
local last_time, last_pointer

---@param w integer of the map
local function steer(w)
  local seconds, pointer = math.min(ui.time() - (last_time or 0), 0.1), ui.pointer()
  local way = (ui.held("menu_right") and 1 or 0) - (ui.held("menu_left") and 1 or 0)
  local dragged = ui.held("menu_grab") and last_pointer and last_pointer - pointer or 0
  pan = pan + (way * seconds * w * 0.7 + dragged) * step / 2
  last_time, last_pointer = ui.time(), ui.held("menu_grab") and pointer or nil
  if ui.pressed("menu_up") or ui.pressed("previous_slot") then
    step = math.max(step // 2, CLOSEST)
  elseif ui.pressed("menu_down") or ui.pressed("next_slot") then
    step = math.min(step * 2, FARTHEST)
  end
end

---@param view LandView
local function draw_ruler(view)
  local gap = 10 ^ math.ceil(math.log(view.step * 32, 10)) // 1
  gap = gap / 2 >= view.step * 32 and gap / 2 or gap
  for x = math.ceil(view.left / gap) * gap, view.left + view.w // 2 * view.step, gap do
    local at, text = view.x + (x - view.left) * 2 // view.step, ("%.0f"):format(x + 0.0)
    draw.rect(at, view.y, 1, view.h, "#93b2cc20")
    if at + #text * 8 + 3 < view.x + view.w then
      draw.text(at + 3, view.y + 1, text, widgets.colors.faint)
    end
  end
end

---@param x number
---@param y number
---@param w number
---@param seen table<string, boolean> the names of biomes
local function draw_legend(x, y, w, seen)
  local names, at, top = {}, 0, y
  for name in pairs(seen) do
    names[#names + 1] = name
  end
  table.sort(names)
  for _, name in ipairs(names) do
    local title = parts.name("biome", name)
    local width = draw.text_size(title) + 22
    if at + width - 10 > w then
      at, y = 0, y + 15
    end
    draw.rect(x + at, y + 4, 8, 8, defs.biome[name].color)
    draw.text(x + at + 12, y, title, widgets.colors.text)
    at = at + width
  end
  legend_lines = (y - top) // 15 + 1
end

---Names the landmark at the pointer, or else one at the middle, which keys and a gamepad can reach.
---@param view LandView
---@param marks { name: string, x: number, y: number }[]
local function name_landmark(view, marks)
  local pointer_x, pointer_y = ui.pointer()
  local named, least = nil, 2 * NAMING_REACH
  for _, mark in ipairs(marks) do
    local pointed = math.abs(mark.x - pointer_x) + math.abs(mark.y - pointer_y)
    local central = NAMING_REACH + math.abs(mark.x - view.x - view.w // 2)
    local gap = pointed < NAMING_REACH and pointed or central
    if gap < least then
      named, least = mark, gap
    end
  end
  if named then
    draw.image(named.x - 4, named.y - 4, "map_landmark.png", widgets.colors.accent)
    draw.image(view.x + 44, view.y - 16, "map_landmark.png", widgets.colors.accent)
    draw.text(view.x + 57, view.y - 20, places.title(named.name), widgets.colors.text)
  end
end

---@param player Entity
---@param ranges Range[]
local function draw_map(player, ranges)
  local screen_w, screen_h = draw.size()
  local w, here = (screen_w - 40) // 2 * 2, player.position
  local h = screen_h - 53 - 15 * math.max(legend_lines, 3)
  local west, east = math.min(ranges[1].from, here.x), math.max(ranges[#ranges].to, here.x)

  -- The map opens centred on the player, zoomed out to show as much as stays legible.
  if ui.just_opened() then
    step, pan, last_pointer = CLOSEST, 0, nil
    while step < 16 and math.max(here.x - west, east - here.x) > w // 4 * step do
      step = step * 2
    end
  end
  steer(w)
  pan = math.max(west, math.min(here.x + pan, east)) - here.x
  local left = (math.floor((here.x + pan) / step) - w // 4) * step
  local view = { x = 20, y = 36, w = w, h = h, left = left, bottom = 0, step = step }
  view.rise = ROWS / h
  widgets.panel(8, 8, screen_w - 16, screen_h - 16)
  draw.text(20, 16, tr("Map"), widgets.colors.accent)
  local help = tr("Drag to move, wheel to zoom")
  draw.text(20 + w, 16, help, { color = widgets.colors.faint, align = "right" })
  local index = 1
  local seen = land.draw(view, function(x)
    while ranges[index] and ranges[index].to < x do
      index = index + 1
    end
    return ranges[index] ~= nil and ranges[index].from <= x
  end)
  draw_ruler(view)
  name_landmark(view, land.mark_places(view, true))
  local x, y = land.mark(view, here.x, here.y, widgets.colors.accent)
  if x and y then
    widgets.label(x, y - 22, tr("You"), { align = "center", color = widgets.colors.accent })
  end
  draw_legend(20, 40 + h, w, seen)
end

screen "map" {
  action = "map",
  pauses = true,
  hides_hud = true,
  draw = function()
    local player, ranges = parts.player(), world.root.explored and world.root.explored.ranges
    widgets.shade()
    if player and ranges and ranges[1] and world.biome(0) then
      draw_map(player, ranges)
    else
      parts.note(select(2, draw.size()) // 2 - 8, tr("There is no map of this place."))
    end
  end,
}
