-- Shows errors from the save system.

local parts = require "hud"
local widgets = require "core:widgets"

local LINE = 16

---Says, along the bottom of the screen, why a save could not be made, opened or deleted.
return function()
  local _, problem = ui.save_status()
  if not problem then
    return
  end

  -- The save's folder would crowd out the reason.
  local text, w, h = problem:match("([^/]*%.save: .*)"), draw.size()
  text = text or problem:find(": ") and problem or parts.capital(problem)
  local lines = parts.wrap(text, (w - 24) // 8)
  local top = h - #lines * LINE - 8
  parts.plate(4, top - 1, w - 8, #lines * LINE + 6, parts.BAD)
  parts.plate(5, top, w - 10, #lines * LINE + 4, "#5c1a2b")
  draw.text(
    w // 2,
    top + 2,
    table.concat(lines, "\n"),
    { align = "center", color = widgets.colors.text }
  )
end
