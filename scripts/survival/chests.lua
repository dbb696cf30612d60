-- A chest's lid is up while the player looks inside.

local inventory = require "inventory"

sound "lid_up" { file = "lid_up.wav" }
sound "lid_down" { file = "lid_down.wav" }

component "lid" {
  doc = "A container's pictures. The lid is up while the player looks inside.",
  fields = {
    up = false,
    open = { type = "image", default = "chest_open.png" },
    shut = { type = "image", default = "chest_shut.png" },
  },
}

processor "move_lids" {
  after = "work",
  query = { "lid", "sprite" },
  each = function(e)
    local lid, up = e.lid, inventory.opener(e) ~= nil
    if up ~= lid.up then
      lid.up, e.sprite.image = up, up and lid.open or lid.shut
      sound.play(up and "lid_up" or "lid_down", e)
    end
  end,
}
