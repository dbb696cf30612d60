local score = require "score"
local widgets = require "core:widgets"

local colors = widgets.colors
local WIDTH, HEIGHT = 248, 100

local BANNERS = {
  cleared = { title = "Cleared!", color = "#b9e26a", prompt = "Space or click to go on" },
  won = { title = "You win!", color = colors.accent, prompt = "Space or click to replay" },
  lost = { title = "Game over", color = "#ff8669", prompt = "Space or click to retry" },
}

hud "banner" {
  draw = function()
    local state, left, bottom, w, h = world.root.round, world.bounds()
    local x, y = draw.to_screen(left + w / 2, bottom + h / 2)
    local banner = BANNERS[state.phase]
    x, y = x // 1, y // 1
    local faint = { color = colors.faint, align = "center" }
    if state.phase == "serving" then
      widgets.label(x, y + 32, state.title, { color = colors.accent, align = "center" })
      widgets.label(x, y + 52, "Space or click to serve", faint)
    elseif banner then
      widgets.panel(x - WIDTH // 2, y - HEIGHT // 2, WIDTH, HEIGHT)
      widgets.label(x, y - 40, banner.title, { color = banner.color, align = "center", scale = 2 })
      local points = world.root.tally.score
      local is_best = state.phase ~= "cleared" and points > 0 and points == score.best()
      draw.text(
        x,
        y - 2,
        points .. (is_best and " points: your best!" or " points"),
        { align = "center" }
      )
      draw.text(x, y + 22, banner.prompt, faint)
    end
  end,
}
