-- Names each deep layer, with a word of warning, when the player arrives in it.

local colors = require "colors"
local headline = require "headline"
local parts = require "hud"
local widgets = require "core:widgets"

local SHOWN_SECONDS, FADING_SECONDS = headline.ARRIVAL_SECONDS, 0.7

---A layer counts only once the player is this many rows inside it, so that a border is not
---announced at every jump.
local MARGIN = 3

component "arrival" {
  doc = "On world.root: the biome that the player is in.",
  fields = {
    biome = { type = "biome" },
    tick = { type = "integer", doc = "When the player came into it." },
  },
}

processor "arrive" {
  query = { "controller", "position" },
  each = function(e)
    local x, y = e.position.x, e.position.y
    local biome = world.tick() % 30 == 5 and world.biome(x, y + MARGIN)
    local known = biome and world.root.arrival and world.root.arrival.biome
    if biome and biome ~= known and biome == world.biome(x, y - MARGIN) then
      world.root.arrival = { biome = biome, tick = world.tick() }
    end
  end,
}

hud "arrival" {
  draw = function()
    local biome, seconds = headline.arrival()
    if not biome or headline.current() ~= "arrival" or not parts.player() then
      return
    end
    local shown = math.min(seconds, SHOWN_SECONDS - seconds, FADING_SECONDS) / FADING_SECONDS
    local alpha, w = ("%02x"):format(shown * 255 // 1), draw.size()
    local style = { align = "center", outline = "#1a1428" .. alpha, scale = 2 }
    style.color = colors.between(biome.color:sub(1, 7), "#ffffff", 0.4) .. alpha
    draw.text(w // 2, headline.TOP, tr(biome.title), style)
    style.color, style.scale = widgets.colors.text:sub(1, 7) .. alpha, 1
    draw.text(w // 2, headline.TOP + 32, tr(biome.warning), style)
  end,
}
