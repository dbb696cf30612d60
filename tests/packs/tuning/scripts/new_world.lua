local widgets = require "core:widgets"

screen "new_world" {
  draw = function()
    local menu = widgets.menu("New world", 2)
    for _, name in ipairs({ "First", "Second" }) do
      if menu:button(name) then
        ui.new_save(name)
      end
    end
  end,
}
