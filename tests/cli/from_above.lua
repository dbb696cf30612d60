-- Sorting by y, shapes in the world, and a fixed screen, in the pixels that a player sees.

local Screen = require "screen"
local maps = require "maps"
local support = require "support"
local case, run, equal = support.case, support.run, support.equal

local RED, GREEN, BLUE, BLACK = "#ff0000ff", "#00ff00ff", "#0000ffff", "#000000ff"

local function toy(script)
  support.files({
    ["toy/pack.lua"] = 'return { name = "toy" }',
    ["toy/scripts/toy.lua"] = [[
      assemblage "thing" {}
      backdrop "blue" { color = "#00f" }
      local function box(x, y, w, h, color, layer)
        local sprite = { color = color, layer = layer }
        return world.spawn("thing", x, y, { size = { w = w, h = h }, sprite = sprite })
      end
    ]] .. script,
  })
end

-- Gives the colour at a point of the world, whose origin is in the middle of the screen.
local function play(...)
  run(0, { "play", "toy", "--headless", "--ticks=1", "--size=480x270", "--screenshot=a.png", ... })
  local width, _, bytes = maps.pixels("a.png")
  return function(x, y)
    local at = math.floor(135 - y * 16) * width + math.floor(240 + x * 16)
    return ("#%08x"):format((string.unpack(">I4", bytes, 4 * at + 1)))
  end
end

for _, sorted in ipairs({ true, false }) do
  case("sprites and tall tiles overlap, with sort_by_y " .. tostring(sorted), function()
    toy(([[
      tile "tree" { image = "tree.png", upright = true }
      game "toy" { world = "wood", gravity = 0, sort_by_y = %s, on_start = function()
        box(-2, -0.5, 1, 2, "#f00") -- in front of the tree
        box(-1, 0.5, 1, 2, "#f00") -- behind it
        box(-3, 0.5, 1, 2, "#f00", 1) -- behind it, but in a higher layer
        box(2, 0, 1, 2, "#f00")
        box(2, 0.01, 1, 2, "#00f")
      end }
    ]]):format(sorted))
    support.write(
      "toy/worlds/wood.lua",
      'return { origin = { -4, -1 }, legend = { T = { tile = "tree" } }, map = "..T.....\\n." }'
    )
    maps.image("toy/assets/tree.png", 48, 48, function()
      return 0, 255, 0, 255
    end)
    local at = play()
    equal(at(-1.5, 1), RED)
    equal(at(-0.5, 1), sorted and GREEN or RED)
    equal(at(-2.5, 1), RED)
    equal(at(2.5, 1), sorted and RED or BLUE)
    equal(at(-2.9, 2.9) .. at(-0.1, 2.9), GREEN .. GREEN)
  end)
end

case("shapes are drawn at their layers and under the light, or on the screen", function()
  toy([[
    game "toy" {
      root = { lighting = { daylight = "#ff00ff" }, scenery = { backdrop = "blue" } },
      on_start = function()
        world.spawn("thing", 0, 0, { camera = {} })
        box(0, 0, 1, 1, "#000", 5)
        local corners = { { x = 0, y = 0 }, { x = 3, y = -1 }, { x = 3, y = 1 } }
        local shape = { kind = "polygon", points = corners, color = "#ff0", angle = math.pi / 2 }
        world.spawn("thing", -6.5, -0.5, { shape = shape })
      end,
    }
    hud "shapes" { draw = function()
      draw.circle(240, 135 - 32, 4, "#0f0")
      draw.line(0.25, -4, 0.25, 4, { layer = 5, width = 4, color = "#fff" })
      draw.circle(0.5, 0.5, 2, { layer = 4, color = "#ff0" })
      draw.polygon({ 8, 8, 40, 8, 24, 16, 40, 24, 8, 24 }, "#0f0")
      local route = { { x = 5, y = 0 }, { x = 8, y = 0 }, { x = 8, y = 3 } }
      draw.polyline(route, { layer = 0, width = 4 })
    end }
  ]])
  local at = play()
  equal(at(0.75, 0.5), BLACK)
  equal(at(0.25, 0.5), "#ff00ffff")
  equal(at(2.3, 0.5) .. at(2.3, 2.3), RED .. BLUE)
  equal(at(0.1, 2), GREEN)
  equal(at(-6, 2) .. at(-4, 0), RED .. BLUE)
  equal(at(8, 2) .. at(6.5, 1.5), "#ff00ffff" .. BLUE)
  equal(maps.pixel("a.png", 12, 16) .. maps.pixel("a.png", 32, 16), GREEN .. BLUE)
end)

