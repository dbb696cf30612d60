-- The view of the world, with its grid, its cursor and its minimap.

local backend = require "backend"
local camera = require "camera"
local catalogue = require "catalogue"
local document = require "document"
local editor_state = require "editor_state"
local gui = require "gui.core"
local paint = require "paint"
local pieces = require "pieces"
local pointer_tools = require "pointer_tools"
local site_view = require "site_view"

local viewport = {}

local colors = gui.colors
local OUTSIDE, GRID, AXIS = 0x110f19ff, 0xffffff1c, 0xffffff50
local NEAR, MAP_WIDTH, MAP_HEIGHT, MARGIN, MAX_OUTLINES = 8, 176, 104, 8, 3000
local DOT_SPACING, MAX_DOTS, MAX_PATHS = 8, 200, 50
local PAN_PIXELS_A_SECOND = 900

---@type Stroke?
local stroke

---The place in the world that is being dragged.
---@type { x: number, y: number }?
local pan_anchor

---Where the pointer is in the world, while it is over the view.
---@type { x: number, y: number }?
viewport.pointer = nil

---@return boolean
function viewport.is_busy()
  return stroke ~= nil
end

---Cancels the current stroke and undoes its changes.
function viewport.cancel()
  stroke, pointer_tools.marquee = nil, nil
  document.roll_back()
  editor_state.deselect()
end

