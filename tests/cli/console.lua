-- The console and the debugger: their lines with no window, and their keys in a real one.

local Screen = require "screen"
local support = require "support"
local case, equal = support.case, support.equal

local function exec(...)
  local words = { "play", "platformer", "--headless", "--ticks=0" }
  for _, line in ipairs({ ... }) do
    words[#words + 1] = "--exec=" .. line
  end
  return words
end

case("a line of Lua prints its values, and may set globals", function()
  local out = support.run(0, exec("n = 20", "n + 1, 'a', { x = { 1 } }", "speed = 3", "2 * speed"))
  equal(out, '21\t"a"\t{ x = { 1 } }\n6\n')
end)

case("teleport moves whatever the game calls its player", function()
  support.files({
    ["maze/pack.lua"] = "return {}",
    ["maze/worlds/one.lua"] = 'return { entities = { { "hero" }, { "ghost" } } }',
    ["maze/scripts/game.lua"] = [[component "steered" {}
      assemblage "hero" { steered = {} }
      assemblage "ghost" { controller = {} }
      game "maze" { world = "one", player_component = "steered" }]],
  })
  local where = "--exec=world.find('hero')[1].position.x, world.find('ghost')[1].position.x"
  local words = { "play", "maze", "--headless", "--ticks=0", "--exec=teleport 9 8", where }
  equal(support.run(0, words), "9.0\t0.0\n")
end)

case("spawn and teleport work in any game", function()
  local out = support.run(
    0,
    exec(
      "spawn key 3 4",
      "world.find('key')[1].position",
      "teleport 9 8",
      "world.find('player')[1].position"
    )
  )
  assert(
    out:find("^key#%d+.position { x = 3.0, y = 4.0 }\nplayer#%d+.position { x = 9.0, y = 8.0 }\n$"),
    out
  )
end)

case("a pack's command comes before the console's own, and help lists it", function()
  support.write(
    "mod/scripts/a.lua",
    'command "spawn" { doc = "Mine.", run = function(x) print("mine", x) end }'
  )
  local words = exec("spawn 5", "help")
  words[#words + 1] = "--mod=mod"
  local out = support.run(0, words)
  support.has(out, "mine\t5\n")
  support.has(out, "\nspawn: Mine.\n")
end)

for line, message in pairs({
  ["spwan key"] = 'unknown command "spwan"; did you mean "spawn"?',
  ["spawn kee 1 1"] = 'unknown assemblage "kee"; did you mean "key"?',
  ["teleport here"] = "write teleport X [Y]",
  ["speed 0"] = "from 0.01 to 100",
  ["1 +"] = "unexpected symbol",
  ["io.open('x', 'w')"] = "packs have no io",
  ["math.pi = 3"] = "read-only",
}) do
  case("the line " .. line .. " is refused", function()
    support.refused(exec(line), message)
  end)
end

local function open()
  local probe = 'hud "p" { draw = function() if input.held("right") then print("rolling") end end }'
  support.write("mod/scripts/a.lua", probe)
  local level = support.root .. "/worlds/platformer/1-first-roll.lua"
  local screen, game = Screen.open(
    { "play", level, "--mod=mod", "--renderer=software", "--size=960x540", "--screenshot=a.png" },
    "Tumble",
    "es"
  )
  local function enter(text)
    screen:type(text)
    screen:xdotool("key Return")
  end
  return screen, game, enter
end

case(
  "the console takes typing, completes, recalls, outlives errors and keeps keys from the game",
  function()
    local screen, game, enter = open()
    screen:xdotool("key F1")
    enter("nonsense(")
    screen:type("spa")
    screen:xdotool("key Tab space")
    screen:type("spi")
    screen:xdotool("key Tab")
    enter(" 70 25")
    screen:type("wor")
    screen:xdotool("key Tab period o v Tab")
    enter("(70, 25, 1, 1)")
    game:expect("{ spike#%d+ }\n")
    screen:type("'dñ'")
    screen:xdotool("key Left BackSpace x Return")
    game:expect('"dx"\n')
    screen:xdotool("key Up Up Return")
    game:expect("{ spike#%d+ }\n")
    support.write("mod/scripts/b.lua", "-- a reload keeps the history")
    game:expect_error("Reloaded.")
    screen:xdotool("key Up Up Return")
    game:expect('"dx"\n')
    support.lacks(game:output(), "rolling")
    screen:xdotool("key Escape keydown d")
    game:expect("rolling")
  end
)

case("F5 pauses, F6 runs one tick, and the debugger draws without a fault", function()
  local screen, game, enter = open()
  screen:xdotool("key Tab F5 F1")
  screen:click(120, 400)
  enter("'at', world.tick()")
  local tick = game:expect('"at"\t(%d+)')
  screen:xdotool("key F6 key F6")
  enter("step 10")
  enter("'at', world.tick()")
  equal(tonumber(game:expect('"at"\t(%d+)')), tick + 12)
  screen:xdotool("key Escape")
  screen:click(900, 40)
  game:signal("TERM")
  support.lacks(select(2, game:finish(0)), "loam/")
end)

case("the debugger draws an animal's ranges and target without a fault", function()
  local probe = [[
    hud "p" { draw = function()
      for _, e in ipairs(world.query("errand")) do
        if e.errand.target and e.errand.target.controller then
          print("hunting", draw.to_screen(e.position.x + e.size.w / 2, e.position.y + 0.4))
        end
      end
    end }
    patch.species "animal" { laws = { speed = "0.1" } }
  ]]
  support.write("mod/pack.lua", 'return { name = "mod", api = 1, depends = { "survival" } }')
  support.write("mod/scripts/a.lua", probe)
  local screen, game = Screen.open({
    "play",
    "survival",
    "--seed=1",
    "--save=hunt.save",
    "--mod=mod",
    "--renderer=software",
    "--size=960x540",
    "--exec=e = world.spawn('animal', 4, world.surface(4), { organism = { hostile = true } })",
  }, "Wildmark")
  screen:xdotool("key Return")
  local place = game:expect("hunting\t([^\n]+)\n")
  local x, y = place:match("(%d+)%S*\t(%d+)")
  screen:xdotool(("mousemove --window %s %d %d key Tab F1"):format(screen.window, 2 * x, 2 * y))
  screen:type("'drawn'")
  screen:xdotool("key Return")
  game:expect('"drawn"')
  game:signal("TERM")
  support.lacks(select(2, game:finish(0)), "loam/")
end)

support.main()
