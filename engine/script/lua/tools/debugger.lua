-- The debugger overlay: processor timings, collision shapes, and the entity under the pointer.

local debugger_life = require "tools.debugger_life"
local format_value = require "console.format_value"
local gui = require "gui.core"
local native = require "native"
local paint = require "paint"
local text = require "gui.text"

local debugger = {}

local colors, world = gui.colors, native.modules.world
local MARGIN, PADDING, PANEL_WIDTH, CARD_WIDTH, MAX_BOXES = 10, 8, 272, 400, 5000

---The most runs of mask pixels drawn in one frame.
local MAX_MASK_RUNS = 20000

---A table whose text is longer than this is shown as a count of entries.
local LONGEST_TABLE = 48

---The share of each new measurement in the figure that is shown.
local SMOOTHING = 0.08

debugger.state = { open = false, frame_seconds = 1 / 60, timings = {} }

---@param frame OverlayFrame
---@return number x
---@return number y
local function pointer_in_world(frame)
  return frame.left + frame.x / frame.tile, frame.top - frame.y / frame.tile
end

---@param frame OverlayFrame
---@param e Entity
---@param color integer
local function outline(frame, e, color)
  local w, h = e.size and e.size.w or 1, e.size and e.size.h or 1
  local x, y = (e.position.x - frame.left) * frame.tile, (frame.top - e.position.y - h) * frame.tile
  w, h = w * frame.tile, h * frame.tile
  paint.rect(x, y, w, h, color & 0xffffff40)
  gui.outline(x, y, w, h, color)
  gui.outline(x - 1, y - 1, w + 2, h + 2, colors.back)
end

---@param frame OverlayFrame
---@param e Entity
---@param most integer
---@return integer drawn how many runs of pixels
local function fill_mask(frame, e, most)
  local runs, tile = native.mask_runs(e, most), frame.tile
  for i = 1, #runs, 4 do
    local x, y, w, h = table.unpack(runs, i, i + 3)
    x, y = e.position.x + x - frame.left, frame.top - e.position.y - y - h
    paint.rect(x * tile, y * tile, w * tile, h * tile, colors.bad & 0xffffffc0)
  end
  return #runs // 4
end

---@param frame OverlayFrame
local function draw_slopes(frame)
  local tiles, tile = assert(native.definitions("tile")), frame.tile
  local steps = math.ceil(tile / 2)
  for y = math.floor(frame.top - frame.height / tile), math.floor(frame.top) do
    for x = math.floor(frame.left), math.floor(frame.left + frame.width / tile) do
      local name = world.tile(x, y)
      local slope = name and tiles[name] and tiles[name].solid and tiles[name].slope
      for step = 0, slope and steps - 1 or -1 do
        local height = slope.left + (slope.right - slope.left) * (step + 0.5) / steps
        local left, top = (x + step / steps - frame.left) * tile, (frame.top - y - height) * tile
        paint.rect(left, top, tile / steps, height * tile, colors.cool & 0xffffff60)
        paint.rect(left, top - 1, tile / steps, 3, colors.cool)
      end
    end
  end
end

