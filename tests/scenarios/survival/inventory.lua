local inventory = require "survival:inventory"
local realms = require "survival:realms"

local function room(name, run, seed)
  scenario(name)({
    game = "survival",
    seed = seed,
    legend = { ["="] = { tile = "bedrock" }, ["@"] = { spawn = "player" } },
    map = "...........\n...........\n...........\n.....@.....\n===========",
    run = function(t)
      run(t, world.find("player")[1])
    end,
  })
end

local function slot(e, i)
  local item, count = inventory.at(e, i)
  return item and item .. " " .. count or ""
end

room("the player starts with bare hands", function(t, player)
  t:equal(player.inventory.slots, {})
  t:equal({ inventory.tool_slot(player), inventory.clothing_slot(player) }, { 41, 42 })
end)

room("a stack is split, merged up to its limit, and swapped", function(t, player)
  t:command("give dirt 150")
  t:command("give stone 5")
  t:command("move_stack 1 20 60")
  t:equal({ slot(player, 1), slot(player, 20) }, { "dirt 39", "dirt 60" })
  t:command("move_stack 2 20")
  t:equal({ slot(player, 2), slot(player, 20) }, { "dirt 12", "dirt 99" })
  t:command("move_stack 3 20 2")
  t:equal(slot(player, 3), "stone 5", "part of a stack cannot swap")
  t:command("move_stack 3 20")
  t:equal({ slot(player, 3), slot(player, 20) }, { "dirt 99", "stone 5" })
  t:command("shift_stack 20")
  t:command("shift_stack 1")
  t:equal({ slot(player, 1), slot(player, 4), slot(player, 11) }, { "", "stone 5", "dirt 39" })
end)

room("the worn slots take only tools and clothing", function(t, player)
  for _, item in ipairs({ "dirt", "sword", "armour", "winter_clothes" }) do
    t:command("give " .. item)
  end
  for _, line in ipairs({ "1 41", "1 42", "2 42", "3 41", "2 43" }) do
    t:command("move_stack " .. line)
  end
  t:equal({ slot(player, 41), slot(player, 42), slot(player, 43) }, { "", "", "" })
  t:command("shift_stack 2")
  t:command("shift_stack 3")
  t:command("move_stack 41 1")
  t:equal({ slot(player, 41), slot(player, 42) }, { "sword 1", "armour 1" })
  t:press("slot_4")
  t:press("use_item")
  t:equal({ slot(player, 4), slot(player, 42) }, { "armour 1", "winter_clothes 1" })
  t:command("shift_stack 41")
  t:equal({ slot(player, 41), slot(player, 2) }, { "", "sword 1" })
end)

room("what the player drops stays on the ground until it is asked for", function(t, player)
  t:command("give dirt 10")
  t:command("drop_stack 1 4")
  t:wait(1)
  t:hold("right", 0.5)
  t:equal({ world.count("dropped_item"), slot(player, 1) }, { 1, "dirt 6" })
  t:press("pick_up")
  t:equal({ world.count("dropped_item"), slot(player, 1) }, { 0, "dirt 10" })
end)

room("the commands reach an opened inventory by negative numbers", function(t, player)
  local chest = world.spawn("table", 1, 1, { inventory = { size = 2 } })
  t:command("give dirt 250")
  t:command("move_stack 1 -1")
  t:equal(slot(chest, 1), "", "it is not open")
  player.inventory.opened = chest
  t:command("move_stack 1 -2 9")
  t:command("shift_stack 2")
  t:equal({ slot(chest, 1), slot(chest, 2), slot(player, 2) }, { "dirt 9", "dirt 99", "" })
  t:command("shift_stack -1")
  t:equal({ slot(chest, 1), slot(player, 1) }, { "", "dirt 99" })
end)

room("crafting needs room for what it makes, and smelting a fire", function(t, player)
  t:command("give log 2")
  t:command("give iron 2")
  t:command("give coal 5")
  t:command("give dirt 9999")
  t:ok(not inventory.can_craft(player, "planks"))
  t:command("craft iron_bar")
  t:equal(slot(player, 2), "iron 2")
  world.spawn("campfire", 3, 1)
  t:command("craft iron_bar")
  t:equal({ slot(player, 2), slot(player, 3) }, { "iron_bar 1", "coal 4" })
end)

