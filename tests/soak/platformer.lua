local player = require "player"
local user = require "user"

local any, random = user.any, math.random

local function look()
  local seen = user.spy("look")
  user.count("phases", ("%s %s"):format(seen.world:match("%d+") or seen.world, seen.phase))
  return seen
end

local function roll()
  local way = any({ "right", "right", "right", "left" })
  user.hold(way, true)
  for _ = 1, random(60) do
    user.hold("up", random(3) > 1)
    user.wait()
  end
  user.let_go()
end

-- Chance alone would never get far.
local function leap()
  user.console(
    "local all = world.query(%q, 'position') local to = all[%d %% math.max(#all, 1) + 1] "
      .. "for _, e in ipairs(to and world.query('lives') or {}) do "
      .. "e.position = { x = to.position.x, y = to.position.y + 0.5 } end",
    any({ "goal", "key", "lock", "shuttle", "hazard", "sprite", "sprite", "sprite" }),
    random(1000)
  )
  user.wait(3)
end

local HABITS = {
  { 40, roll },
  { 10, leap },
  {
    10,
    function()
      player.mash({ "left", "right", "a", "d", "w", "space", "return" }, random(60))
    end,
  },
  {
    2,
    function()
      user.press("escape")
      player.fiddle(random(30))
    end,
  },
  {
    1,
    function()
      user.console("level %s", any(user.spy("names", "world")))
    end,
  },
  {
    1,
    function()
      local seen = look()
      local name = any(user.spy("names", "assemblage"))
      user.console(
        "spawn %s %f %f",
        name,
        (seen.x or 0) + random(-4, 4),
        (seen.y or 0) + random(0, 4)
      )
    end,
  },
  { 1, player.save_and_load },
  { 0.3, player.reload },
  { 0.3, player.debug },
  { 0.1, user.resize },
}

local function begin()
  player.fiddle(20)
  player.back_to_game({ "Play", "Continue" })
  player.reload(3)
  player.save_and_load()
end

local function step()
  player.back_to_game({})
  if look().phase ~= "playing" then
    user.wait(random(20))
    user.press("return")
  else
    user.do_any(HABITS)
  end
end

return { begin = begin, step = step }