---@param frame OverlayFrame
function debugger.draw_boxes(frame)
  draw_slopes(frame)
  local w, h, room = frame.width / frame.tile, frame.height / frame.tile, MAX_MASK_RUNS
  for _, e in ipairs(native.entities_within(frame.left - w, frame.top - 2 * h, 3 * w, 3 * h)) do
    room = room - (e.mask and fill_mask(frame, e, room) or 0)
  end
  local seen = world.overlapping(frame.left, frame.top - h, w, h)
  for i = 1, math.min(#seen, MAX_BOXES) do
    local e = seen[i]
    local color = e.body and colors.good or e.solid and colors.cool
    if color or not (e.mask and native.mask_runs(e, 1)[1]) then
      outline(frame, e, color or colors.bad)
    end
  end
end

---@param value any
---@return string
local function brief(value)
  if type(value) == "table" then
    local count = 0
    for _ in native.deterministic.pairs(value) do
      count = count + 1
    end
    local whole = count <= LONGEST_TABLE // 3 and format_value(value)
    return whole and #whole <= LONGEST_TABLE and whole
      or ("{%d %s}"):format(count, count == 1 and "entry" or "entries")
  end
  return math.type(value) == "float" and ("%.7g"):format(math.floor(value * 1e3 + 0.5) / 1e3)
    or type(value) == "string" and value ~= "" and value
    or format_value(value)
end

---@param e Entity
---@param width number
---@return string[][] rows each a component's name, or a space, and some of its fields
---@return number height
local function card_rows(e, width)
  local rows, inner = debugger_life.rows(e), width - 2 * PADDING
  for name, component in pairs(e) do
    local fields = {}
    for field, value in pairs(component) do
      fields[#fields + 1] = field .. "=" .. brief(value):sub(1, 80):gsub("%c", " ")
    end
    local lines = text.wrap(name .. " " .. table.concat(fields, " "), inner - text.WIDTH)
    for i, row in ipairs(lines) do
      rows[#rows + 1] = i == 1 and { name, row:sub(#name + 1) } or { " ", row }
    end
  end
  return rows, (#rows + 1) * text.HEIGHT + 2 * PADDING + 4
end

---Draws an entity's components on a card, which widens until it fits the window's height.
---@param frame OverlayFrame
---@param e Entity
local function draw_card(frame, e)
  local w, rows, h = CARD_WIDTH, card_rows(e, CARD_WIDTH)
  while h > frame.height and w + CARD_WIDTH // 4 <= frame.width do
    w = w + CARD_WIDTH // 4
    rows, h = card_rows(e, w)
  end
  local leftward = frame.x > math.min(w + 32, frame.width / 2)
  local x = math.max(math.min(leftward and frame.x - 32 - w or frame.x + 32, frame.width - w), 0)
  if e.errand then
    -- Put the card at the window edge farther from the animal's route, so the route stays visible.
    local goal = e.errand.target and e.errand.target.position or e.position
    local middle = ((goal.x + e.position.x) / 2 - frame.left) * frame.tile
    x = middle > frame.width / 2 and MARGIN or math.max(frame.width - MARGIN - w, 0)
  end
  local y = math.max(0, math.min(frame.y - 24, frame.height - h - MARGIN))
  gui.box(x, y, w, h, colors.panel)
  gui.label(x + PADDING, y + PADDING, tostring(e), colors.accent)
  for i, row in ipairs(rows) do
    local top = y + PADDING + 4 + i * text.HEIGHT
    gui.label(gui.label(x + PADDING, top, row[1], colors.cool), top, row[2])
  end
end

---The entity under the pointer. Animals win, then the smallest entity, as these are hardest to
---point at.
---@param frame OverlayFrame
---@return Entity?
local function hovered(frame)
  local x, y = pointer_in_world(frame)
  local best, least = nil, math.huge
  for _, e in ipairs(native.entities_within(x - 0.05, y - 0.05, 0.1, 0.1)) do
    local area = e.size and e.size.w * e.size.h or e.sprite and 1 or math.huge
    area = e.errand and -1 / area or area
    if area < least then
      best, least = e, area
    end
  end
  return best
end

---@param frame OverlayFrame
---@param seconds number since the last frame
local function measure(frame, seconds)
  local state = debugger.state
  state.frame_seconds = state.frame_seconds + (seconds - state.frame_seconds) * SMOOTHING
  for i, timing in ipairs(frame.timings) do
    local old = state.timings[i]
    if old and old.name == timing.name then
      timing.seconds = old.seconds + (timing.seconds - old.seconds) * SMOOTHING
    end
  end
  state.timings = frame.timings[1] and frame.timings or state.timings
end

---@param frame OverlayFrame
---@return string[][] rows each a name and a value
local function stats(frame)
  local x, y = pointer_in_world(frame)
  local player = world.query(native.player_component(), "position")[1]
  local rows = {
    { "frames a second", ("%.0f"):format(1 / debugger.state.frame_seconds) },
    { "tick", tostring(world.tick()) },
    { "entities", tostring(frame.entities) },
    { "pointer", ("%.1f, %.1f"):format(x, y) },
    { "tile", world.tile(x, y) or world.tile(x, y, "back") or "none" },
  }
  if player then
    table.insert(
      rows,
      4,
      { "position", ("%.2f, %.2f"):format(player.position.x, player.position.y) }
    )
  end
  local living = debugger_life.stats(player and player.position.x or x)
  return table.move(living, 1, #living, #rows + 1, rows)
end

---@param frame OverlayFrame
---@param y number
---@return boolean over whether the pointer is over the panel
local function draw_panel(frame, y)
  local rows, timings, total = stats(frame), { table.unpack(debugger.state.timings) }, 0
  for _, timing in ipairs(timings) do
    total = total + timing.seconds
  end
  local room =
    math.max((frame.height - y - 2 * PADDING - MARGIN - 16) // text.HEIGHT - #rows - 2, 0)
  if #timings > room then
    table.sort(timings, function(a, b)
      return a.seconds > b.seconds
    end)
    timings = { table.unpack(timings, 1, math.floor(room)) }
  end
  local x, inner = frame.width - MARGIN - PANEL_WIDTH, PANEL_WIDTH - 2 * PADDING
  local top, h = y, (#rows + #timings + 2) * text.HEIGHT + 2 * PADDING + 16
  gui.box(x, y, PANEL_WIDTH, h, colors.glass)
  local left, right = x + PADDING, x + PADDING + inner
  y = y + PADDING
  for _, row in ipairs(rows) do
    gui.label(left, y, row[1], colors.faint)
    gui.label_right(right, y, text.fit(row[2], inner - 72))
    y = y + text.HEIGHT
  end
  y = y + 8
  gui.label(left, y, "a tick takes", colors.accent)
  gui.label_right(right, y, ("%.3f ms"):format(total * 1e3), colors.accent)
  for _, timing in ipairs(timings) do
    y = y + text.HEIGHT
    paint.rect(left, y + 1, inner * timing.seconds / math.max(total, 1e-9), 14, colors.hover)
    gui.label(left, y, timing.name, colors.text, inner - 80)
    gui.label_right(right, y, ("%.3f   "):format(timing.seconds * 1e3), colors.faint)
  end
  gui.label(left, y + text.HEIGHT + 8, "F5 pause  F6 step  F7 boxes", colors.dim)
  return gui.hovered(x, top, PANEL_WIDTH, h)
end

---@param frame OverlayFrame
---@param top number of the area that the debugger may use
---@param seconds number since the last frame
function debugger.frame(frame, top, seconds)
  measure(frame, seconds)
  local e = frame.y >= top and not debugger.state.over_panel and hovered(frame)
  if e then
    debugger_life.draw(frame, e)
    outline(frame, e, colors.accent)
  end
  debugger.state.over_panel = draw_panel(frame, top + MARGIN)
  if debugger.state.over_panel or e then
    draw_card(frame, not debugger.state.over_panel and e or world.root)
  end
end

return debugger
