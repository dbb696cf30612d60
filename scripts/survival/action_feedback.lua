local parts = require "hud"

component "advice" {
  doc = "Why what the player last tried did not work.",
  fields = { text = "", left = { type = "number", min = 0, unit = "s", doc = "To show it for." } },
}

processor "advice" { query = { "advice" }, set = { ["advice.left"] = "max(advice.left - dt, 0)" } }

hud "advice" {
  draw = function()
    local player, _, h = parts.player(), draw.size()
    if player and player.advice and player.advice.left > 0 then
      parts.note(h - 70, player.advice.text)
    end
  end,
}