case("a shape's mistakes are named", function()
  for call, message in pairs({
    ["draw.polygon({ 0, 0, 1, 1, 2 })"] = "point 3 needs a finite x and y",
    ["draw.polygon({ { x = 0, y = 0 }, { 1, 1 } })"] = "point 2 needs a finite x and y",
    ['draw.polyline({ ("a"):rep(9000):byte(1, -1) })'] = "the limit is 4096 points",
    ["draw.circle(0, 0, 1, { layer = 101 })"] = "layer",
  }) do
    toy(('game "toy" {} hud "h" { draw = function() %s end }'):format(call))
    support.refused({ "play", "toy", "--headless", "--ticks=1", "--screenshot=a.png" }, message)
  end
end)

local FIXED = [[
  game "toy" {
    screen_width = 160, screen_height = 90, fill_window = %s,
    root = { lighting = { daylight = "#fff" }, scenery = { backdrop = "blue" } },
    on_start = function()
      world.spawn("thing", 0, 0, { camera = {} })
      box(-2, 0, 1, 1, "#800").sprite = { flash = 0.5, flash_fade = 0 }
      box(1, 0, 1, 1, "#800").sprite.blend = "add"
    end,
  }
  hud "h" { draw = function()
    draw.rect(-5, -5, 6, 6, "#f00")
    local x, y = ui.pointer()
    local w, h = draw.size()
    print(("%%dx%%d at %%d,%%d"):format(w, h, x // 1, y // 1))
  end }
]]

local function expect_near(x, y, wanted)
  local shown = maps.pixel("a.png", x, y)
  for i = 2, 6, 2 do
    local difference = tonumber(shown:sub(i, i + 1), 16) - tonumber(wanted:sub(i, i + 1), 16)
    assert(math.abs(difference) <= 2, ("%s at %d, %d"):format(shown, x, y))
  end
end

for _, renderer in ipairs({ "gpu", "software" }) do
  case("a fixed screen has bars, flashes and glows, by the " .. renderer .. " renderer", function()
    toy(FIXED:format(false))
    local words = { "play", "toy", "--size=560x300", "--screenshot=a.png" }
    words[#words + 1] = "--renderer=" .. renderer
    local screen, game = Screen.open(words, "Loam")
    screen:xdotool(("mousemove --window %s %d %d"):format(screen.window, 40 + 31, 15 + 61))
    game:expect("160x90 at 10,20")
    game:signal("TERM")
    game:finish(0)
    expect_near(39, 15, BLACK)
    expect_near(40, 14, BLACK)
    expect_near(42, 17, RED)
    expect_near(43, 17, BLUE)
    expect_near(519, 284, BLUE)
    expect_near(520, 284, BLACK)
    expect_near(280 - 72, 150 - 24, "#c48080")
    expect_near(280 + 72, 150 - 24, "#8800ff")
  end)
end

case("a fixed screen can fill the window, and is shrunk to fit a small one", function()
  toy(FIXED:format(true))
  run(0, { "play", "toy", "--headless", "--ticks=1", "--size=400x300", "--screenshot=a.png" })
  expect_near(399, 36, BLACK)
  expect_near(399, 38, BLUE)
  expect_near(0, 37, RED)
  toy(FIXED:format(false):gsub("160", "1600"):gsub("90", "900"))
  run(0, { "play", "toy", "--headless", "--ticks=1", "--size=400x300", "--screenshot=a.png" })
  expect_near(399, 36, BLACK)
  expect_near(399, 260, BLUE)

  toy('game "toy" { screen_width = 160 }')
  support.refused({ "check", "toy" }, "needs both screen_width and screen_height")
end)

case("a small fixed screen gives way to the settings, while they are open", function()
  toy(FIXED:format(false) .. 'patch.screen "core_settings" { hides_hud = false }')
  support.write(
    "toy/tests/toy.lua",
    [[scenario "settings" { map = ".", run = function(t)
      t:step(1)
      ui.open("core_settings")
      t:step(1)
      ui.close("core_settings")
      t:step(1)
      t:ok(not ui.is_open("core_settings"))
    end }]]
  )
  local out = run(0, { "test", "toy" })
  assert(out:find("160x90.*480x270.*160x90"), out)
end)

support.main()
