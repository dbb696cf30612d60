local score = require "score"
local widgets = require "core:widgets"

local MENU_WIDTH = 128

---@param w integer
---@param h integer
local function draw_oven(w, h)
  local back_w, back_h = draw.image_size("back.png")
  draw.rect(0, 0, w, h, widgets.colors.ink)
  for x = 0, w, back_w do
    draw.image(x, h - back_h, "back.png")
  end
  for x = 0, w, 16 do
    draw.image(x, h - 20, "fire.png", { frames = 8, frame = math.floor(ui.time() * 10) + 1 })
  end
end

screen "title" {
  pauses = true,
  hides_hud = true,
  closable = false,
  draw = function()
    local w, h = draw.size()
    local top = h // 2 - 108
    draw_oven(w, h)
    draw.image((w - draw.image_size("logo.png")) // 2, top, "logo.png")
    widgets.label(w // 2, top + 74, "Keep the ball out of the fire.", { align = "center" })

    local menu = widgets.column((w - MENU_WIDTH) // 2, top + 104, MENU_WIDTH)
    if menu:button("Play") then
      ui.command("new_game")
      ui.close("title")
    end
    if menu:button("Settings") then
      ui.open("core_settings")
    end
    if menu:button("Quit") then
      ui.quit()
    end

    local best = score.best()
    local line = best > 0 and "Best: " .. best or "Move with the mouse or the arrows."
    widgets.label(w // 2, top + 196, line, { align = "center", color = widgets.colors.faint })
  end,
}