local STOCK = { "log", "planks", "stick", "coal", "iron", "dirt", "sword", "armour", "wood_pick" }
local RECIPES =
  { "planks", "stick", "torch", "hammer", "ladder", "iron_bar", "charcoal", "nothing" }

local function census()
  local counts = {}
  for _, e in ipairs(world.query("inventory")) do
    for _, held in ipairs(e.inventory.slots) do
      if held.item then
        counts[held.item] = (counts[held.item] or 0) + held.count
      end
    end
  end
  for _, e in ipairs(world.query("pickup")) do
    counts[e.pickup.item] = (counts[e.pickup.item] or 0) + e.pickup.count
  end
  return counts
end

local function any(list)
  return list[math.random(#list)]
end

local function any_slot()
  local odd = { 0, 41, 41, 42, 42, 43, 1.5, "x", -1, -2, -3, -4, -5, 1e30, math.mininteger }
  return math.random(3) == 1 and any(odd) or math.random(40)
end

local function any_count()
  return any({ "", "", "", 1, 2, math.random(120), 0, -3, 0.5, "many" })
end

local function fill(player, share)
  local slots = {}
  for i = 1, 40 do
    local item = any(STOCK)
    local stack = defs.item[item].stack
    slots[i] = math.random() < share
        and { item = item, count = any({ 1, stack, math.random(stack) }) }
      or {}
  end
  slots[3], slots[17] = { item = "lost_mod_gem", count = 7 }, { item = "lost_mod_gem", count = 500 }
  slots[41] = { item = "lost_mod_axe", count = 1 }
  player.inventory.slots = slots
end

for seed, share in ipairs({ 0.3, 0.8, 1, 1 }) do
  local name = "no run of moves, crafts, drops and pick-ups makes or loses an item (%d)"
  room(name:format(seed), function(t, player)
    fill(player, share)
    player.inventory.opened = world.spawn("campfire", 3, 1, { inventory = { size = 4 } })
    local expected, crafts, drops = census(), 0, 0
    for step = 1, 600 do
      local choice, name_of = math.random(10), any(RECIPES)
      local recipe = defs.recipe[name_of]
      if choice <= 4 then
        t:command(("move_stack %s %s %s"):format(any_slot(), any_slot(), any_count()))
      elseif choice <= 6 then
        t:command("shift_stack " .. any_slot())
      elseif choice == 7 then
        t:command(("drop_stack %s %s"):format(any_slot(), any_count()))
        drops = math.max(drops, world.count("dropped_item"))
      elseif choice == 8 then
        t:press("pick_up")
      else
        if recipe and inventory.can_craft(player, name_of) then
          crafts = crafts + 1
          for sign, counts in pairs({ [-1] = recipe.needs, [1] = recipe.makes }) do
            for item, count in pairs(counts) do
              count = (expected[item] or 0) + sign * count
              expected[item] = count ~= 0 and count or nil
            end
          end
        end
        t:command("craft " .. name_of)
      end
      if step % 200 == 0 then
        t:reload()
      end
      t:equal(census(), expected, "after step " .. step)
      for i, held in ipairs(player.inventory.slots) do
        local item = defs.item[held.item or ""]
        assert(not item or held.count >= 1 and held.count <= item.stack, "a stack is within limits")
        assert(not item or inventory.fits(player, i, held.item), "a worn slot holds its own sort")
      end
    end
    t:ok(crafts > 5 and drops > 0, "it crafted and dropped things")
  end, seed)
end

---The tiles that the land is generated with.
local function natural_tiles()
  local tiles = { defs.terrain.land.rock, defs.liquid.water.freezes_to }
  for _, biome in pairs(defs.biome) do
    tiles[#tiles + 1] = biome.ground
    tiles[#tiles + 1] = biome.soil
    tiles[#tiles + 1] = biome.rock
    for _, plant in ipairs(biome.plants) do
      tiles[#tiles + 1] = plant.tile
    end
  end
  for _, ore in pairs(defs.ore) do
    tiles[#tiles + 1] = ore.tile
  end
  for _, reaction in pairs(defs.reaction) do
    tiles[#tiles + 1] = reaction.tile
  end
  return tiles
end

local function add_loot(found, name)
  for item in pairs(defs.loot[name].items) do
    found[item] = true
  end
  for other in pairs(defs.loot[name].tables) do
    add_loot(found, other)
  end
end

---What plants bear, and what animals keep or leave.
local function found_in_the_wild(t)
  local found = {}
  for _, name in ipairs({ "fish", "bird", "crawler" }) do
    local genes = name == "crawler" and { glow = 100 } or nil
    local e = world.spawn(name, 0, 3, { organism = { age = 9, genes = genes } })
    t:step()
    defs.species[name].on_death(e, "harm")
  end
  for _, e in ipairs(world.query("pickup")) do
    found[e.pickup.item] = true
  end
  for item in pairs(defs.assemblage.birds_nest.harvestable.drops) do
    found[item] = true
  end
  for leaf_type = 1, 3 do
    world.spawn(
      "tree",
      3 * leaf_type,
      1,
      { organism = { age = 9, genes = { leaf_type = leaf_type } } }
    )
  end
  world.spawn("bush", 12, 1)
  t:step(1)
  for _, plant in ipairs(world.query("fruiting")) do
    found[plant.fruiting.item], found[plant.fruiting.fine] = true, true
    for item, count in pairs(plant.harvestable.drops) do
      found[item] = found[item] or count > 0
    end
  end
  found[defs.assemblage[defs.species.animal.remains].pickup.item] = true
  found[defs.assemblage.nectar_store.larder.item], found.delver_queen = true, true
  return found
end

---Opens each piece of each structure, and adds its tiles and its treasure.
---@return table<string, boolean> altars by realm
local function search_structures(t, found, tiles)
  local altars = {}
  for _, structure in pairs(defs.structure) do
    local pieces = { structure.start, table.unpack(structure.pieces) }
    pieces[#pieces + 1] = structure.last
    for _, piece in ipairs(pieces) do
      world.load(piece)
      t:step()
      local left, bottom, width, height = world.bounds()
      for cell = 0, width * height - 1 do
        for _, layer in ipairs({ "front", "back" }) do
          tiles[#tiles + 1] = world.tile(left + cell % width, bottom + cell // width, layer)
        end
      end
      for _, e in ipairs(world.query("treasure")) do
        add_loot(found, e.treasure.loot)
      end
      for _, e in ipairs(world.query("altar")) do
        altars[e.altar.beast] = true
      end
    end
  end
  return altars
end

---Adds what the tiles give to the best pick in hand.
local function dig(have, tiles)
  local digs = 1
  for name, item in pairs(defs.item) do
    digs = math.max(digs, have[name] and item.digs or 0)
  end
  for _, name in ipairs(tiles) do
    local tile = defs.tile[name]
    if tile.hardness > 0 and tile.needs_digs <= digs then
      have[tile.drops or ""], have.fossil = true, have.fossil or name == "fossil"
    end
    if tile.crop then
      add_loot(have, defs.crop[tile.crop].harvest)
    end
  end
end

room("every item can be reached from bare hands", function(t)
  local have, tiles, stations = found_in_the_wild(t), natural_tiles(), {}
  local altars = search_structures(t, have, tiles)
  for _ = 1, 10 do
    dig(have, tiles)
    for _, recipe in pairs(defs.recipe) do
      local possible = not recipe.near or stations[recipe.near]
      for item in pairs(recipe.needs) do
        possible = possible and have[item]
      end
      for item in pairs(possible and recipe.makes or {}) do
        have[item] = true
        local made = defs.item[item]
        for component in
          pairs(
            made.spawns and (made.by_hand or have.hammer) and defs.assemblage[made.spawns] or {}
          )
        do
          stations[component] = true
        end
      end
    end
    have.wool, have.milk = have.wool or have.shears, have.bucket
    for name in pairs(altars) do
      local realm = realms[name]
      have[realm.heart], have[realm.trophy] = have[realm.offering], have[realm.offering]
    end
  end
  have.water_bucket = have.bucket
  local missing = {}
  for name in pairs(defs.item) do
    missing[#missing + 1] = not have[name] and name or nil
  end
  t:equal(missing, {}, "out of reach")
end)

room("every ore goes into something that can be used", function(t)
  local function is_useful(name, depth)
    local item = defs.item[name]
    local useful = item.worn ~= "none" or item.spawns or item.on_use
    for _, recipe in pairs(depth > 0 and defs.recipe or {}) do
      for made in pairs(recipe.needs[name] and recipe.makes or {}) do
        useful = useful or is_useful(made, depth - 1)
      end
    end
    return useful
  end
  for name, ore in pairs(defs.ore) do
    t:ok(is_useful(defs.tile[ore.tile].drops, 2), name .. " has no use")
  end
  t:ok(not is_useful("snow", 2))
end)
