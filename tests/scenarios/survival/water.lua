local inventory = require "survival:inventory"

local FULL = 64

local legend = {
  ["="] = { tile = "bedrock" },
  ["~"] = { liquid = "water" },
  ["@"] = { spawn = "player" },
}

local function tank(name, map, run)
  scenario(name)({
    game = "survival",
    legend = legend,
    map = map,
    run = function(t)
      run(t, world.find("player")[1])
    end,
  })
end

-- The amount in each cell of a box, and their sum.
local function survey(left, right, low, high)
  local cells, sum = {}, 0
  for x = left, right do
    for y = low, high do
      local _, amount = world.liquid(x, y)
      cells[#cells + 1], sum = amount, sum + amount
    end
  end
  return cells, sum
end

local function volume(...)
  return select(2, survey(...))
end

-- Steps until nothing has moved for half a second, checking that no drop is gained or lost.
local function until_still(t, total, ...)
  local box, last, quiet = { ... }, "", 0
  t:wait_until(function()
    local cells, sum = survey(table.unpack(box))
    local now = table.concat(cells, " ")
    t:equal(sum, total)
    last, quiet = now, now == last and quiet + 1 or 0
    return quiet == 30
  end, 15)
end

tank(
  "water levels out in a U-bend, and comes to rest",
  [[
  =~===.=
  =~===.=
  =~===.=
  =~===.=
  =~===.=
  =~===.=
  =~~~~~=
  =======
]],
  function(t)
    t:step(5)
    t:reload()
    until_still(t, 11 * FULL, 0, 6, 0, 7)
    t:near(volume(1, 1, 2, 7), 3 * FULL, 1)
    t:near(volume(5, 5, 2, 7), 3 * FULL, 1)
    local cells = survey(0, 6, 0, 7)
    t:wait(2)
    t:equal(survey(0, 6, 0, 7), cells)
  end
)

scenario "water spreads across a chunk border, and through a save, keeping its volume" {
  world = "survival:land",
  run = function(t)
    for x = 94, 105 do
      for y = 250, 256, (x == 94 or x == 105) and 1 or 6 do -- roofed, or it would freeze up here
        world.set_tile(x, y, "bedrock")
      end
    end
    t:command("teleport 94 257")
    for y = 251, 255 do
      world.set_liquid(95, y, "water")
    end
    t:step(6)
    t:reload()
    until_still(t, 5 * FULL, 95, 104, 251, 255)
    for x = 95, 104 do
      t:near(volume(x, x, 251, 251), FULL / 2, 1, "at " .. x)
    end
  end,
}

tank(
  "blocks that fall into water push it aside",
  [[
  =...=
  =...=
  =...=
  =~~~=
  =~~~=
  =====
]],
  function(t)
    world.set_tile(2, 5, "sand")
    t:wait(1)
    t:equal(world.tile(2, 1), "sand")
    until_still(t, 6 * FULL, 0, 4, 0, 5)
    t:equal(volume(2, 2, 1, 1), 0)
  end
)

tank(
  "a pond freezes over on a winter's night, and thaws to the same water",
  [[
  .....
  @....
  =~~~=
  =~~~=
  =====
]],
  function(t)
    world.root.weather.climate = 0
    t:command("weather clear")
    t:wait(2.1)
    t:equal(volume(0, 4, 0, 4), 6 * FULL, "it stays liquid in spring")
    t:command("set_day 11")
    t:command("set_hour 1")
    t:wait(2.1)
    for x = 1, 3 do
      t:equal(world.tile(x, 2), "ice")
    end
    t:equal(volume(0, 4, 0, 4), 3 * FULL, "the ice shelters what is under it")
    t:command("set_day 17")
    t:wait(2.1)
    t:equal(world.tile(2, 2), nil)
    t:equal(volume(1, 3, 1, 2), 6 * FULL)
  end
)

tank(
  "the player drowns once out of breath, unless they swim up",
  [[
  =.=
  =.=
  =.=
  =~=
  =~=
  =~=
  =@=
  ===
]],
  function(t, player)
    world.set_liquid(1, 1, "water")
    t:wait(11.5)
    t:equal(player.health.value, 100)
    t:wait(1.5)
    t:near(player.health.value, 88, 0.5)
    t:equal(player.health.cause, "Drowning")
    t:hold("jump", 2)
    local health = player.health.value
    t:hold("jump", 1)
    t:ok(player.breath.left > 1)
    t:ok(player.health.value >= health)
  end
)

tank(
  "a bucket carries exactly one cell of water",
  [[
  ...........
  ....@......
  =~~=====..=
  ===========
]],
  function(t, player)
    local function use(x, y)
      t:aim(x + 0.5, y + 0.5)
      t:press("use_front")
      t:step()
      return inventory.chosen(player)
    end
    t:command("give bucket")
    t:equal(use(8, 1), "bucket", "there is nothing to scoop")
    t:equal(use(2, 1), "water_bucket")
    t:equal(volume(0, 10, 0, 3), FULL)
    t:equal(use(6, 1), "water_bucket", "it cannot be poured into rock")
    t:equal(use(8, 1), "bucket")
    until_still(t, 2 * FULL, 0, 10, 0, 3)
    t:equal({ volume(1, 2, 1, 1), volume(8, 9, 1, 1) }, { FULL, FULL })
    t:equal(use(8, 1), "water_bucket", "two half cells fill it")
    world.set_liquid(1, 1, nil)
    inventory.exchange(player, "bucket")
    t:equal(use(2, 1), "bucket", "half a cell does not")
    t:equal(volume(0, 10, 0, 3), FULL / 2)
  end
)

tank(
  "a bucket does not reach through a corner, on either side",
  [[
  .....
  ..@..
  ==.==
  =~=~=
  =====
]],
  function(t, player)
    t:command("give bucket")
    t:aim(2.5, 2.5)
    t:press("use_front")
    t:equal(inventory.chosen(player), "bucket")
    t:equal(volume(0, 4, 0, 4), 2 * FULL)
  end
)

tank("water does not freeze in mid-air", ("..=.=\n"):rep(8) .. ".@===\n=====", function(t)
  world.root.weather.climate = 0
  t:command("set_day 11")
  t:command("set_hour 1")
  for _ = 1, 125 do
    for y = 2, 8 do
      world.set_liquid(3, y, nil)
    end
    world.set_liquid(3, 9, "water")
    t:step()
    t:equal({ world.tile(3, 9), world.tile(3, 8) }, {})
  end
end)
