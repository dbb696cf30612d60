local widgets = require "core:widgets"

local MARGIN, ICON, MOST_HEARTS = 8, 15, 10

hud "status" {
  doc = "The player's lives and keys.",
  draw = function()
    local player = world.query("lives")[1]
    if not player then
      return
    end
    local lives = player.lives.count
    local hearts = lives > MOST_HEARTS and 1 or math.max(lives, 3)
    for i = 1, hearts do
      draw.image(MARGIN + (i - 1) * ICON, MARGIN, i <= lives and "heart.png" or "heart_empty.png")
    end
    local x = MARGIN + hearts * ICON
    if lives > MOST_HEARTS then
      widgets.label(x + 2, MARGIN - 1, lives)
      x = x + draw.text_size(tostring(lives))
    end
    if player.keyring then
      draw.image(x + 10, MARGIN, "key_icon.png")
      widgets.label(x + 28, MARGIN - 1, player.keyring.count)
    end
  end,
}
