local player = require "player"
local user = require "user"

local any, random = user.any, math.random

local PLAYER =
  "local e = world.find('player')[1] local x, y = e.position.x // 1, e.position.y // 1 "
local KEYS = { "a", "d", "w", "s", "space", "e", "left ctrl", "1", "2", "5", "0", "=", "-" }
local heading = 1

-- The middle of the window, where the player is.
local function near()
  local w, h = user.facts.w, user.facts.h
  return { x = w / 2 - h / 5, y = h * 0.35, w = h / 2.5, h = h / 2.5 }
end

local function take(item)
  user.console(
    PLAYER
      .. "local bag = require 'inventory' bag.take(e, 1, 999) "
      .. "bag.add(e, %q, 20) e.inventory.chosen = 1",
    item
  )
end

local function walk()
  heading = random(6) == 1 and -heading or heading
  user.console("speed 4")
  user.hold(heading > 0 and "d" or "a", true)
  for _ = 1, random(12) do
    local from = user.spy("look")
    for _ = 1, 8 do
      user.hold("space", random(4) > 1)
      user.wait()
    end
    local to = user.spy("look")
    if to.death then
      break
    end
    user.count("done", "tiles walked", math.floor(math.abs(to.x - from.x)))
    if math.abs(to.x - from.x) < 1 then
      user.console("teleport %d", to.x // 1 + 3 * heading)
    end
  end
end

local function work()
  user.console("speed 2")
  for _ = 1, random(8) do
    local button = any({ 1, 1, 3 })
    user.point(near())
    user.button(button, true)
    user.wait(random(random(20)))
    user.button(button, false)
    user.press(any({ "e", "left ctrl", "a", "d", "w" }))
  end
end

local function work_with(items)
  return function()
    user.console("give %s", any({ "hammer", "diamond_pick" }))
    take(any(items or user.spy("names", "item")))
    work()
  end
end

local function open(key, steps)
  return function()
    user.point(near())
    user.press(key)
    player.fiddle(random(steps))
  end
end

local function craft()
  local items = user.spy("names", "item")
  for _ = 1, 6 do
    user.console("give %s %d", any(items), random(30))
  end
  user.console("give log 5")
  open("q", 60)()
end

local function meet()
  local seen = user.spy("look")
  for _ = 1, random(3) do
    user.console(
      "spawn %s %f %f",
      any({ "animal", "animal", "tree", "bush", "campfire" }),
      seen.x + random(-3, 3),
      seen.y + 1
    )
  end
  work_with({ "berries", "fruit", "meat", "sword" })()
end

local function flood()
  user.console(
    PLAYER
      .. "for i = 0, 79 do local cx, cy = x - 4 + i %% 8, y - 8 + i // 8 "
      .. "world.set_tile(cx, cy, nil) world.set_liquid(cx, cy, 'water') end"
  )
  user.console("speed 4")
  user.wait(random(50))
  work_with({ "bucket" })()
end

local function undermine()
  user.console(
    PLAYER
      .. "for i = 0, 119 do for _, layer in ipairs({ 'front', 'back' }) do "
      .. "world.set_tile(x - 15 + i %% 30, y - 8 + i // 30, nil, layer) end end"
  )
  user.wait(20)
end

local function pass_time()
  user.console(any({
    "set_hour " .. random(0, 24),
    "weather " .. any({ "clear", "rain", "snow", "auto" }),
    "world.root.clock.minutes = world.root.clock.minutes + 1440 * " .. random(6),
    any({
      "show_tension",
      "show_reach_floor",
      "show_temperature",
      "show_humidity",
      "show_chunk_lines",
      "show_id_tiles",
    }),
  }))
  user.wait(5)
  user.console("disable_all_metrics")
end

local function travel()
  local seen = user.spy("look")
  user.console(any({
    ("teleport %d"):format(random(-20000, 20000)),
    ("teleport %d"):format(seen.x // 1 + random(-500, 500)),
    ("teleport %f %f"):format(seen.x, seen.y + random(-60, 30)),
  }))
end

local function leave()
  if not user.orders.calm then
    user.press("escape")
    if player.choose("Save and go to title") then
      user.count("done", "leavings")
      player.fiddle(random(2) == 1 and random(40) or 0)
    end
  end
end

local HABITS = {
  { 20, walk },
  { 8, work },
  { 10, work_with() },
  { 4, work_with({ "diamond_pick", "planks", "ladder", "torch", "sand" }) },
  {
    6,
    function()
      player.mash(KEYS, random(60))
    end,
  },
  { 5, craft },
  { 4, meet },
  { 3, open("g", 40) },
  { 1, open("m", 10) },
  { 1, open("j", 20) },
  { 1, open("escape", 20) },
  { 1.5, flood },
  { 1, undermine },
  { 3, pass_time },
  { 1.5, travel },
  {
    0.5,
    function()
      user.console(PLAYER .. "e.energy.value, e.health.value = 0, 1")
      user.wait(50)
    end,
  },
  { 0.7, leave },
  { 1, player.save_and_load },
  { 0.7, player.reload },
  { 0.5, player.debug },
  { 0.2, user.resize },
}

local function go_on()
  local seen = user.spy("look")
  user.count("biomes", seen.biome)
  if seen.death then
    user.count("deaths", seen.death)
    user.wait(2)
  end
  player.back_to_game({ "Begin again", "Play", "Continue", "New game", "Begin" })
end

-- A taste of each, so that a short run has them too.
local function begin()
  player.reload(3)
  player.choose("New game")
  user.type("0")
  player.choose("Begin")
  for _, habit in ipairs({
    craft,
    meet,
    player.reload,
    open("g", 20),
    leave,
    flood,
    player.save_and_load,
  }) do
    go_on()
    habit()
  end
end

local function step()
  go_on()
  user.do_any(HABITS)
  user.let_go()
  user.console("speed 1")
end

return { begin = begin, step = step }
