-- A survival game in small. Every 30 ticks the rover leaves a chest, a falling slab and a flood,
-- and then leaps so far that all of it is shelved.

local STOPS = { 0, 5000, -1000000000, 2000 }

tile "sand" { solid = true, weight = 10, tension = 5 }
liquid "brine" {}
terrain "hills" { height = 80, surface = "30 + 10 * noise('hills', x / 30)", rock = "stone" }

component "pack" { fields = { slots = { type = "table" }, roaming = false } }
component "falling" { fields = { tile = { type = "tile" } } }
assemblage "rover" { anchor = { radius = 50 }, pack = { slots = { { item = "gem", count = 12 } } } }
assemblage "chest" { pack = {} }
assemblage "block" { falling = {}, velocity = {}, gravity = {}, body = {}, size = {} }

patch.game "formats" {
  on_collapse = function(x, y, tile)
    world.spawn("block", x, y, { falling = { tile = tile } })
  end,
}

processor "settle" {
  query = { "falling", "body" },
  each = function(e)
    if e.body.on_ground then
      world.set_tile(math.floor(e.position.x), math.floor(e.position.y + 0.5), e.falling.tile)
      world.destroy(e)
    end
  end,
}

---@param x integer
local function make_camp(x)
  world.spawn("chest", x, 60, { pack = { slots = { { item = "gem", count = 3 } } } })
  for column = x - 3, x + 3 do
    world.set_tile(column, 44, "sand")
    world.set_liquid(column, 70, "brine")
  end
  world.set_tile(x, 75, "moss", "back")
end

processor "roam" {
  query = { "anchor", "pack" },
  each = function(e)
    local tick, chest = world.tick(), world.find("chest")[1]
    if e.pack.roaming and tick % 30 == 2 then
      print(chest and ("woke with %d gems"):format(chest.pack.slots[1].count) or "a new camp")
      make_camp(math.floor(e.position.x))
    elseif e.pack.roaming and tick % 30 == 0 then
      e.position.x = STOPS[tick // 30 % #STOPS + 1]
    end
  end,
}

command "roam" {
  run = function()
    world.find("rover")[1].pack.roaming = true
  end,
}

command "verify_roaming" {
  run = function()
    local rover = world.find("rover")[1]
    assert(world.tick() == 95 and rover.position.x == 2000 and rover.pack.slots[1].count == 12)
    assert(world.count("chest") == 1 and world.count("block") == 7)
    for _, x in ipairs(STOPS) do
      local brine = 0
      for column = x - 40, x + 40 do
        for y = 0, 79 do
          brine = brine + select(2, world.liquid(column, y))
        end
      end
      assert(world.tile(x, 75, "back") == "moss" and world.tile(x, 0) == "stone")
      assert(brine == 7 * 64)
    end
    print("verified")
  end,
}
