-- Draws the fishing line, the sign of a bite, and a card with the last catch.

local fish_shape = require "fish_shape"
local fishing = require "fishing"
local parts = require "hud"
local widgets = require "core:widgets"

local CARD_TICKS, CARD_W, CARD_H = 240, 200, 48
local LINE, SUNK_LINE = "#e8f0f8b0", "#e8f0f840"

---@param x number
---@param y number
---@param to_x number
---@param to_y number
---@param sag number in pixels, at its middle
local function draw_line(x, y, to_x, to_y, sag)
  local steps = math.ceil(math.max(math.abs(to_x - x), math.abs(to_y - y), 1))
  for step = 0, steps do
    local along = step / steps
    local drop = 4 * sag * along * (1 - along)
    draw.rect((x + (to_x - x) * along) // 1, (y + (to_y - y) * along + drop) // 1, 1, 1, LINE)
  end
end

---@param player Entity
---@param float Entity
local function draw_tackle(player, float)
  local line = float.float
  local x, y = draw.to_screen(float.position.x + 0.15, float.position.y + 0.45)
  local tip_x, tip_y = draw.to_screen(fishing.tip(player))
  local slack = line.state ~= "biting" and line.state ~= "flying"
  draw_line(tip_x, tip_y, x, y, slack and math.abs(x - tip_x) / 20 or 0)
  if line.hook and world.alive(line.hook) then
    local _, top = draw.to_screen(0, float.position.y)
    local _, bottom = draw.to_screen(0, line.hook.position.y + 0.3)
    draw.rect(x // 1, top // 1, 1, math.max(bottom - top, 0) // 1, SUNK_LINE)
  end
  if line.state == "biting" then
    draw.image(x // 1 - 8, y // 1 - 30, "warning.png")
  end
end

---@param catch table
local function draw_card(catch)
  local x, y = (draw.size() - CARD_W) // 2, 52
  local race = fish_shape.RACES[(catch.race - 1) % #fish_shape.RACES + 1]
  parts.plate(
    x - 1,
    y - 1,
    CARD_W + 2,
    CARD_H + 2,
    catch.best and widgets.colors.accent or "#6080a8"
  )
  parts.plate(x, y, CARD_W, CARD_H, widgets.colors.ink)
  parts.plate(x + 2, y + 2, 72, CARD_H - 4, "#2f5898")
  local figure = fish_shape.shape(catch.genes, catch.race, catch.growth)
  draw.figure(x + 4, y, figure, { w = 68, h = CARD_H, scale = 2, time = 3 * ui.time() })
  draw.text(x + 82, y + 7, ("%s, %d cm"):format(race[1], catch.length), race[2])
  local verdict = catch.best and tr("Your longest!")
    or tr("Longest: {length} cm", { length = fishing.record(catch.race) })
  draw.text(x + 82, y + 25, verdict, catch.best and widgets.colors.accent or widgets.colors.faint)
end

hud "fishing" {
  renamed_from = { "minnows" },
  before = "status",
  draw = function()
    local player = parts.player()
    local angler = player and player.angler
    if not player or not angler then
      return
    elseif angler.float and world.alive(angler.float) then
      draw_tackle(player, angler.float)
    end
    if angler.catch.race and world.tick() - angler.landed < CARD_TICKS then
      draw_card(angler.catch)
    end
  end,
}
