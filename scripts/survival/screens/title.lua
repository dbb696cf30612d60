-- The title screen.

local save_error = require "save_error"
local widgets = require "core:widgets"

local WIDTH, GAP = 336, 4

local LOWER_ROW = { tr.mark("Help"), tr.mark("Settings"), tr.mark("About"), tr.mark("Quit") }
local SCREENS = {
  ["New game"] = "new_game",
  Load = "load_game",
  Help = "help",
  Settings = "core_settings",
  About = "about",
}

---Buttons side by side.
---@param y number
---@param labels string[]
---@return string? pressed
local function row(y, labels)
  local left, w, pressed = (draw.size() - WIDTH) // 2, (WIDTH + GAP) // #labels, nil
  for i, label in ipairs(labels) do
    pressed = widgets.button(left + (i - 1) * w, y, w - GAP, tr(label)) and label or pressed
  end
  return pressed
end

music "title" { file = "title.ogg" }

screen "title" {
  music = "title",
  pauses = true,
  hides_hud = true,
  closable = false,
  draw = function()
    local w, h = draw.size()
    local latest, given = ui.saves()[1], ui.save_status()
    draw.image((w - draw.image_size("logo.png")) // 2, h // 2 - 116, "logo.png")

    -- A save that was named on the command line is open already.
    local first = given and tr.mark("Play") or latest and tr.mark("Continue")
    local new, load_game = tr.mark("New game"), tr.mark("Load")
    local upper = row(h // 2 + 44, first and { first, new, load_game } or { new, load_game })
    local pressed = row(h // 2 + 72, LOWER_ROW) or upper
    if pressed == "Play" then
      ui.close("title")
    elseif pressed == "Continue" then
      ui.open_save(latest.name)
    elseif pressed == "Quit" then
      ui.quit()
    elseif pressed then
      ui.open(SCREENS[pressed])
    end
    save_error()
  end,
}
