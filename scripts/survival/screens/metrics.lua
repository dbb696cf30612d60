-- Debug overlays that the console switches on. Blue is wet or cold, red is dry, hot or strained.

local calendar = require "calendar"
local colors = require "colors"
local widgets = require "core:widgets"

local BLUE, RED, GREEN, CLEAR = "#2060ff90", "#ff302090", "#30e05060", "#ffffff20"
local CHUNK = 100

---@param share number from 0, for blue, to 1, for red
---@return string
local function blue_to_red(share)
  return colors.between(CLEAR, share < 0.5 and BLUE or RED, math.abs(2 * share - 1) ^ 0.5)
end

---@alias Overlay { doc: string, cell?: (fun(x: integer, y: integer): string?), mark?: function }

---@type table<string, Overlay>
local OVERLAYS = {
  tension = {
    doc = "the strain on each weak block",
    cell = function(x, y)
      local support, strain = world.support(x, y)
      return support == "weak" and colors.between(CLEAR, "#ff2010e0", strain) or nil
    end,
  },
  reach_floor = {
    doc = "strong blocks in green, and weak ones in red",
    cell = function(x, y)
      return ({ strong = GREEN, weak = RED })[world.support(x, y) or ""]
    end,
  },
  humidity = {
    doc = "dry air in red, and wet in blue",
    cell = function(x, y)
      return blue_to_red(1 - select(2, world.climate(x, y)) / 100)
    end,
  },
  temperature = {
    doc = "cold air in blue, and hot in red",
    cell = function(x, y)
      return blue_to_red((world.climate(x, y) + 15) / 60)
    end,
  },
  chunk_lines = {
    doc = "the borders of the chunks",
    mark = function(x, _, left, top, side)
      if x % CHUNK == 0 then
        draw.rect(left, top, 1, side, "#ffd84f")
      end
    end,
  },
  id_tiles = {
    doc = "the coordinates of the cells",
    mark = function(x, y, left, top, side)
      if x % math.ceil(128 / side) == 0 and y % math.ceil(48 / side) == 0 then
        draw.rect(left, top, side, side, CLEAR)
        widgets.label(left + side + 1, top, x .. "," .. y)
      end
    end,
  },
}

local switches = {}
for name, overlay in pairs(OVERLAYS) do
  switches[name] = false
  command("show_" .. name) {
    doc = ("show_%s: shows or hides %s."):format(name, overlay.doc),
    run = function()
      world.root.metrics[name] = not world.root.metrics[name]
    end,
  }
end

component "metrics" { doc = "On world.root: the overlays that are on.", fields = switches }

command "disable_all_metrics" {
  doc = "disable_all_metrics: hides every overlay.",
  run = function()
    world.root.metrics = switches
  end,
}

---@param overlay Overlay
local function draw_overlay(overlay)
  local w, h = draw.size()
  local origin_x, origin_y = draw.to_screen(0, 0)
  local side = draw.to_screen(1, 0) - origin_x
  for y = math.floor((origin_y - h) / side), math.floor(origin_y / side) do
    for x = math.floor(-origin_x / side), math.floor((w - origin_x) / side) do
      local left, top = draw.to_screen(x, y + 1)
      local color = overlay.cell and overlay.cell(x, y)
      if color then
        draw.rect(left, top, side, side, color)
      elseif overlay.mark then
        overlay.mark(x, y, left, top, side)
      end
    end
  end
end

hud "metrics" {
  before = "status",
  draw = function()
    for name, overlay in pairs(OVERLAYS) do
      if world.root.metrics[name] then
        draw_overlay(overlay)
      end
    end
  end,
}

hud "climate" {
  debug = true,
  draw = function()
    local view, date, air = world.query("camera", "position")[1], calendar.now(), world.root.air
    local x, y = view and view.position.x or 0, view and view.position.y or 0
    local text = "%s, hour %.2f, %s\nair %+.1f°, %+.0f%%, falling %.2f\nhere %.1f°, %.0f%%"
    local biome, season = world.biome(x) or "no biome", calendar.season(date)
    widgets.label(
      8,
      select(2, draw.size()) - 96,
      text:format(
        season,
        date.hour,
        biome,
        air.temperature,
        air.humidity,
        world.root.weather.amount,
        world.climate(x, y)
      )
    )
  end,
}
