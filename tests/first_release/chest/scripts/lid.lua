local inventory = require "survival:inventory"

sound "lid_up" { file = "lid_up.wav" }
sound "lid_down" { file = "lid_down.wav" }

component "lid" { doc = "It is up while the player looks inside.", fields = { up = false } }

processor "move_lids" {
  after = "work",
  query = { "lid", "sprite" },
  each = function(e)
    local up = inventory.opener(e) ~= nil
    if up ~= e.lid.up then
      e.lid.up, e.sprite.image = up, up and "open.png" or "shut.png"
      sound.play(up and "lid_up" or "lid_down", e)
    end
  end,
}
