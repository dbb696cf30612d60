-- Names of files follow Windows's rules on every system.

local support = require "support"
local case, equal, has, read = support.case, support.equal, support.has, support.read

local REMEMBERED = "user/loam/remembered/"

case("a check warns of files that Windows could not hold", function()
  support.files({
    ["mod/pack.lua"] = 'return { depends = { "platformer" } }',
    ["mod/scripts/aux.lua"] = "",
    ["mod/scripts/auxiliary.lua"] = "",
    ["mod/scripts/what?.lua"] = "",
    ["mod/scripts/Élan/a.lua"] = "",
    ["mod/scripts/élan/b.lua"] = "",
    ["mod/assets/notes./a.txt"] = "",
  })
  local _, err = support.run(0, { "check", "mod" })
  has(err, 'mod/scripts/aux.lua: warning: Windows takes the name "aux.lua" for a device')
  has(err, "mod/scripts/what?.lua: warning: Windows allows no ? in a name")
  has(err, 'mod/scripts/élan/b.lua: warning: Windows takes "Élan" and "élan" for one')
  has(err, 'mod/assets/notes./a.txt: warning: Windows drops the end of the name "notes."')
  equal(select(2, err:gsub("warning", "")), 4)
end)

local function count_a_run()
  support.files({
    ["game/pack.lua"] = 'return { name = "what?" }',
    ["game/worlds/one.lua"] = "return {}",
    ["game/scripts/a.lua"] = [[game "g" { world = "one" }
      local done
      hud "h" { draw = function()
        if not done then ui.remember("runs", (ui.remember("runs") or 0) + 1) end
        done = true
      end }]],
  })
  local words = { "play", "game", "--ticks=1", "--renderer=software", "--size=480x270" }
  words.SDL_VIDEODRIVER, words.SDL_AUDIODRIVER = "dummy", "dummy"
  support.run(0, words)
end

case("a file that is named after a pack is escaped, unless it is there already", function()
  count_a_run()
  assert(os.rename(REMEMBERED .. "what%3F.lua", REMEMBERED .. "what?.lua"))
  count_a_run()
  has(read(REMEMBERED .. "what?.lua"), 'runs"] = 2')
  equal(read(REMEMBERED .. "what%3F.lua"), nil)
end)

support.main()
