-- A pack's fonts, and text in the world, as its maker meets them.

local maps = require "maps"
local support = require "support"
local case, run, has, equal = support.case, support.run, support.has, support.equal

local TRUETYPE = support.read(support.program:match("^.*/") .. "share/loam/font.otf")

local FNT = "\u{feff}"
  .. ([[
info face="Blocks"
common lineHeight=10 base=8
page id=0 file="págs\one.png"
char id=66 x=0 y=0 width=3 height=6 xoffset=1 yoffset=2 xadvance=5 page=0
char id=67 x=0 y=0 width=2 height=6 xoffset=0 yoffset=2 xadvance=7 page=0
kerning first=66 second=67 amount=-2
]]):gsub("\n", " \r\n")

local FONTS = [[
font "grid" { image = "grid.png", cell_w = 4, cell_h = 6, characters = "AB\nÑ" }
font "narrow" { extends = "grid", proportional = true, fallback = { "blocks" } }
font "blocks" { file = "my fonts/blocks.fnt", fallback = { "narrow" } }
font "large" { file = "large.otf", size = 32, line_height = 40 }
assemblage "thing" {}
]]

local function toy(script)
  support.files({
    ["toy/pack.lua"] = 'return { name = "toy", version = "1.0" }',
    ["toy/scripts/toy.lua"] = FONTS .. script,
    ["toy/assets/my fonts/blocks.fnt"] = FNT,
    ["toy/assets/large.otf"] = TRUETYPE,
  })

  -- Three cells by two. Their ink is 5 high, and 1 wide in the first column, 2 in the second.
  maps.image("toy/assets/grid.png", 12, 12, function(x, y)
    return 255, 255, 255, x % 4 <= x // 4 and x < 8 and y % 6 < 5 and 255 or 0
  end)
  maps.image("toy/assets/my fonts/págs/one.png", 4, 6, function(x)
    return 255, 255, 255, x < 3 and 255 or 0
  end)
end

