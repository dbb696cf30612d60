local widgets = require "core:widgets"

component "caption" { doc = "Words that float in the world.", fields = { text = "" } }

assemblage "caption" { caption = {}, velocity = { y = 1.5 }, lifetime = { seconds = 0.6 } }

hud "captions" {
  before = "banner",
  draw = function()
    for _, e in ipairs(world.query("caption")) do
      local x, y = draw.to_screen(e.position.x, e.position.y)
      widgets.label(x // 1, y // 1, e.caption.text, { align = "center" })
    end
  end,
}
