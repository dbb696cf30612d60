-- Hot reload. A small game prints whatever it is asked about, each time that the answer changes.

local Screen = require "screen"
local maps = require "maps"
local sounds = require "sounds"
local support = require "support"
local case, write = support.case, support.write

local GAME = [[
game "lab" { world = "room" }
tile "stone" { solid = true }
tile "moss" {}
action "poke" {}
]]

local PROBE = [[
local said
local function at(x)
  for _, e in ipairs(world.query("position")) do
    if e.position.x == x then return e end
  end
end
hud "probe" { draw = function()
  local now = table.concat({ %s }, " ")
  if now ~= said then said = now print("<" .. now .. ">") end
end }
]]

local function room(map, rest)
  local text = [=[return {
    legend = { ["#"] = { tile = "stone" }, m = { tile = "moss" }, c = { spawn = "crab" } },
    map = [[%s]], %s }]=]
  return text:format(map, rest or "")
end

local function crab(stats, rest, fields)
  local text = 'component "stats" { fields = { %s } }\nassemblage "crab" { stats = { %s }, %s }'
  return text:format(fields or "speed = 0, armour = 0", stats, rest or "")
end

local function lay_out(probe, files)
  support.files({
    ["lab/pack.lua"] = "return {}",
    ["lab/scripts/game.lua"] = GAME,
    ["lab/scripts/probe.lua"] = PROBE:format(probe),
    ["lab/assemblages/crab.lua"] = crab("speed = 2"),
    ["lab/worlds/room.lua"] = room("c.c.\n####"),
  })
  support.files(files or {})
end

local function start(probe, files, ...)
  lay_out(probe, files)
  local words = { "play", "lab", "--renderer=software", "--size=480x270", ... }
  words.SDL_VIDEODRIVER, words.SDL_AUDIODRIVER = "dummy", "dummy"
  return support.start(words)
end

local function says(game, wanted)
  support.equal(game:expect("<(.-)>\n"), wanted)
end

local function edit_crab(...)
  write("lab/assemblages/crab.lua", crab(...))
end

case(
  "living entities take a changed value, but not where it was overridden or played with",
  function()
    local game = start(
      ("0, 2, 5, 6, 7"):gsub("%d", "at(%0).stats.speed"),
      {
        ["lab/worlds/room.lua"] = room(
          "c.c.\n####",
          'entities = { { "crab", x = 5, stats = { speed = 2 } } }'
        ),
      },
      "--exec=world.find('crab')[2].stats.speed = 3",
      "--exec=spawn crab 6 0",
      "--exec=world.spawn('crab', 7, 0, { stats = { speed = 2 } })"
    )
    says(game, "2.0 3.0 2.0 2.0 2.0")
    edit_crab("speed = 3")
    says(game, "3.0 3.0 2.0 3.0 2.0")
    edit_crab("speed = 4")
    says(game, "4.0 3.0 2.0 4.0 2.0")
  end
)

case("an override is still known for one after a save and a load", function()
  lay_out("0")
  local spawn = "--exec=world.spawn('crab', 7, 0, { stats = { speed = 2 } })"
  support.run(0, { "play", "lab", "--headless", "--ticks=1", "--save=a.save", spawn })
  local game = start("at(0).stats.speed, at(7).stats.speed", nil, "--save=a.save")
  says(game, "2.0 2.0")
  edit_crab("speed = 9")
  says(game, "9.0 2.0")
end)

