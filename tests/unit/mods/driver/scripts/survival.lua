if not packs.survival then
  return
end

local inventory = require "survival:inventory"

local PLACES = { 0, 700, -1500 }

local function any(list)
  return list[math.random(#list)]
end

local function put_up(name, player)
  local x = math.floor(player.position.x) + math.random(-6, 6)
  return world.spawn(name, x, world.skyline(x))
end

local function treasure()
  return any({ "iron", packs.cobalt and "cobalt" or "coal", packs.beehive and "honey" or "stick" })
end

local DEEDS = {
  function(player)
    local x = any(PLACES)
    player.position = { x = x + 0.15, y = world.skyline(x) }
  end,
  function(player)
    put_up("cairn", player)
    if packs.mimic then
      inventory.add(put_up("mimic", player), treasure(), math.random(30))
    end
    if packs.beehive then
      inventory.add(put_up("beehive", player), "fruit", 9)
    end
    local furnace = put_up("furnace", player)
    inventory.put(furnace, 1, packs.cobalt and "cobalt" or "iron", 9)
    inventory.put(furnace, 2, "coal", 2)
  end,
  function(player)
    local x, y = math.floor(player.position.x), math.floor(player.position.y)
    inventory.add(player, packs.cobalt and "cobalt_pick" or "iron_pick", 1)
    inventory.drop(treasure(), 2, x + 4, y + 2)
    world.set_tile(x + 1, y - 1, packs.cobalt and "cobalt" or "iron")
    world.set_tile(x, math.random(5, 40), nil)
  end,
  function(player)
    if packs.boomerang then
      local chosen = player.inventory.chosen
      inventory.take(player, chosen, math.maxinteger)
      inventory.put(player, chosen, "boomerang")
      defs.item.boomerang.on_release(player, 1)
    end
  end,
}

command "act" {
  run = function()
    any(DEEDS)(world.find("player")[1])
  end,
}
