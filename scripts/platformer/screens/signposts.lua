local widgets = require "core:widgets"

local PADDING, ABOVE = 8, 2.6

component "signpost" {
  doc = "Shows some text while the player is near.",
  fields = {
    text = { type = "string", doc = "A few short lines." },
    range = { type = "number", default = 2.5, min = 0, unit = "tiles", doc = "How near." },
  },
}

---@param sign Entity
local function show(sign)
  local w, h = draw.text_size(sign.signpost.text)
  local x, y = draw.to_screen(sign.position.x + 0.5, sign.position.y + ABOVE)
  local reach = w // 2 + 2 * PADDING
  x, y = math.max(reach, math.min(draw.size() - reach, x // 1)), math.max(y // 1 - h, 3 * PADDING)
  widgets.panel(x - w // 2 - PADDING, y - PADDING + 2, w + 2 * PADDING, h + 2 * PADDING - 4)
  draw.text(x, y, sign.signpost.text, { color = widgets.colors.text, align = "center" })
end

hud "signposts" {
  before = "status",
  draw = function()
    local player = world.query("lives")[1]
    if not player or world.root.match.phase ~= "playing" then
      return
    end
    for _, sign in ipairs(world.query("signpost")) do
      local dx, dy = player.position.x - sign.position.x, player.position.y - sign.position.y
      if math.max(math.abs(dx), math.abs(dy)) < sign.signpost.range then
        show(sign)
      end
    end
  end,
}
