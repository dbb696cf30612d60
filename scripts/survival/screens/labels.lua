-- What is shown over organisms in play: wounds, attackers, and a label at the pointer.

local animals = require "animals"
local label_lines = require "label_lines"
local parts = require "hud"
local sightings = require "sightings"
local widgets = require "core:widgets"

local BAR, LINE, ICON = 20, 16, 17

---An animal counts as wounded below this share of its health. Growing leaves it slightly below
---full.
local WOUNDED = 0.9

---The label of a tall organism is at most this many tiles above the pointer.
local LIFT = 1.5

---@param e Entity
---@return number? share of its health, if it is a wounded animal
local function wound(e)
  local organism = e.organism
  local most = e.errand and (not e.creature or e.health.cause ~= "") and organism.laws.health
  return most and organism.health < most * WOUNDED and organism.health / most or nil
end

---@param e Entity
---@param highest? number
---@return number x on the screen
---@return number y
local function above(e, highest)
  local top = math.min(e.position.y + e.size.h, highest or math.huge)
  local x, y = draw.to_screen(e.position.x + e.size.w / 2, top)
  return x // 1, y // 1 - 12
end

---@param e Entity
---@param share number
local function draw_bar(e, share)
  local x, y = above(e)
  parts.plate(x - BAR // 2 - 1, y, BAR + 2, 4, widgets.colors.ink)
  draw.rect(
    x - BAR // 2,
    y + 1,
    math.ceil(BAR * share),
    2,
    share < 0.35 and "#f05249" or parts.GOOD
  )
end

---@param line LabelLine
---@return number
local function width_of(line)
  return draw.text_size(line.text) + #(line.icons or {}) * ICON + (line.icons and 2 or 0)
end

---@param player Entity
---@param e Entity
local function draw_label(player, e)
  local organism, screen_w = e.organism, draw.size()
  local name, race = sightings.name(organism.id), sightings.race(organism.species, organism.race)
  local marked, _, temper = organism.tame or organism.hostile, sightings.temper(organism)
  local health = wound(e)
    and (" %d/%d"):format(math.ceil(organism.health), math.ceil(organism.laws.health))
  local rest = " " .. race .. (health or "")
  local w, x, y = draw.text_size(name .. rest), above(e, select(2, input.aim()) + LIFT)
  local lines = label_lines(player, e)
  for _, line in ipairs(lines) do
    w = math.max(w, width_of(line))
  end
  x, y = math.max(4, math.min(x - w // 2, screen_w - w - 4)), math.max(y - 18 - #lines * LINE, 0)
  parts.plate(x - 3, y, w + 6, (#lines + 1) * LINE)
  for row, line in ipairs(lines) do
    draw.text(x, y + row * LINE, line.text, line.color)
    for i, icon in ipairs(line.icons or {}) do
      draw.image(x + w + 2 - (#line.icons - i + 1) * ICON, y + row * LINE - 1, icon)
    end
  end
  draw.text(x, y, name, marked and temper or widgets.colors.text)
  draw.text(x + draw.text_size(name), y, rest, widgets.colors.faint)
end

---Draws a warning over an attacker, or at the screen's edge if the attacker is off screen.
---@param e Entity
local function draw_warning(e)
  local w, h = draw.size()
  local x, y = above(e)
  local hop = ui.time() % 0.4 < 0.2 and 1 or 0
  x, y = math.max(2, math.min(x - 8, w - 18)), math.max(2, math.min(y - 17, h - 18))
  draw.image(x, y - hop, "warning.png")
end

hud "wounds" {
  before = "status",
  draw = function()
    if not parts.player() then
      return
    end
    local left, top = draw.to_screen(0, 0)
    local side, w, h = draw.to_screen(1, 0) - left, draw.size()
    for _, e in ipairs(world.overlapping(-left / side, (top - h) / side, w / side, h / side)) do
      local share = e.organism and wound(e)
      if share then
        draw_bar(e, share)
      end
    end
  end,
}

hud "labels" {
  after = { "status", "hints" },
  draw = function()
    local player = parts.player()
    for _, e in ipairs(player and animals.hunting(player) or {}) do
      draw_warning(e)
    end
    local pointed = player and sightings.pointed_at()
    if player and pointed and not (player.rider and player.rider.mount == pointed) then
      draw_label(player, pointed)
    end
  end,
}