case("a component gains, loses and renames fields", function()
  local probe = [[(function()
    local all = {}
    for name, value in pairs(at(0).stats) do all[#all + 1] = name .. "=" .. value end
    return table.unpack(all)
  end)()]]
  local game = start(probe, nil, "--exec=world.find('crab')[1].stats.speed = 7")
  says(game, "armour=0.0 speed=7.0")
  edit_crab(
    "pace = 2, name = 'Al'",
    "",
    "pace = { default = 0, renamed_from = 'speed' }, name = '', legs = 8"
  )
  says(game, "legs=8.0 name=Al pace=7.0")
  edit_crab("pace = 2", "", "pace = 0, legs = 6")
  says(game, "legs=6.0 pace=7.0")
end)

case("an assemblage gains and loses components, with their callbacks", function()
  local shell = [[component "shell" {
    on_add = function(e) e.stats.armour = 1 end, on_remove = function(e) e.stats.armour = -1 end }]]
  local game =
    start("tostring(at(0).shell ~= nil), at(0).stats.armour", { ["lab/scripts/shell.lua"] = shell })
  says(game, "false 0.0")
  edit_crab("", "shell = {}")
  says(game, "true 1.0")
  edit_crab("")
  says(game, "false -1.0")
end)

case("an edited world file changes what was edited, and leaves what play did", function()
  local game = start(
    [[tostring(world.tile(0, 0)), tostring(world.tile(1, 0)), tostring(world.tile(5, 0)),
      tostring(at(0) and at(0).stats.speed), tostring(at(1) ~= nil), tostring(at(2) ~= nil),
      tostring(at(3) ~= nil)]],
    { ["lab/worlds/room.lua"] = room("ccc.\n####") },
    "--exec=world.set_tile(0, 0, nil) world.destroy(world.find('crab')[2])",
    "--exec=world.find('crab')[1].stats.speed = 5"
  )
  says(game, "nil stone nil 5.0 false true false")
  write("lab/worlds/room.lua", room("......\ncc.c..\n#m####"))
  says(game, "nil moss stone 5.0 false false true")
end)

case("what the player steers stays put when its start moves, and learns the new start", function()
  local files = { ["lab/assemblages/crab.lua"] = crab("", "controller = {}, home = {}") }
  files["lab/worlds/room.lua"] = room("....\nc...")
  files["lab/scripts/home.lua"] =
    'component "home" { fields = { x = 0 }, on_add = function(e) e.home.x = e.position.x end }'
  local probe = "world.count('crab'), at(1).position.y, at(1).home.x"
  local game = start(probe, files, "--exec=teleport 1")
  says(game, "1 0.0 0.0")
  write("lab/worlds/room.lua", room("...c\n...."))
  says(game, "1 0.0 3.0")
end)

case("a link in a world file follows an edit", function()
  local linked = [[entities = { %s
    { x = 5, camera = { follow = "%s" } }, { x = 6, known_as = "a" }, { x = 7, known_as = "b" } }]]
  local files = { ["lab/worlds/room.lua"] = room("c", linked:format("", "a")) }
  local game = start("world.query('camera')[1].camera.follow.position.x", files)
  says(game, "6.0")
  write("lab/worlds/room.lua", room("c", linked:format("{ x = 9 },", "b")))
  says(game, "7.0")
end)

case("a broken edit is reported, and the game goes on with the last good files", function()
  local game = start("at(0).stats.speed, world.tick() // 30")
  says(game, "2.0 0")
  edit_crab("sped = 5")
  game:expect_error(
    'crab.lua:2: assemblage "crab": stats.sped: unknown field; did you mean "speed"?'
  )
  local beat = tonumber(game:output():match("(%d+)>\n$"))
  game:expect("<2.0 " .. beat + 2 .. ">")
  edit_crab("speed = 5")
  game:expect("<5.0 ")
end)

case("a script error pauses the game, holds off the save, and a fix resumes it", function()
  local fragile = 'processor "p" { run = function() assert(world.tick() ~= %d, "snap") end }'
  local game = start(
    "world.tick()",
    { ["lab/scripts/p.lua"] = fragile:format(9) },
    "--save=a.save",
    "--autosave=9"
  )
  game:expect_error("lab/scripts/p.lua:1: snap\n  stack traceback:")
  game:expect("<9>\n")
  support.equal(support.read("a.save"), "")
  write("lab/scripts/p.lua", fragile:format(0))
  game:expect_error("Reloaded.")
  assert(tonumber(game:expect("<(%d+)>")) < 30, "ticks ran while it was paused")
  game:expect("<%d%d%d>")
  game:signal("TERM")
  game:finish(0)
end)

case("an editor may move the file away before it writes the new one", function()
  local game = start("world.count('extra'), defs.assemblage.extra.doc", {
    ["lab/assemblages/extra.lua"] = 'assemblage "extra" { doc = "old" }',
  }, "--exec=spawn extra 0 0")
  says(game, "1 old")
  write("lab/assemblages/.extra.lua.tmp", 'assemblage "extra" { doc = "new" }')
  support.shell(
    "cd lab/assemblages && mv extra.lua extra.lua~ && sleep 0.2 && mv .extra.lua.tmp extra.lua"
  )
  says(game, "1 new")
end)

case(
  "deleting a definition drops its entities, and keeps them for its return",
  function()
    local files = { ["lab/assemblages/extra.lua"] = 'assemblage "extra" {}' }
    local plain = start("#world.query('position')", files, "--exec=spawn extra 0 0")
    says(plain, "3")
    local saved =
      start("#world.query('position')", files, "--exec=spawn extra 0 0", "--save=a.save")
    says(saved, "3")
    os.remove("lab/assemblages/extra.lua")
    plain:expect("<2>")
    saved:expect("<2>")
    write("lab/assemblages/extra.lua", 'assemblage "extra" {}')
    plain:expect("<3>")
    saved:expect("<3>")
  end
)

case("a file that is deleted while the packs are loading is noticed", function()
  local slow = 'print("loading") for _ = 1, 3e7 do end'
  local game = start("tostring(defs.assemblage.extra ~= nil)", {
    ["lab/assemblages/extra.lua"] = 'assemblage "extra" {}',
  })
  says(game, "true")
  write("lab/scripts/slow.lua", slow)
  game:expect("loading")
  os.remove("lab/assemblages/extra.lua")
  game:expect("<false>")
end)

case("a slip that is put right costs the player nothing", function()
  local given = 'patch.assemblage "crab" { bank = {} }'
  local bank = 'component "bank" { fields = { gold = { type = "integer", max = %d } } }'
  local game = start(
    "at(0).bank and at(0).bank.gold or 'none'",
    { ["lab/scripts/bank.lua"] = bank:format(100000), ["lab/scripts/given.lua"] = given },
    "--save=a.save",
    "--exec=world.find('crab')[1].bank.gold = 5000"
  )
  says(game, "5000")
  write("lab/scripts/bank.lua", bank:format(10))
  says(game, "10")
  os.remove("lab/scripts/given.lua")
  says(game, "none")
  write("lab/scripts/given.lua", given)
  says(game, "10")
  write("lab/scripts/bank.lua", bank:format(100000))
  says(game, "5000")
end)

case("land follows its formulas at once with no save, and keeps its shape with one", function()
  local terrain = 'terrain "flat" { height = 40, surface = "%d", rock = "stone" }'
  local probe =
    "world.surface(0), world.surface(5000), world.tile(0, 30), math.min(world.tick(), 1)"
  local files = {
    ["lab/scripts/land.lua"] = terrain:format(10),
    ["lab/worlds/room.lua"] = 'return { terrain = "flat", entities = { { anchor = {} } } }',
  }
  local build = "--exec=world.set_tile(0, 30, 'moss')"
  local plain = start(probe, files, build)
  plain:expect("<10 10 moss 1>")
  local saved = start(probe, files, build, "--save=a.save")
  saved:expect("<10 10 moss 1>")
  write("lab/scripts/land.lua", terrain:format(20))
  plain:expect("<20 20 moss 1>")
  saved:expect("<10 20 moss 1>")
end)

case("the world file in play cannot be taken away", function()
  local game = start("1", { ["lab/worlds/other.lua"] = room("."), ["lab/scripts/game.lua"] = GAME })
  says(game, "1")
  write("lab/scripts/game.lua", (GAME:gsub('"room"', '"other"')))
  os.remove("lab/worlds/room.lua")
  game:expect_error('it uses world "lab:room", which no loaded pack defines')
end)

case("a world file that is in no pack is reloaded too", function()
  lay_out("tostring(world.tile(0, 0))", { ["loose.lua"] = room("#") })
  local words = { "play", "loose.lua", "--game=lab", "--renderer=software" }
  words.SDL_VIDEODRIVER, words.SDL_AUDIODRIVER = "dummy", "dummy"
  local game = support.start(words)
  says(game, "stone")
  write("loose.lua", room("m"))
  says(game, "moss")
end)

case("a changed sound is the one that is played", function()
  local beeper = [[sound "beep" { file = "beep.wav" }
    processor "p" { run = function() if world.tick() % 10 == 0 then sound.play("beep") end end }]]
  lay_out(
    "world.tick() // 20",
    { ["lab/scripts/beep.lua"] = beeper, ["lab/assets/beep.wav"] = sounds.tone(0) }
  )
  local words = { "play", "lab", "--renderer=software", "--size=480x270" }
  words.SDL_VIDEODRIVER, words.SDL_AUDIODRIVER, words.SDL_DISKAUDIOFILE = "dummy", "disk", "mix"
  local game = support.start(words)
  game:expect("<2>")
  support.equal(sounds.energy("mix"), 0)
  write("lab/assets/beep.wav", sounds.tone(12000))
  support.wait_for("the new sound", function()
    return sounds.energy("mix") > 0
  end)
end)

case("a mask follows its image, and its animation's frame", function()
  local function paint(reach)
    maps.image("claws.png", 96, 16, function(x)
      return 0, 0, 0, x >= 48 and x < reach and 255 or 0
    end)
    write("lab/assets/claws.png", support.read("claws.png"))
  end
  paint(60)
  local game = start("at(0).stats.armour", {
    ["lab/worlds/room.lua"] = room("cc..\n####"),
    ["lab/assemblages/crab.lua"] = crab(
      "",
      "mask = {}, sprite = { animation = 'claws', time = 1, rate = 0 }"
    ),
    ["lab/scripts/pinch.lua"] = [[
      animation "claws" { image = "claws.png", frames = 2, fps = 1 }
      collision "pinch" { who = "stats", touches = "stats",
        on_enter = function(e) e.stats.armour = 1 end,
        on_exit = function(e) e.stats.armour = 2 end }]],
  })
  says(game, "0.0")
  paint(65)
  says(game, "1.0")
  paint(64)
  says(game, "2.0")
end)

for _, renderer in ipairs({ "gpu", "software" }) do
  case(
    "a changed image shows in a real window, drawn by the " .. renderer .. " renderer",
    function()
      local function show(image, later)
        lay_out("math.floor(ui.time())", {
          ["lab/assemblages/crab.lua"] = crab("", "sprite = { image = 'crab.png' }"),
          ["lab/assets/crab.png"] = support.read(support.root .. "/assets/platformer/" .. image),
        })
        local words =
          { "play", "lab", "--size=480x270", "--screenshot=a.png", "--renderer", renderer }
        local _, game = Screen.open(words, "Loam")
        game:expect("<%d>")
        if later then
          write("lab/assets/crab.png", support.read(support.root .. "/assets/platformer/" .. later))
          game:expect_error("Reloaded.")
          game:expect("<" .. game:output():match("(%d+)>\n$") + 4 .. ">") -- for the notice to go
        end
        game:signal("TERM")
        game:finish(0)
        return support.read("a.png")
      end
      local before, after = show("heart.png"), show("heart_empty.png")
      assert(before ~= after and show("heart.png", "heart_empty.png") == after)
    end
  )
end

support.main()