---@return { x: number, y: number, w: number, h: number }? nil if the whole map is in view
local function minimap_rect()
  local bounds, rect = document.bounds, camera.rect
  if bounds.w * camera.tile <= rect.w and bounds.h * camera.tile <= rect.h then
    return nil
  end
  local scale = math.min(MAP_WIDTH / bounds.w, MAP_HEIGHT / bounds.h)
  local w, h = math.max(bounds.w * scale // 1, 12), math.max(bounds.h * scale // 1, 12)
  return { x = rect.x + rect.w - w - MARGIN, y = rect.y + MARGIN, w = w, h = h }
end

---@param seconds number
function viewport.pan_by_keys(seconds)
  local down, step = gui.down, PAN_PIXELS_A_SECOND * seconds / camera.tile
  local dx = (down.right and step or 0) - (down.left and step or 0)
  local dy = (down.up and step or 0) - (down.down and step or 0)
  camera.look_at(camera.x + dx, camera.y + dy)
end

local function handle_pointer()
  local rect, frame, map, bounds = camera.rect, gui.frame, minimap_rect(), document.bounds
  local over = gui.hovered(rect.x, rect.y, rect.w, rect.h)
    and not (map and gui.hovered(map.x, map.y, map.w, map.h))
  if over and gui.wheel ~= 0 then
    camera.zoom(gui.wheel, frame.x, frame.y)
  end
  local x, y = camera.to_world(frame.x, frame.y)
  if over and (gui.pressed[2] or gui.pressed[3] or gui.pressed[1] and gui.down.space) then
    pan_anchor = { x = x, y = y }
  elseif over and gui.pressed[1] then
    stroke = pointer_tools.start(x, y) or function() end
  elseif map and gui.grabbed(map.x, map.y, map.w, map.h) then
    camera.look_at(
      bounds.x + (frame.x - map.x) / map.w * bounds.w,
      bounds.y + (map.y + map.h - frame.y) / map.h * bounds.h
    )
  end
  if pan_anchor then
    camera.look_at(camera.x + pan_anchor.x - x, camera.y + pan_anchor.y - y)
    pan_anchor = next(gui.held) and not next(gui.released) and pan_anchor or nil
  end
  if stroke then
    stroke(x, y)
    if gui.released[1] or not gui.held[1] then
      stroke()
      stroke = nil
      document.commit()
    end
  end
  viewport.pointer = (over or stroke) and { x = x, y = y } or nil
end

---@param box { x: number, y: number, w: number, h: number }
---@param color integer
local function frame_box(box, color)
  local x, y, w, h = camera.to_window(box)
  x, y, w, h = x // 1, y // 1, math.max(w // 1, 3), math.max(h // 1, 3)
  gui.outline(x - 1, y - 1, w + 2, h + 2, colors.back)
  gui.outline(x, y, w, h, color)
end

local function draw_outside()
  local rect, bounds = camera.rect, document.bounds
  local x, y, w, h = camera.to_window(bounds)
  if bounds.w == 0 then
    return
  end
  local top, bottom = math.max(y, rect.y), math.min(y + h, rect.y + rect.h)
  paint.rect(rect.x, rect.y, rect.w, math.min(y - rect.y, rect.h), OUTSIDE)
  paint.rect(
    rect.x,
    math.max(bottom, rect.y),
    rect.w,
    rect.y + rect.h - math.max(bottom, rect.y),
    OUTSIDE
  )
  paint.rect(rect.x, top, math.min(x - rect.x, rect.w), bottom - top, OUTSIDE)
  paint.rect(
    math.max(x + w, rect.x),
    top,
    rect.x + rect.w - math.max(x + w, rect.x),
    bottom - top,
    OUTSIDE
  )
end

local function draw_grid()
  local part, bounds = camera.part(camera.rect), document.bounds
  local left, right =
    math.max(part.x // 1, bounds.x), math.min(part.x + part.w, bounds.x + bounds.w)
  local low, high = math.max(part.y // 1, bounds.y), math.min(part.y + part.h, bounds.y + bounds.h)
  for column = left, right do
    local x, y, _, h = camera.to_window({ x = column, y = low, w = 0, h = high - low })
    paint.rect(x, y, 1, h, column == 0 and AXIS or GRID)
  end
  for row = low, high do
    local x, y, w = camera.to_window({ x = left, y = row, w = right - left, h = 0 })
    paint.rect(x, y, w, 1, row == 0 and AXIS or GRID)
  end
end

local function draw_world()
  local rect, pointer = camera.rect, viewport.pointer
  local ghost = pointer and not stroke and editor_state.tool == "brush" and editor_state.brush.entry
  backend("show", {
    number = 0,
    entry = pointer and ghost and pointer_tools.brush_entry_at(pointer.x, pointer.y) or nil,
  })
  backend("hide", editor_state.hidden)
  if camera.tile >= NEAR then
    local part = camera.part({ x = 0, y = 0, w = rect.x + rect.w, h = rect.y + rect.h })

    -- The land has the document in it, as it was before the stroke.
    local in_land = site_view.draw_land(part)
    if not in_land then
      draw_outside()
    end
    if not in_land or stroke or ghost then
      backend("draw", { part = part, tile = camera.tile })
    end
  else
    draw_outside()
    local grain = math.max(camera.tile, 2)
    local x, y = camera.to_window({ x = 0, y = 0, w = 0, h = 0 })
    local area =
      { x = rect.x - (rect.x - x) % grain, y = rect.y - (rect.y - y) % grain, grain = grain }
    area.w, area.h = rect.w + 2 * grain, rect.h + 2 * grain
    area.part = camera.part(area)
    backend("overview", area)
  end
end

---A dotted line from the box to each far point of its entity.
---@param number integer
local function draw_travel_paths(number)
  local box = document.boxes[number]
  local x, y, w, h = camera.to_window(box)
  for _, offset in ipairs(catalogue.travel_offsets(document.entities[number])) do
    local dx, dy = offset.dx * camera.tile, -offset.dy * camera.tile
    local dots = math.min(math.sqrt(dx * dx + dy * dy) // DOT_SPACING, MAX_DOTS)
    for i = 1, dots do
      local left, top = (x + w / 2 + dx * i / dots) // 1, (y + h / 2 + dy * i / dots) // 1
      paint.rect(left - 2, top - 2, 4, 4, colors.back)
      paint.rect(left - 1, top - 1, 2, 2, colors.accent)
    end
    frame_box({ x = box.x + offset.dx, y = box.y + offset.dy, w = box.w, h = box.h }, colors.cool)
  end
end

local function draw_overlays()
  local pointer, tool = viewport.pointer, editor_state.tool
  for i = 1, math.min(#editor_state.selected, MAX_PATHS) do
    draw_travel_paths(editor_state.selected[i])
  end
  for i = 1, math.min(#editor_state.selected, MAX_OUTLINES) do
    frame_box(document.boxes[editor_state.selected[i]], colors.accent)
  end
  local region = pointer_tools.marquee or editor_state.region
  if region then
    local x, y, w, h = camera.to_window(region)
    paint.rect(x, y, w, h, colors.cool & 0xffffff28)
    frame_box(region, colors.cool)
  end
  local seeks = editor_state.picking or tool == "select" or tool == "erase" or tool == "pick"
  local find = (editor_state.picking or tool == "select") and pointer_tools.entity_at
    or pointer_tools.entity_before_tile
  local number = pointer and seeks and not stroke and find(pointer.x, pointer.y)
  if number then
    frame_box(document.boxes[number], tool == "erase" and colors.bad or colors.text)
  elseif pointer and tool ~= "select" and (editor_state.snap or not editor_state.brush.entry) then
    local cell = { x = pointer.x // 1, y = pointer.y // 1, w = 1, h = 1 }
    local x, y, w, h = camera.to_window(cell)
    for _, kind in ipairs({ "tile", "liquid" }) do
      local name = editor_state.brush[kind]
      if name and not seeks and not stroke and camera.tile >= 16 then
        backend("thumbnail", { kind = kind, name = name, x = x, y = y, w = w, h = h })
      end
    end
    frame_box(cell, tool == "erase" and colors.bad or colors.text)
  end
end

local function draw_minimap()
  local map, bounds = minimap_rect(), document.bounds
  if not map then
    return
  end
  gui.box(map.x - 3, map.y - 3, map.w + 6, map.h + 6, colors.panel)
  paint.rect(map.x, map.y, map.w, map.h, colors.sunken)
  backend("overview", { x = map.x, y = map.y, w = map.w, h = map.h, grain = 1, part = bounds })
  local part, across, up = camera.part(camera.rect), map.w / bounds.w, map.h / bounds.h
  local x, y = (part.x - bounds.x) * across, (bounds.y + bounds.h - part.y - part.h) * up
  local left, top =
    math.max(0, math.min(x, map.w - 3)) // 1, math.max(0, math.min(y, map.h - 3)) // 1
  local w, h = math.min(x + part.w * across, map.w) - left, math.min(y + part.h * up, map.h) - top
  gui.outline(map.x + left, map.y + top, math.max(w // 1, 3), math.max(h // 1, 3), colors.text)
end

function viewport.frame()
  local rect = camera.rect
  handle_pointer()
  editor_state.sync_with_document()
  if site_view.is_on and not stroke then
    site_view.update()
  end
  gui.clipped(rect.x, rect.y, rect.w, rect.h, function()
    draw_world()
    if editor_state.grid and camera.tile >= 16 then
      draw_grid()
    end
    frame_box(document.bounds, colors.dim)
    site_view.draw_marks(pieces.has_land() and not pieces.role())
    draw_overlays()
    draw_minimap()
  end)
end

return viewport
