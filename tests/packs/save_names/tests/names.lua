-- Windows could hold none of these under their plain names, or not together.

local function choose(t, label)
  ui.open("saves")
  t:step()
  t:click(label)
  t:step()
end

local function names()
  local found = {}
  for i, save in ipairs(ui.saves()) do
    found[i] = save.name
  end
  table.sort(found)
  return found
end

scenario "a save may have the name of a device, or any punctuation" {
  world = "one",
  run = function(t)
    for _, name in ipairs({ "CON", "nul", "com1 ", "a:b\\c?." }) do
      choose(t, "New " .. name)
    end
    choose(t, "Delete nul")
    t:equal(names(), { "CON", "a:b\\c?.", "com1" })
  end,
}

scenario "names that differ only in case are different saves" {
  world = "one",
  run = function(t)
    for _, name in ipairs({ "Anna", "anna", "ANNA", "Éric", "éric" }) do
      choose(t, "New " .. name)
    end
    choose(t, "Delete Anna")
    t:equal(names(), { "ANNA", "anna", "Éric", "éric" })
    choose(t, "New anna")
    t:equal(#names(), 4, "the very same name is refused")
  end,
}
