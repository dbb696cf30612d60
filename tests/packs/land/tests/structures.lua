local function huts(left, right)
  local found = {}
  for _, site in ipairs(world.structures(left, right)) do
    found[#found + 1] = site.name == "hut" and site or nil
  end
  return found
end

local function coffers(site)
  return world.overlapping(site.left, site.bottom, site.width, site.height, "coffer")
end

scenario "a structure's entities appear once, in their places, with their links" {
  terrain = "downs",
  run = function(t)
    local walker, ways = world.spawn("walker", 0, 190), {}
    for visit = 1, 2 do
      for _, site in ipairs(huts(-400, 400)) do
        walker.position.x = site.x
        t:step(2)
        local found = coffers(site)
        t:equal(#found, visit == 1 and 3 or 2)
        for _, e in ipairs(found) do
          t:equal(e.coffer.appeared, 1)
          t:equal(world.tile(e.position.x, e.position.y), nil)
          t:equal(world.tile(e.position.x, e.position.y + 2), "brick")
          if e.coffer.twin then
            local way = e.facing.direction == "left" and -1 or 1
            ways[way] = true
            t:equal(e.position.x, site.x + 4 * way)
            t:equal(e.coffer.twin.position.x, site.x + 6 * way)
          elseif visit == 1 and not e.coffer.is_second then
            world.destroy(e)
          end
        end
      end
      walker.position.x = 5000
      t:step(2)
      t:reload()
    end
    t:equal(ways, { [-1] = true, [1] = true }, "some are mirrored")
    t:equal(world.count("doorway"), 0)
  end,
}

scenario "the list of structures is the same before and after they are visited" {
  terrain = "downs",
  run = function(t)
    local before = world.structures(-650, 650)
    world.spawn("walker", 0, 190, { anchor = { radius = 300 } })
    t:step(2)
    t:reload()
    t:ok(#before > 15)
    t:equal(world.structures(-650, 650), before)
  end,
}

scenario "an underground biome has its rock, its plants and its ores" {
  terrain = "downs",
  run = function(t)
    t:equal({ world.biome(5, 115), world.biome(5, 60) }, { "grotto", "east" })
    local vines = 0
    for x = -200, 200 do
      t:equal(world.tile(x, 50) == "gem", x > 0)
      for y = 60, 150 do
        local inside, tile = y > 100 and y < 130, world.tile(x, y)
        if tile == "moss" or tile == "rock" or tile == "gem" then
          t:equal(tile, not inside and "rock" or x % 10 == 0 and "gem" or "moss")
        elseif tile == "vine" then
          vines = vines + 1
          t:ok(world.tile(x, y + 1) ~= nil)
          t:ok(world.tile(x, y + 1) ~= "vine" or world.tile(x, y + 2) ~= "vine")
        end
      end
    end
    t:ok(vines > 50)
  end,
}
