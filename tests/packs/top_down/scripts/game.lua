-- A game that has no use for the platformer's actions, and has menus for its saves.

game "top_down" { gravity = 0, title_screen = "title", root = { score = {} } }
component "score" { fields = { points = 0 } }

patch.action "jump" { enabled = false }
patch.action "left" { enabled = false }
patch.action "right" { enabled = false }

screen "title" {
  pauses = true,
  draw = function()
    if ui.widget("New", 0, 0, 50, 20) then
      ui.new_save("slot")
    end
    for i, save in ipairs(ui.saves()) do
      if ui.widget("Open " .. save.name, 0, 20 * i, 50, 20) then
        ui.open_save(save.name)
      end
    end
  end,
}

screen "pause_menu" {
  draw = function()
    if ui.widget("Leave", 0, 0, 50, 20) then
      ui.leave()
    end
  end,
}
