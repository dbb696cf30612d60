-- A world large enough to be shared out among threads gives what it does on one.

local support = require "support"
local case, run, equal = support.case, support.run, support.equal

-- Every script stirs the same number, so that any change in their order shows in the hash.
local CROWD = [[
tile "floor" { solid = true }
tile "up" { solid = true, slope = { left = 0.5 } }
tile "down" { solid = true, slope = { right = 0.5 } }
component "log" { fields = { stirred = 0, bumps = 0, landings = 0, gone = 0 } }
game "crowd" { root = { log = {} } }

local function stir(what, e)
  local log = world.root.log
  log.stirred = (log.stirred * 31 + e.position.x + e.position.y + math.random()) % 1e6
  log[what] = log[what] + 1
end

component "heat" { fields = { now = 0 }, on_remove = function(e) stir("gone", e) end }
component "glow" { fields = { now = 0 } }

local size = { w = 0.8, h = 0.8 }
assemblage "walker" {
  size = size, velocity = {}, gravity = {}, body = {}, solid = {}, facing = {}, walker = {},
  heat = {}, glow = {}, lifetime = {},
  sprite = { image = "core:icon.png", scale_x = 0.2, scale_y = 0.2 }, mask = {},
}
assemblage "crate" { size = size, velocity = {}, gravity = {}, body = {}, solid = {}, glow = {} }
assemblage "lift" { size = { w = 3, h = 0.5 }, velocity = { x = 2, y = 3 }, solid = {} }
assemblage "press" { extends = "lift", velocity = { x = 0, y = -15 } }
assemblage "spark" { velocity = { y = 1 }, gravity = {}, lifetime = {}, heat = {}, glow = {} }
assemblage "fountain" { spawner = { assemblage = "spark", period = 0.05, speed = 2 } }

processor "warm" {
  query = { "heat", "velocity" },
  set = { ["heat.now"] = "heat.now + abs(velocity.x) * dt" },
}
processor "shine" {
  query = { "glow", "position" },
  set = { ["glow.now"] = "glow.now + noise('glow', position.x, position.y)" },
}
processor "hurry" {
  query = { "heat", "glow", "velocity" },
  set = { ["velocity.x"] = "velocity.x * (1 + heat.now + glow.now)" },
}

collision "bump" { who = "walker", touches = "walker", on_enter = function(e) stir("bumps", e) end }
collision "hit" { who = "walker", touches = "tile", on_enter = function(e) stir("landings", e) end }

command "fill" { run = function()
  for i = 0, 29999 do
    local x, y = i % 1000 + 0.2 * math.random(), i // 1000 * 4 + 1.01
    if i % 7 == 0 then
      world.spawn("crate", x, y + 1)
    else
      world.spawn("walker", x, y, {
        facing = { direction = math.random(2) == 1 and "left" or "right" },
        lifetime = { seconds = 3 * math.random() },
      })
    end
    world.spawn(i % 100 == 0 and "fountain" or i % 100 == 50 and "lift" or "spark", x, y + 2)
    if i % 100 == 25 then world.spawn("press", x, y + 2) end
  end
end }

processor "tell" { run = function()
  local log = world.root.log
  local crushed = 0
  for _, e in ipairs(world.query("body")) do crushed = crushed + (e.body.crushed and 1 or 0) end
  print(crushed, log.bumps, log.landings, log.gone, log.stirred)
end }]]

local function crowd(threads)
  local storey = ("."):rep(1000) .. "\n"
  local map = (storey:rep(3) .. ("###du###"):rep(125) .. "\n"):rep(30)
  local plan = 'return { format = 1, seed = 1, legend = { ["#"] = { tile = "floor" }, '
    .. 'u = { tile = "up" }, d = { tile = "down" } }, map = %q }'
  support.files({
    ["crowd/pack.lua"] = 'return { name = "crowd", version = "1.0", api = 1 }',
    ["crowd/scripts/crowd.lua"] = CROWD,
    ["crowd/worlds/floors.lua"] = plan:format(map),
  })
  local world, flag = "crowd/worlds/floors.lua", "--threads=" .. threads
  return run(0, { "play", world, "--headless", "--exec=fill", "--ticks=8", "--hash", flag })
end

case("30,000 bodies that collide, among as many sparks, do the same on 1, 2 and 8", function()
  local one = crowd(1)
  local crushed, bumps, landings, gone = one:match("(%S+)\t(%S+)\t(%S+)\t(%S+)\t%S+\n%x+\n$")
  assert(tonumber(bumps) > 5000 and tonumber(landings) > 5000 and tonumber(gone) > 500, one)
  assert(tonumber(crushed) > 300, one)
  equal(crowd(2), one)
  equal(crowd(8), one)
end)

support.main()
