-- The HUD: lives and badges.

local badges = require "badges"
local widgets = require "core:widgets"

local MARGIN, ICON, MOST_HEARTS, GAP = 8, 15, 10, 10

hud "status" {
  doc = "The player's lives and badges.",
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
    for _, badge in ipairs(badges.of(player)) do
      x = x + GAP
      if badge.image then
        draw.image(x, MARGIN, badge.image)
        x = x + draw.image_size(badge.image)
      end
      if badge.text ~= "" then
        widgets.label(x + 4, MARGIN - 1, badge.text)
        x = x + 4 + draw.text_size(badge.text)
      end
    end
  end,
}
