-- Crawlers near the player: their danger, their light and their spoils.

local health = require "health"

local function in_cave(name, floor, run)
  scenario(name) {
    legend = { ["#"] = { tile = "bedrock" } },
    origin = { 0, floor - 1 },
    map = ("#"):rep(60) .. "\n" .. (".\n"):rep(4) .. ("#"):rep(60),
    run = function(t)
      run(t, function(x, genes, hostile)
        return world.spawn("crawler", x, floor, { organism = { genes = genes, hostile = hostile } })
      end, world.spawn("player", 30, floor))
    end,
  }
end

for floor, harm in pairs({ [110] = 9, [30] = 18 }) do
  in_cave(
    ("a hostile crawler at y = %d bites for %d"):format(floor, harm),
    floor,
    function(t, crawler, player)
      crawler(37, { strength = 50, eyes = 0, feelers = 1 }, true)
      t:wait_until(function()
        return player.health.value < player.health.most
      end, 5)
      t:near(player.health.most - player.health.value, harm, 0.1)
      t:equal(tr(player.health.cause), "Bitten by a wild crawler")
    end
  )
end

in_cave("a crawler with eyes shuns the player, and a blind one does not", 60, function(t, crawler)
  local sighted, blind = crawler(33, { eyes = 1 }), crawler(28, { eyes = 0 })
  t:wait(0.5)
  t:equal(sighted.errand.behavior, "shun_light")
  t:ok(blind.errand.behavior ~= "shun_light")
end)

in_cave("a crawler with the gene gives light, and leaves a glow sac", 60, function(t, crawler)
  local bright, dull =
    crawler(5, { glow = 0.9, shell = 60, strength = 20 }), crawler(55, { glow = 0 })
  t:step(5)
  t:ok(bright.lamp.radius > 5 and not dull.lamp)
  health.hurt(bright, 1000, "Struck")
  t:step(2)
  local left = {}
  for _, dropped in ipairs(world.query("pickup")) do
    left[dropped.pickup.item] = dropped.pickup.count
  end
  t:equal(left, { chitin = 2, glow_sac = 1 })
end)
