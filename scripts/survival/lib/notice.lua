local widgets = require "core:widgets"

local LINE = 16

---Says, along the bottom of the screen, why a save could not be made, opened or deleted.
return function()
  local _, problem = ui.save_status()
  if not problem then
    return
  end
  local w, h = draw.size()
  local letters, lines = (w - 16) // draw.text_size("m"), {}
  local rest = problem
  while rest ~= "" do
    local cut = utf8.len(rest) and utf8.offset(rest, letters + 1) or letters + 1
    lines[#lines + 1], rest = rest:sub(1, cut - 1), rest:sub(cut)
  end
  draw.rect(0, h - #lines * LINE - 6, w, #lines * LINE + 6, "#7a1f2bf0")
  widgets.label(w // 2, h - #lines * LINE - 3, table.concat(lines, "\n"), { align = "center" })
end
