-- Shows a brief message when something that the player tried did not work. See lib/advice.lua.

local parts = require "hud"

component "advice" {
  doc = "A brief message that says why the player's last action failed.",
  fields = {
    text = "",
    left = { type = "number", min = 0, unit = "s", doc = "Display time left." },
  },
}

processor "advice" { query = { "advice" }, set = { ["advice.left"] = "max(advice.left - dt, 0)" } }

hud "advice" {
  draw = function()
    local player, _, h = parts.player(), draw.size()
    if player and player.advice and player.advice.left > 0 then
      parts.note(h - 70, parts.with_keys(player.advice.text))
    end
  end,
}
