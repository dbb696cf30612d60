local notice = require "notice"
local widgets = require "core:widgets"

local WIDTH, GAP = 200, 4

---@param menu Column
---@param left string
---@param right string
---@return boolean left_clicked
---@return boolean right_clicked
local function pair(menu, left, right)
  local x, y, w = menu:next()
  local half = (w - GAP) // 2
  return widgets.button(x, y, half, left), widgets.button(x + half + GAP, y, half, right)
end

screen "title" {
  pauses = true,
  hides_hud = true,
  closable = false,
  draw = function()
    local w, h = draw.size()
    local logo_w, logo_h = draw.image_size("logo.png")
    local top, latest, given = (h - 230) // 2, ui.saves()[1], ui.save_status()
    draw.image((w - logo_w) // 2, top, "logo.png")

    -- A save that was named on the command line is open already.
    local menu = widgets.column((w - WIDTH) // 2, top + logo_h + 14, WIDTH)
    if given and menu:button("Play") then
      ui.close("title")
    elseif not given and latest and menu:button("Continue") then
      ui.open_save(latest.name)
    end
    local new, load = menu:button("New game"), menu:button("Load")
    local help, settings = pair(menu, "Help", "Settings")
    local about, exit = pair(menu, "About", "Exit")
    local chosen = new and "new_game"
      or load and "load_game"
      or help and "help"
      or settings and "core_settings"
      or about and "about"
    if chosen then
      ui.open(chosen)
    elseif exit then
      ui.quit()
    end
    notice()
  end,
}
