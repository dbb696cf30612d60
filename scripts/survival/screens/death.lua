local widgets = require "core:widgets"

screen "death" {
  pauses = true,
  draw = function()
    local run, w, h = world.root.run, draw.size()
    draw.rect(0, 0, w, h, "#2a0812b0")
    local title = ("You survived %d %s"):format(run.days, run.days == 1 and "day" or "days")
    widgets.label(w // 2, h // 2 - 104, title, { align = "center", scale = 2 })
    local cause = run.cause:gsub("^%l", string.upper)
    local menu = widgets.menu(cause, 2, math.max(176, (draw.text_size(cause))))
    if menu:button("Begin again") then
      ui.command("new_run")
      ui.close("death")
    end
    if menu:button("Leave") then
      ui.quit()
    end
  end,
}
