-- Fossils show the races that have really died out, and the guide has pages for the small wildlife.

local inventory = require "inventory"

local function quarry(name, run)
  scenario(name) {
    legend = {
      ["#"] = { tile = "bedrock" },
      F = { tile = "fossil" },
      ["@"] = { spawn = "player" },
    },
    map = [[
      ....................
      ....................
      ..FFF.@.............
      ####################
    ]],
    run = function(t)
      local player = world.find("player")[1]
      inventory.add(player, "diamond_pick", 1)
      run(t, player)
    end,
  }
end

local function dig(t, x)
  t:aim(x + 0.5, 1.5)
  t:hold("use_front", 0.4)
  t:step()
  t:equal(world.tile(x, 1), nil)
end

local function die_out(t, species, race)
  local e = world.spawn(species, 15, 1, { organism = { race = race, generation = 9 } })
  t:step()
  local genes = e.organism.genes
  world.destroy(e)
  t:step()
  return genes
end

quarry("where no race has died out, a fossil is only stone", function(t, player)
  dig(t, 4)
  t:equal({ inventory.count(player, "fossil"), inventory.count(player, "stone") }, { 0, 1 })
  t:ok(player.advice.text:find("No race has died out"))
  t:press("guide")
  t:click("Fossils")
  t:step()
end)

quarry("each fossil is of another race that died out, until there are no more", function(t, player)
  local genes = { animal = die_out(t, "animal", 3), bird = die_out(t, "bird", 2) }
  for x = 4, 2, -1 do
    dig(t, x)
  end
  t:reload()
  local found = player.palaeontologist.found
  t:equal({ inventory.count(player, "fossil"), #found }, { 3, 2 })
  t:ok(found[1].species ~= found[2].species)
  for _, line in ipairs(found) do
    t:equal({ line.genes, line.generations }, { genes[line.species], 9 })
  end
end)

quarry(
  "using a fossil shows the collection, whose bones differ with their genes",
  function(t, player)
    local Bones, shapes = require "bones", {}
    for _, species in ipairs({ "animal", "prowler", "fish", "bird", "crawler" }) do
      for race = 1, 2 do
        local bones, outline = Bones.new(), {}
        defs.species[species].skeleton(
          die_out(t, species, species == "prowler" and 1 or race),
          bones
        )
        for i, part in ipairs(bones:parts()) do
          outline[i] = part.x .. "," .. part.y
        end
        t:ok(#outline > 60 and not shapes[table.concat(outline)], species)
        shapes[table.concat(outline)] = true
      end
    end
    for _ = 1, 6 do
      world.set_tile(4, 1, "fossil")
      dig(t, 4)
    end
    for slot = 1, 3 do
      player.inventory.chosen = inventory.at(player, slot) == "fossil" and slot
        or player.inventory.chosen
    end
    t:press("use_item")
    t:step()
    t:click("Fossil 3")
    t:click("Next fossil")
    t:click("Next fossil")
    t:click("Fossil 6")
    t:click("Close")
    t:step()
    t:ok(not ui.is_open("fossils"))
  end
)

for _, species in ipairs({ "fish", "bird", "crawler" }) do
  quarry("the guide has every page for a " .. species, function(t)
    world.spawn(species, 17, 1)
    local e = world.spawn(species, 12, 1)
    t:wait(0.6)
    t:aim(e.position.x + 0.3, e.position.y + 0.3)
    t:press("guide")
    for _, page in ipairs({ "Uses", "Family", "Young", "Trends", "Races", "Met", "Notes" }) do
      t:click(page)
    end
    t:click("Next one")
    t:ok(require("sightings").figure(require("sightings").of(e))[1].image:find(species))
  end)
end
