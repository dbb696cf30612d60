-- Signposts, whose text appears when the player is near.

local widgets = require "core:widgets"

local TOP, PADDING, ICON = 28, 8, 22

-- The ball passes a sign in half a second, which is too soon to have read it.
local LINGER_SECONDS = 2

local last = { text = "", ends = 0 }

component "signpost" {
  doc = "Shows some text when the player comes near.",
  fields = {
    text = { type = "string", translated = true, doc = "A few short lines." },
    range = { type = "number", default = 2.5, min = 0, unit = "tiles", doc = "How near." },
  },
}

---Draws the text at the top of the screen, where it stays still and hides nothing nearby.
---@param text string
local function show(text)
  local w, h = draw.text_size(text)
  local x = (draw.size() - w - ICON) // 2
  widgets.panel(x - PADDING, TOP, ICON + w + 2 * PADDING, h + 12)
  draw.image(x, TOP + h // 2 - 3, "sign.png")
  draw.text(x + ICON, TOP + 6, text, widgets.colors.text)
end

hud "signposts" {
  before = "status",
  draw = function()
    local player, camera = world.query("lives")[1], world.query("chase")[1]
    if not player or world.root.match.phase ~= "playing" or camera and camera.chase.cut > 0 then
      last.ends = 0
      return
    end
    for _, sign in ipairs(world.query("signpost")) do
      local dx, dy = player.position.x - sign.position.x, player.position.y - sign.position.y
      if math.max(math.abs(dx), math.abs(dy)) < sign.signpost.range then
        last.text, last.ends = sign.signpost.text, ui.time() + LINGER_SECONDS
      end
    end
    if ui.time() < last.ends then
      show(tr(last.text))
    end
  end,
}
