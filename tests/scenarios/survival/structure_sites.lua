-- The structures in generated land.

local inventory = require "survival:inventory"

local function land(name, seed, run)
  scenario("structure sites: " .. name)({
    game = "survival",
    terrain = "land",
    seed = seed,
    run = run,
  })
end

local function nearest(name, reach)
  local best
  for _, site in ipairs(world.structures(-(reach or 5000), reach or 5000)) do
    best = site.name == name and (not best or math.abs(site.x) < math.abs(best.x)) and site or best
  end
  return best
end

local function within(site, component)
  return world.overlapping(site.left, site.bottom, site.width, site.height, component)
end

local function visit(t, site)
  t:command(("teleport %d %d"):format(site.x, site.y + 2))
  t:wait(0.5)
end

for seed = 1, 3 do
  land(
    ("seed %d has a cabin near the start, and what the ending needs"):format(seed),
    seed,
    function(t)
      t:ok(nearest("abandoned_cabin", 300))
      for name, reach in pairs({ standing_stones = 2000, waystone = 2000, heart_shrine = 1000 }) do
        t:ok(nearest(name, reach), name)
      end
      t:ok(nearest("sunken_temple"))
    end
  )
end

land("each altar is in its own place, and the temple is under the sea", 1, function(t)
  for name, beast in pairs({
    standing_stones = "land",
    sunken_temple = "sea",
    heart_shrine = "deep",
  }) do
    local site = nearest(name)
    visit(t, site)
    t:equal(within(site, "altar")[1].altar.beast, beast)
    t:equal(world.liquid(site.x, site.y + 3), beast == "sea" and "water" or nil)
    t:ok(world.root.discoveries.found[name])
  end
end)

land("the cabin's letter and compass lead on to the standing stones", 1, function(t)
  local player, cabin = world.find("player")[1], nearest("abandoned_cabin", 300)
  visit(t, cabin)
  local letter, chest = within(cabin, "inscription")[1], within(cabin, "lid")[1]
  t:equal(inventory.count(chest, "seekers_compass"), 1)
  t:aim(letter.position.x + 0.5, letter.position.y + 0.5)
  t:press("use_item")
  t:step(2)
  t:press("journal")
  local stones = world.root.discoveries.pages[1].place
  t:equal(stones.name, "standing_stones")

  t:command("give seekers_compass")
  t:wait(0.3)
  t:ok(player.seeker.place.name ~= "abandoned_cabin", "it passes over what has been found")
  t:aim(player.position.x, player.position.y + 20)
  t:press("use_item")
  t:wait(0.3)
  t:equal(player.seeker.place, stones)
  t:press("use_item")
  t:equal(player.seeker.seeks, nil)
end)
