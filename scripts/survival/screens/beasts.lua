-- A great beast's health bar, and the marks that warn of its attacks.

local beasts = require "beasts"
local headline = require "headline"
local parts = require "hud"
local realms = require "realms"
local widgets = require "core:widgets"

local BAR, TOP, WARNING, BLOW = 208, headline.TOP, "#ff2830", "#fff3b4"

---Draws a marked box, which fills from the ground as its blow comes near.
---@param e Entity
local function draw_mark(e)
  local menace, at = e.menace, e.position
  local left, bottom = draw.to_screen(at.x, at.y)
  local right, top = draw.to_screen(at.x + e.size.w, at.y + e.size.h)
  left, top = left // 1, top // 1
  local w, h = right // 1 - left, bottom // 1 - top
  if menace.warning == 0 then
    return menace.harm > 0 and draw.rect(left, top, w, h, BLOW .. "70")
  end
  local filled = h * (1 - menace.warning / menace.warned) // 1
  local edge = (menace.warning < 0.3 and world.tick() % 8 < 4 and BLOW or WARNING) .. "e0"
  draw.rect(left, top, w, h, WARNING .. "40")
  draw.rect(left, top + h - filled, w, filled, WARNING .. "60")
  draw.rect(left, top, w, 1, edge)
  draw.rect(left, top, 1, h, edge)
  draw.rect(left + w - 1, top, 1, h, edge)
  draw.rect(left, top + h - 2, w, 2, edge)
end

hud "menaces" {
  before = { "advice", "hints" },
  after = "storms",
  draw = function()
    for _, e in ipairs(world.query("menace", "position", "size")) do
      if e.menace.warned > 0 then
        draw_mark(e)
      end
    end
  end,
}

---The share of the bar that is shown as lately lost. It trails the beast's health.
local trailing = 1.0

hud "beast" {
  after = "hints",
  draw = function()
    local e = beasts.abroad()
    if not e then
      trailing = 1
      return
    end
    local beast, share, middle = e.beast, e.health.value / e.health.most, draw.size() // 2
    local left, color = middle - BAR // 2, realms[beast.realm].color
    trailing = math.max(share, trailing - 0.001 - (trailing - share) / 40)
    parts.plate(left - 6, TOP, BAR + 12, 46, widgets.colors.ink)
    draw.text(middle, TOP + 1, beast.name, { color = color, align = "center" })
    draw.rect(left, TOP + 19, BAR, 8, "#352c4a")
    draw.rect(left, TOP + 19, math.ceil(BAR * trailing), 8, BLOW)
    draw.rect(left, TOP + 19, math.ceil(BAR * share), 8, "#e03c48")
    draw.rect(left, TOP + 19, math.ceil(BAR * share), 1, "#ffffff70")
    draw.rect(left, TOP + 25, math.ceil(BAR * share), 2, "#1a142848")
    for third = 1, 2 do
      draw.rect(left + BAR * third // 3 - 1, TOP + 19, 1, 8, widgets.colors.ink)
    end
    local title = beast.rank > 1
        and tr("{title}, rank {rank}", { title = beast.title, rank = beast.rank })
      or beast.title
    draw.text(middle, TOP + 28, title, { color = widgets.colors.faint, align = "center" })
  end,
}
