-- The editor in a real window, by mouse and keys alone.

local Screen = require "screen"
local support = require "support"
local zips = require "zips"
local case, has = support.case, support.has

local MINE = "user/loam/mods/my-platformer/"

local Editor = setmetatable({}, Screen)
Editor.__index = Editor

local function open(words)
  table.move({ "--size=1280x760", "--renderer=software" }, 1, 2, #words + 1, words)
  local screen, process = Screen.open(words, "editor", "es")
  return setmetatable(screen, Editor), process
end

-- The window's pixel in the middle of a cell, in a world that fits the view around its origin.
local function cell(x, y)
  return 612 + 32 * x + 16, 388 - 32 * y - 16
end

function Editor:keys(keys)
  self:xdotool("key " .. keys)
end

function Editor:choose(name)
  self:keys("ctrl+f")
  self:type(name)
  self:keys("Return")
end

function Editor:place(name, x, y)
  self:choose(name)
  self:click(cell(x, y))
end

function Editor:color_at(x, y)
  local look = "DISPLAY=%s import -window %s -crop 1x1+%d+%d -depth 8 txt:"
  return support.shell(look:format(self.display, self.window, x, y)):match("#(%x%x%x%x%x%x)")
end

local SMALL = [=[return {
  game = "platformer",
  origin = { -8, -4 },
  legend = { ["#"] = { tile = "ground" }, ["@"] = { spawn = "player" } },
  map = [[
    ................
    ................
    ................
    ................
    ................
    ................
    .@..............
    ################
  ]],
}]=]

local PROBE = [[local phase
hud "probe" { draw = function()
  if phase ~= world.root.match.phase then phase = world.root.match.phase print(phase) end
end }]]

case("a world is made, with a new assemblage in it, and is saved and played to victory", function()
  local editor, process = open({ "edit" })
  editor:keys("ctrl+n")
  editor:type("16\t8")
  editor:keys("Return")
  editor:choose("ground")
  editor:drag(cell(-8, -4), select(2, cell(0, -4)), cell(7, -4))
  editor:place("player", -7, -3)
  editor:place("key", -4, -3)
  editor:place("door", 0, -3)
  editor:place("goal", 6, -3)

  editor:click(1130, 712)
  editor:type("peña")
  editor:click(1130, 222)
  editor:type("collectible")
  editor:keys("Return")
  editor:click(1200, 712)
  support.wait_for("its file", function()
    return support.read(MINE .. "assemblages/peña.lua")
  end)
  editor:click(cell(3, -3))
  editor:place("spike", 4, -3)
  editor:keys("ctrl+z ctrl+z ctrl+y ctrl+s")
  editor:type("first")
  editor:keys("Return")
  editor:await_title("first.lua - Loam editor")
  editor:keys("ctrl+q")
  support.lacks(select(2, process:finish(0)), "editor/")

  support.equal(
    support.read(MINE .. "assemblages/peña.lua"),
    'assemblage "peña" {\n  collectible = {},\n  sprite = {},\n}\n'
  )
  has(support.read(MINE .. "worlds/first.lua"), "    .p..k...d..P..g.\n    ################\n")
  support.write("probe/scripts/a.lua", PROBE)
  local screen, game = Screen.open(
    { "play", MINE .. "worlds/first.lua", "--mod=probe", "--renderer=software" },
    "Tumble"
  )
  game:expect("playing")
  screen:xdotool("keydown Right")
  game:expect("victory")
end)

case("an assemblage that is made of the brush is named by typing at once", function()
  support.write("a.lua", SMALL)
  local editor = open({ "edit", "a.lua" })
  editor:choose("spike")
  editor:click(1130, 286)
  editor:type("thorn")
  editor:click(1200, 712)
  local made = support.wait_for("its file", function()
    return support.read(MINE .. "assemblages/thorn.lua")
  end)
  has(made, 'extends = "spike"')
end)

case("a mod's field is checked as it is typed, and playing leaves the world as it was", function()
  support.files({ ["a.lua"] = SMALL, ["probe/scripts/a.lua"] = PROBE })
  local editor, process =
    open({ "edit", "a.lua", "--mod", support.root .. "/tests/packs/slimes", "--mod=probe" })
  editor:place("slime", 5, -3)
  editor:keys("v")
  editor:click(cell(5, -3))
  editor:click(1150, 252)
  editor:type("0.01")
  editor:keys("Return ctrl+a") -- below its minimum, so the field keeps the keys
  editor:type("2.5")
  editor:keys("Return ctrl+s")
  editor:await_title("a.lua - Loam editor")
  local saved = support.wait_for("the save", function()
    return support.read("a.lua"):match("^.*hopper.*$")
  end)
  has(saved, ' = { spawn = "slimes:slime", ["slimes:hopper"] = { period = 2.5 } }')
  editor:keys("F9")
  process:expect("playing")
  support.wait_for("the way back, over the sky and clear of what is played", function()
    return tonumber(editor:color_at(640, 9):sub(5), 16) < 0x50
      and editor:color_at(400, 9):find("[C-F].$")
  end)
  editor:xdotool("keydown Right sleep 0.3 keyup Right key F9 sleep 0.3")
  editor:place("key", 0, 0)
  editor:await_title("*a.lua - Loam editor")
  editor:keys("ctrl+z ctrl+s")
  editor:await_title("a.lua - Loam editor")
  support.equal(support.read("a.lua"), saved)
end)

case("a table that is not plain data is refused as it is typed, and Tab stays in it", function()
  support.files({
    ["a.lua"] = SMALL,
    ["bags/scripts/a.lua"] = [[component "bag" { fields = { items = { type = "table" } } }
assemblage "sack" { bag = {} }]],
  })
  local editor, process = open({ "edit", "a.lua", "--mod=bags" })
  editor:place("sack", 0, 0)
  editor:keys("v")
  editor:click(cell(0, 0))
  editor:click(1150, 205)
  editor:type("{ 1 / 0 }\t")
  editor:keys("ctrl+a")
  editor:type('{ "function" }')
  editor:keys("Return ctrl+s ctrl+q")
  support.lacks(select(2, process:finish(0)), "finite")
  has(support.read("a.lua"), '["bags:bag"] = { items = { "function" } }')
end)

case("what a game's script draws is seen in the view", function()
  support.files({
    ["a.lua"] = SMALL,
    ["bloom/scripts/a.lua"] = [[component "bloom" { on_add = function(e)
  e.figure.parts = { { x = -8, color = "#12fe34" } }
end }
assemblage "flower" { bloom = {}, figure = {} }]],
  })
  local editor = open({ "edit", "a.lua", "--mod=bloom" })
  editor:place("flower", 2, 0)
  editor:click(1130, 20)
  support.wait_for("its figure", function()
    return editor:color_at(cell(2, 0)) == "12FE34"
  end)
end)

case("a liquid is painted, seen, played, undone and saved", function()
  support.files({
    ["a.lua"] = SMALL,
    ["pond/scripts/a.lua"] = [[liquid "slime" { color = "#12fe34" }
hud "probe" { draw = function() print("wet with", world.liquid(2, -3)) end }]],
  })
  local editor, process = open({ "edit", "a.lua", "--mod=pond" })
  local function await_slime(x, wanted)
    support.wait_for("the view", function()
      return (editor:color_at(cell(x, -3)) == "12FE34") == wanted
    end)
  end
  editor:place("slime", 2, -3)
  editor:click(cell(4, -3))
  editor:keys("v")
  await_slime(4, true)
  editor:keys("ctrl+z")
  await_slime(4, false)
  await_slime(2, true)
  editor:keys("ctrl+s F9")
  process:expect("wet with\tslime")
  has(support.read("a.lua"), 's = { liquid = "pond:slime" }')
  has(support.read("a.lua"), ".@........s.....")
end)

case("closing with changes asks first", function()
  support.write("a.lua", SMALL)
  local editor, process = open({ "edit", "a.lua" })
  editor:place("key", 0, 0)
  editor:keys("ctrl+q Escape")
  editor:place("door", 2, 0)
  editor:keys("ctrl+q Return")
  editor:await_title("a.lua - Loam editor")
  editor:keys("Return") -- at the notice of where the hand-written file is kept
  process:finish(0)
  has(support.read("a.lua"), "........k.d.....")
  support.equal(support.read("a.lua.bak"), SMALL)
end)

local function wait_for_recovery()
  support.wait_for("the recovery file", function()
    return support.shell("cat user/loam/recovery/*.lua 2>/dev/null || true"):find('"key"')
  end)
end

local function recover()
  local editor, process = open({ "edit" })
  editor:keys("Return")
  editor:await_title("*a.lua - Loam editor")
  editor:keys("ctrl+s ctrl+q")
  process:finish(0)
  has(support.read("a.lua"), "........k.......")
  support.equal(support.shell("ls user/loam/recovery"), "")
end

case("after a crash, the next start offers what was not saved", function()
  support.write("a.lua", SMALL)
  local editor, process = open({ "edit", "a.lua" })
  editor:place("key", 0, 0)
  wait_for_recovery()
  process:signal("KILL")
  process:finish(137)
  support.equal(support.read("a.lua"), SMALL)
  recover()
end)

case("a world that was never saved is recovered into its pack", function()
  support.files({
    ["yard/pack.lua"] = 'return { api = 1, version = "1", depends = { "platformer" } }',
    ["yard/worlds/a.lua"] = SMALL,
  })
  local editor, process = open({ "edit", "yard/worlds/a.lua" })
  editor:keys("ctrl+n Return")
  editor:place("key", 0, 0)
  wait_for_recovery()
  process:signal("KILL")
  process:finish(137)
  editor, process = open({ "edit" })
  editor:keys("Return")
  editor:await_title("*Untitled - Loam editor")
  editor:keys("ctrl+s")
  editor:type("b")
  editor:keys("Return ctrl+q")
  process:finish(0)
  has(support.read("yard/worlds/b.lua"), '"key"')
end)

case("it starts though a mod has a mistake, but not if a mod is not there", function()
  support.files({ ["a.lua"] = SMALL, ["bad/scripts/a.lua"] = "tile {{" })
  support.refused({ "edit", "a.lua", "--mod=absent" }, "absent: there is no such file")
  local editor, process = open({ "edit", "a.lua", "--mod=bad" })
  editor:place("key", 0, 0)
  editor:keys("ctrl+s ctrl+q")
  process:finish(0)
  has(support.read("a.lua"), '"key"')
end)

-- With a limit on the size of files, a write fails half way.
local function save_under_limit()
  support.write("a.lua", SMALL)
  local editor, process = open({ "edit", "a.lua" })
  editor:keys("ctrl+s")
  support.wait_for("the first save", function()
    return support.read("a.lua.bak") and support.read("a.lua") ~= SMALL
  end)
  local before = support.read("a.lua")
  editor:place("key", 0, 0)
  wait_for_recovery()
  support.shell(("prlimit --pid %d --fsize=200:"):format(process.id))
  editor:keys("ctrl+s")
  process:expect_error("a.lua: cannot write it: File too large")
  return editor, process, before
end

case("a full disk is told of, harms nothing, and the next try works", function()
  local editor, process, before = save_under_limit()
  support.equal(support.read("a.lua"), before)
  support.shell(("prlimit --pid %d --fsize=unlimited:"):format(process.id))
  editor:keys("Return ctrl+s")
  editor:await_title("a.lua - Loam editor")
  has(support.read("a.lua"), "........k.......")
end)

case(
  "being killed with a save unfinished leaves the old file, and the work is recovered",
  function()
    local _, process, before = save_under_limit()
    process:signal("KILL")
    process:finish(137)
    support.equal(support.read("a.lua"), before)
    recover()
  end
)

case("a world in a zip opens, and can be saved only elsewhere", function()
  zips.write("mod.zip", { { "worlds/a.lua", SMALL } })
  local zip = support.read("mod.zip")
  local editor, process = open({ "edit", "mod.zip/worlds/a.lua" })
  editor:keys("ctrl+s")
  process:expect_error("mod.zip/worlds/a.lua: this is in a zip, which Loam never changes")
  editor:keys("Return ctrl+shift+s")
  editor:type(support.shell("pwd") .. "/b")
  editor:keys("Return")
  support.wait_for("the copy", function()
    return support.read("b.lua")
  end)
  support.equal(support.read("mod.zip"), zip)
end)

case("a read-only file or folder is told of", function()
  support.write("a.lua", SMALL)
  support.shell("chmod a-w a.lua")
  local editor, process = open({ "edit", "a.lua" })
  editor:keys("ctrl+s")
  process:expect_error("a.lua: cannot write it: it is read-only")
  editor:keys("Return ctrl+shift+s")
  editor:type("/proc/b")
  editor:keys("Return")
  process:expect_error("/proc/b.lua: cannot write it")
  support.equal(support.read("a.lua"), SMALL)
end)

for text, message in pairs({
  ["return {\n  map = [[\n"] = "a.lua:3: syntax error",
  ["return 3"] = "a.lua:1: the file must give a table",
  ["return { format = 3 }"] = "a.lua:1: format: 3 is newer than this Loam",
  ["return { legend = { a = 3 } }"] = 'a.lua:1: legend["a"]: expected a table',
  ["return { entities = { { x = 'left' } } }"] = "a.lua:1: entities[1].x: expected a number",
  ["return { legend = { w = { liquid = 3 } } }"] = 'legend["w"].liquid: expected a string',
  ["return { terrain = 'hills' }"] = "a.lua:1: terrain: an endless world has no map to edit",
  ["return { map = '.?' }"] = 'a.lua:1: map: row 1, column 2: "?" is not in the legend',
  ["return { root = { f = function() end } }"] = "a.lua:1: root: expected plain data",
}) do
  case("a broken file is refused: " .. message, function()
    support.write("a.lua", text)
    support.refused({ "edit", "a.lua" }, message)
  end)
end

local SHED = [=[return {
  format = 2,
  game = "survival",
  origin = { -4, -2 },
  legend = { ["#"] = { tile = "brick" } },
  map = [[
    ........
    ........
    #......#
    ########
  ]],
}]=]

local SITE_PROBE = [[liquid "slime" { color = "#12fe34" }
hud "probe" { draw = function()
  local at = world.find("player")[1].position
  for _, site in ipairs(world.structures(at.x - 10, at.x + 10)) do
    print(site.name .. " holds " .. tostring((world.liquid(site.x + 1, site.y - 1))))
  end
end }]]

case("a world is made a structure, and is previewed and played in the land, unsaved", function()
  support.files({ ["a.lua"] = SHED, ["pond/scripts/a.lua"] = SITE_PROBE })
  local editor, process = open({ "edit", "a.lua", "--mod=pond" })
  local void = editor:color_at(cell(-8, -6))
  editor:click(1130, 143)
  editor:type("shed\t900")
  editor:keys("Return")
  editor:await_title("shed.lua - Loam editor")
  local made = support.wait_for("its file", function()
    return support.read("pond/scripts/shed.lua")
  end)
  has(made, 'structure "shed" {\n  start = "structures/shed",\n  spacing = 900,\n')
  has(made, 'foundation = "brick"')
  support.wait_for("the land round it", function()
    return editor:color_at(cell(-8, -6)) ~= void
  end)
  editor:place("slime", 1, -1)
  editor:click(1130, 20)
  support.wait_for("the liquid, in the land", function()
    return editor:color_at(cell(1, -1)):find("^1.F")
  end)
  editor:keys("F9")
  process:expect("shed holds slime")
  support.lacks(support.read("pond/worlds/structures/shed.lua"), "slime")
end)

case("the editor's source names no assemblage", function()
  local dump = support.run(0, { "api", "--markdown", "--game=platformer" })
  local source = support.shell("cat " .. support.quote(support.root) .. "/scripts/editor/lib/*.lua")
  local count = 0
  for names in dump:gmatch("\n| assemblage | ([^|]*)|") do
    for name in names:gmatch("`(.-)`") do
      count = count + 1
      -- A key is also what a keyboard has, and a doorway is also one of the engine's components.
      assert(
        name == "key" or name == "doorway" or not source:find('"' .. name .. '"', 1, true),
        name
      )
    end
  end
  assert(count > 8)
end)

support.main()
