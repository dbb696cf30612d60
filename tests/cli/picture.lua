-- Translucency, the order of sprites, animations and text, as a pack meets them.

local Screen = require "screen"
local maps = require "maps"
local support = require "support"
local case, run, equal = support.case, support.run, support.equal

local function toy(script, tests)
  support.files({
    ["toy/pack.lua"] = 'return { name = "toy" }',
    ["toy/scripts/toy.lua"] = 'assemblage "thing" {}\n' .. script,
    ["toy/tests/toy.lua"] = tests,
  })
end

for _, renderer in ipairs({ "gpu", "software" }) do
  case("what is translucent is lit once, by the " .. renderer .. " renderer", function()
    toy([[
      backdrop "sky" { color = "#4080c0" }
      game "toy" { root = { scenery = { backdrop = "sky" }, lighting = { daylight = "#ff80ff" } } }
      command "go" { run = function()
        world.spawn("thing", 0, 0, { camera = {} })
        world.spawn("thing", -4, -4, { size = { w = 8, h = 8 }, sprite = { color = "#ffff0080" } })
      end }
      hud "ready" { draw = function() if world.tick() > 2 then print("ready") end end }
    ]])
    local words = { "play", "toy", "--exec=go", "--size=480x270", "--screenshot=a.png" }
    words[#words + 1] = "--renderer=" .. renderer
    local _, game = Screen.open(words, "Loam")
    game:expect("ready")
    game:signal("TERM")
    game:finish(0)

    -- Half of the sky, and half of the yellow as the light leaves it, which is #ff8000.
    local shown = maps.pixel("a.png", 240, 135)
    for i, wanted in ipairs({ 0xa0, 0x80, 0x60 }) do
      assert(math.abs(tonumber(shown:sub(2 * i, 2 * i + 1), 16) - wanted) <= 2, shown)
    end
  end)
end

case("the later sprite stays in front through new components, a save and a load", function()
  toy([[
    game "toy" { gravity = 0 }
    assemblage "red" { sprite = { color = "#f00" } }
    assemblage "green" { sprite = { color = "#0f0" } }
    component "tag" {}
    command "go" { run = function()
      world.spawn("thing", 0.5, 0.5, { camera = {} })
      world.spawn("red", 0, 0)
      world.spawn("green", 0, 0)
      world.spawn("thing", 0, 0, { figure = { parts = { { x = -8, color = "#00f" } } } })
    end }
    command "tag" { run = function() world.find("red")[1].tag = {} end }
    command "untag" { run = function() world.find("red")[1].tag = nil end }
  ]])
  local words = { "play", "toy", "--headless", "--ticks=2", "--save=a.save", "--size=480x270" }
  words[#words + 1] = "--screenshot=a.png"
  for _, step in ipairs({ "--exec=go", "--exec=tag", "--hash", "--exec=untag" }) do
    words[8] = step
    run(0, words)
    equal(maps.pixel("a.png", 240, 135), "#00ff00ff")
  end
end)

case("an animation that doesn't loop starts afresh, and its time stops at its ends", function()
  toy(
    [[
    game "toy" {}
    animation "idle" { image = "strip.png", frames = 4 }
    animation "swing" { extends = "idle", loop = false }
    animation "stab" { extends = "swing" }
  ]],
    [[
    local function sprite_of(animation, time)
      local e = world.spawn("thing", 0, 0, { sprite = { animation = animation, time = time } })
      return e.sprite, e
    end
    scenario "switching" { map = ".", run = function(t)
      local sprite, e = sprite_of("idle", 5)
      sprite.animation = "swing"
      t:equal(sprite.time, 0)
      sprite.time = 0.25
      sprite.animation = "swing"
      e.sprite = { animation = "swing" }
      t:equal(sprite.time, 0.25)
      sprite.animation = "idle"
      t:equal(sprite.time, 0.25)
      e.sprite = { animation = "stab" }
      t:equal(sprite.time, 0)
      e.sprite = { time = 0.125, animation = "swing" }
      t:equal(sprite.time, 0.125)
      sprite.animation = nil
      t:equal(sprite.time, 0.125)
    end }
    scenario "the ends" { map = ".", run = function(t)
      local once, looping, delayed = sprite_of("swing"), sprite_of("idle"), sprite_of("swing", -3)
      t:wait(2)
      t:equal(once.time, 0.4)
      t:ok(math.abs(looping.time - 2) < 1e-9 and math.abs(delayed.time + 1) < 1e-9)
      once.rate, once.time = -1, 99
      t:wait(0.1)
      t:ok(math.abs(once.time - 0.3) < 1e-9)
      t:wait(1)
      t:equal(once.time, 0)
    end }
  ]]
  )
  maps.image("toy/assets/strip.png", 16, 4)
  support.has(run(0, { "test", "toy" }), "2 passed")
end)

case("a HUD measures and cuts wide letters, and Wildmark wraps them", function()
  local library = support.read(support.root .. "/scripts/survival/lib/hud.lua")
  support.files({
    ["mod/pack.lua"] = 'return { name = "mod", depends = { "survival" } }',
    -- Wildmark doesn't export this library, and these functions need none of those that it uses.
    ["mod/scripts/lib/hud.lua"] = library:gsub('require "%a+"', "{}"),
    ["mod/scripts/mod.lua"] = [[
      local parts = require "hud"
      hud "measure" { draw = function()
        print(draw.text_size("Жи中\nq\u{301}"))
        print(draw.text_fit("中文字", 47), parts.shorten("中文字", 47, "."))
        print(table.concat(parts.wrap("一二三 да и нет", 5), "|"))
      end }
    ]],
  })
  local words = { "play", "survival", "--mod=mod", "--headless", "--ticks=1", "--screenshot=a.png" }
  support.has(run(0, words), "32\t32\t5\n中文\t中文.\n一二|三 да|и нет\n")
end)

support.main()
