local function click(t, ...)
  for _, label in ipairs({ ... }) do
    t:click(label)
    t:step(1)
  end
end

---Opens the guide on one of them, and gives its entry.
local function study(t, species)
  t:step(1)
  local found
  for _, e in ipairs(world.query("organism")) do
    found = found or e.organism.species == species and e
  end
  for _, e in ipairs(world.query("organism")) do
    if e ~= found then
      world.destroy(e)
    end
  end
  for _ = 1, 31 do
    t:aim(found.position.x + found.size.w / 2, found.position.y + found.size.h / 2)
    t:step(1)
  end
  t:reload()
  t:press("guide")
  t:step(1)
  for _, entry in ipairs(world.query("sighting")) do
    if entry.sighting.id == found.organism.id then
      return entry.sighting, found
    end
  end
end

scenario "the guide shows an animated species with many genes and races" {
  seed = 1,
  run = function(t)
    t:equal(study(t, "moth").looks.animation, "flutter")
    click(t, "Next genes", "Next genes", "Debt")
    click(t, "Races", "Race 32")
  end,
}

scenario "the guide keeps a mod's figure" {
  seed = 1,
  run = function(t)
    local entry, e = study(t, "stilt")
    t:equal(entry.looks.parts, e.figure.parts)
    click(t, "Jump", "Races", "Met", "Notes")
  end,
}

scenario "the guide shows a species with no looks of its own" {
  seed = 1,
  run = function(t)
    t:equal(study(t, "lichen").species, "lichen")
    click(t, "Speed", "Races", "Lichen")
  end,
}
