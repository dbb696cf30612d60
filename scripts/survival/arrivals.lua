-- Names each deep layer, with a word of warning, when the player arrives in it.

local colors = require "colors"
local parts = require "hud"
local widgets = require "core:widgets"

local SHOWN_SECONDS, FADING_SECONDS = 5, 0.7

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
    local arrival = world.root.arrival
    local seconds = arrival and (world.tick() - arrival.tick) / 60 or SHOWN_SECONDS
    local biome = seconds < SHOWN_SECONDS and defs.biome[arrival.biome or ""]
    if not biome or (biome.warning or "") == "" or not parts.player() then
      return
    end
    local found = world.root.discoveries
    if found and found.places[1] and world.tick() - found.announced < SHOWN_SECONDS * 60 then
      return -- the name of a structure is in its place
    end
    local shown = math.min(seconds, SHOWN_SECONDS - seconds, FADING_SECONDS) / FADING_SECONDS
    local alpha, w = ("%02x"):format(shown * 255 // 1), draw.size()
    local style = { align = "center", outline = "#1a1428" .. alpha, scale = 2 }
    style.color = colors.between(biome.color:sub(1, 7), "#ffffff", 0.4) .. alpha
    draw.text(w // 2, 58, biome.title, style)
    style.color, style.scale = widgets.colors.text:sub(1, 7) .. alpha, 1
    draw.text(w // 2, 90, biome.warning, style)
  end,
}