local function play(pack, ticks, ...)
  local words = { "play", pack, "--headless", "--size=480x270", "--screenshot=a.png", ... }
  words[#words + 1] = "--ticks=" .. ticks
  return run(0, words)
end

-- The left, top, width and height of all the pixels of one colour, and their number.
local function ink(color)
  local width, _, bytes = maps.pixels("a.png")
  local left, top, right, bottom, count, at = math.huge, math.huge, 0, 0, 0, 0
  while true do
    at = bytes:find(string.pack(">I4", color), at + 1, true)
    if not at then
      return count == 0 and "none"
        or ("%d,%d %dx%d %d"):format(left, top, right - left + 1, bottom - top + 1, count)
    elseif at % 4 == 1 then
      local x, y = at // 4 % width, at // 4 // width
      left, top, count = math.min(left, x), math.min(top, y), count + 1
      right, bottom = math.max(right, x), math.max(bottom, y)
    end
  end
end

case("each kind of font is measured and drawn, with its fallbacks, from a zip too", function()
  toy([[
    game "toy" { font = "grid" }
    hud "text" { draw = function()
      local function show(...) print(table.concat({ draw.text_size(...) }, " ")) end
      show("AB Ñ")
      show("AB Ñ", { font = "narrow", scale = 2 })
      show("BC", { font = "blocks" })
      show("AC", { font = "narrow" })
      show("A中")
      show("Hi", { font = "large" })
      show("AB AB AB", { width = 20, line_spacing = 1 })
      show(("A_B"):gsub("_", " "))
      print(draw.text_fit("ABAB", 9), table.concat(draw.text_lines("AB AB", { width = 9 }), "|"))
      draw.text(10, 20, "AB", "#f00")
      draw.text(10, 40, "BA", { font = "blocks", color = "#0f0" })
      draw.text(10, 60, "AB AB AB", { color = "#00f", width = 20, reveal = 7 })
      draw.text(10, 80, "_", { font = "large", color = "#ff0" })
    end }
  ]])
  run(0, { "pack", "toy", "-o", "toy.zip" })
  for _, pack in ipairs({ "toy", "toy.zip" }) do
    local sizes = "16 6 4\n18 12 4\n10 10 2\n9 7 2\n20 16 2\n32 40 2\n20 13 8\n12 6 3\n"
    has(play(pack, 1), sizes .. "AB\tAB|AB")
    equal(ink(0xff0000ff), "10,20 6x5 15")
    equal(ink(0x00ff00ff), "11,42 5x6 23")
    equal(ink(0x0000ffff), "10,60 18x11 35")
    assert(ink(0xffff00ff):find("^1%d,1%d%d 1%dx2 "), ink(0xffff00ff))
  end
end)

case("text in the world is revealed, wrapped and translated, and can be out of the dark", function()
  toy([[
    game "toy" { font = "grid", root = { lighting = { daylight = "#000" } }, on_start = function()
      world.spawn("thing", 0, 0, { camera = {} })
      world.spawn("thing", -0.5, -1, {
        text = { text = "AA AA", color = "#f00", width = 0.5, speed = 60, lit = false },
      })
      world.spawn("thing", 0, 3, { text = { text = "AA", color = "#0f0" } })
    end }
  ]])
  play("toy", 1, "--save=a.save")
  equal(ink(0xff0000ff), "236,123 1x5 5")
  play("toy", 3, "--save=a.save")
  equal(ink(0xff0000ff), "236,123 5x11 15")
  equal(ink(0x00ff00ff), "none")

  support.files({
    ["toy/assets/translations/es.po"] = 'msgid ""\nmsgstr "Language: es\\n"\n\n'
      .. 'msgid "AA AA"\nmsgstr "B"\n',
    ["toy/tests/toy.lua"] = [[
      scenario "in Spanish" { map = ".", run = function(t)
        tr.set_language("es")
        t:wait(1)
        t:screenshot("spanish")
        local text = world.find("thing")[2].text
        t:ok(text.time > 0.9)
        text.text = "BB"
        t:equal(text.time, 0)
      end }
    ]],
  })
  run(0, { "test", "toy" })
  support.shell("convert loam-output/*spanish*.png -sample 480x270 PNG32:a.png")
  has(ink(0xff0000ff), " 2x5 10")
end)

case("a broken font is named, with the cause", function()
  toy([[
    game "toy" {}
    font "empty" {}
    font "odd" { image = "grid.png", cell_w = 5 }
    font "full" { extends = "grid", characters = "ABC\nDEFG" }
    font "cut" { file = "cut.ttf" }
    font "web" { file = "web.ttf" }
    font "noise" { file = "noise.ttf" }
    font "lost" { file = "lost.fnt" }
    font "outside" { file = "my fonts/outside.fnt" }
    font "grey" { file = "grey.fnt" }
    font "short" { file = "short.fnt" }
  ]])
  support.files({
    ["toy/assets/cut.ttf"] = TRUETYPE:sub(1, #TRUETYPE // 2),
    ["toy/assets/web.ttf"] = "wOF2" .. ("\0"):rep(40),
    ["toy/assets/noise.ttf"] = ("not a font "):rep(9),
    ["toy/assets/lost.fnt"] = FNT:gsub("págs\\one", "gird"),
    ["toy/assets/my fonts/outside.fnt"] = FNT:gsub("width=3", "width=5"),
    ["toy/assets/grey.fnt"] = FNT:gsub("págs\\one", "grey"),
    ["toy/assets/short.fnt"] = FNT:sub(1, 130),
  })
  maps.image("toy/assets/grey.png", 4, 6)
  support.refused(
    { "check", "toy" },
    "a font needs a file",
    "toy.lua:8: ",
    "grid.png is 12 by 12, which is not a grid of cells 5 by 8",
    "they do not fit the 3 by 2 cells",
    "cut.ttf: cannot read this font (the file ends too soon)",
    "web.ttf: this is a web font",
    "noise.ttf: cannot read this font (it is damaged",
    'lost.fnt: there is no image "gird.png"',
    "outside.fnt: character 66 lies outside",
    "grey.png has no transparent background",
    "short.fnt:4: cannot read this font (the file ends too soon)"
  )
end)

case("a pack keeps its own text, shape and font", function()
  support.files({
    ["old/pack.lua"] = 'return { name = "old" }',
    ["old/scripts/old.lua"] = [[
      game "old" {}
      kind "font" { fields = { weight = 1 } }
      font "bold" { weight = 2 }
      component "text" { fields = { words = "hi" } }
      component "shape" { fields = { sides = 3 } }
      assemblage "sign" { text = {}, shape = { sides = 4 } }
    ]],
    ["old/tests/old.lua"] = [[
      scenario "its own" { map = ".", run = function(t)
        local sign = world.spawn("sign", 0, 0)
        t:screenshot("sign")
        t:equal(sign.text.words, "hi")
        t:equal(sign.shape.sides, 4)
      end }
    ]],
  })
  has(run(0, { "test", "old" }), "1 passed")
end)

support.main()
