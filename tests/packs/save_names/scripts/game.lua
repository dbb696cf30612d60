-- A game whose one screen makes and deletes saves with awkward names.

game "save_names" { world = "one" }

local NAMES = { "CON", "nul", "com1 ", "Anna", "anna", "ANNA", "Éric", "éric", "a:b\\c?." }

screen "saves" {
  draw = function()
    ui.saves() -- the list is kept only once a screen has asked for it
    for i, name in ipairs(NAMES) do
      if ui.widget("New " .. name, 0, 10 * i, 50, 10) then
        ui.new_save(name)
      elseif ui.widget("Delete " .. name, 50, 10 * i, 50, 10) then
        ui.delete_save(name)
      end
    end
  end,
}
