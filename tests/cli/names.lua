-- Packs that define the same names: what a name means to each, and how it travels between them.

local support = require "support"
local case, run, has, equal = support.case, support.run, support.has, support.equal

local GAME = {
  ["lab/pack.lua"] = "return {}",
  ["lab/worlds/room.lua"] = 'return { map = "....\\n...." }',
  ["lab/scripts/kinds.lua"] = [[
    kind "item" { fields = { worth = 1, tags = { type = "table" }, use = { type = "function" } } }
    kind "recipe" { fields = { needs = { type = "integer", per = "item" } } }]],
  ["lab/scripts/game.lua"] = [[
    game "lab" { world = "room", root = { bag = {} } }
    item "stone" { worth = 2 }
    tile "stone" { solid = true }
    event "found" {}
    component "bag" { fields = { counts = { type = "table" }, last = "" } }
    handler "swap" { event = "found", run = function(data)
      data.worth = defs.item[data.item].worth
      data.answer = data.item
    end }
    command "worth" { run = function(name) print(defs.item[name].worth) end }]],
  ["lab/scripts/lib/bag.lua"] = [[
    local bag, listeners = {}, {}
    function bag.add(name, count)
      if not defs.item[name] then error("no such item", 2) end
      local counts = {}
      for key, value in pairs(world.root.bag.counts) do counts[key] = value end
      counts[name] = (counts[name] or 0) + count
      world.root.bag = { counts = counts, last = name }
      for _, listener in ipairs(listeners) do listener(name) end
    end
    function bag.count(name) return world.root.bag.counts[name] or 0 end
    function bag.listen(listener) listeners[#listeners + 1] = listener end
    function bag.total(counts)
      local sum = 0
      for name, count in pairs(counts) do sum = sum + defs.item[name].worth * count end
      return sum
    end
    function bag.fill(list) list[#list + 1] = world.root.bag.last return list end
    function bag.use(name) return defs.item[name].use(name) == name end
    function bag.needs(recipe) return defs.recipe[recipe].needs end
    function bag.definition(name) return defs.item[name] end
    function bag.keep(value) listeners.kept = value end
    function bag.kept() return listeners.kept end
    function bag.option(options) return options.shiny end
    function bag.spawn(name, overrides) return world.spawn(name, 0, 0, overrides) end
    function bag.face(e, way, fields) e.facing = { direction = way } e.size = fields end
    function bag.lay(name) world.set_tile(0, 0, name) end
    return bag]],
}

-- Two of these define the same name in every kind.
local GEM = [[
  item "ruby" { worth = WORTH, tags = { "ruby" }, use = function(name)
    assert(name == "ruby")
    return "ruby"
  end }
  tile "ruby" {}
  recipe "ruby" { needs = { ruby = 2, stone = 1 } }
  spell "glow" { power = WORTH }
  component "shiny" { fields = { FIELD = 0, holds = { type = "item", default = "ruby" } } }
  assemblage "coffer" { size = {}, body = {}, velocity = {}, shiny = {} }
  event "polished" {}
  action "polish" { keys = "p" }
  handler "polish" { event = "polished", run = function(data)
    data.e.shiny.FIELD = data.e.shiny.FIELD + (data.with == "ruby" and 1 or 100)
  end }
  processor "cap" { query = "shiny", set = { ["shiny.FIELD"] = "min(shiny.FIELD, WORTH)" } }
  collision "clink" { who = "shiny", touches = "shiny", on_enter = function() end }
  command "buff" { run = function(name) world.root.bag.last = name end }
]]

local function pack(name, depends, script, kinds)
  support.files({
    [name .. "/pack.lua"] = ('return { depends = { "%s" } }'):format((depends:gsub(" ", '", "'))),
    [name .. "/scripts/main.lua"] = script or "",
    [name .. "/scripts/kinds.lua"] = kinds or "",
  })
end

local function lay_out()
  support.files(GAME)
  for name, own in pairs({ red = { "10", "glow" }, ["deep-blue"] = { "20", "lustre" } }) do
    local script = GEM:gsub("WORTH", own[1]):gsub("FIELD", own[2])
    pack(name, "lab", script, 'kind "spell" { fields = { power = 0 } }')
  end
end

-- Runs a scenario in a pack, beside both gems, also with the scripts reloaded at every tick.
local function scenario(name, body, ...)
  local text = 'local bag = require "lab:bag" scenario "it" { run = function(t) %s end }'
  support.write(name .. "/tests/it.lua", text:format(body))
  local words = { "test", name, "--game=lab", "--mod=red", "--mod=deep-blue", ... }
  has(run(0, words), "1 passed, 0 failed")
  words[#words + 1] = "--reload-every=1"
  has(run(0, words), "1 passed, 0 failed")
end

local function check(...)
  return { "check", "--game=lab", "--mod=red", "--mod=deep-blue", ... }
end

local OWN_NAMES = [[
  local coffer = world.spawn("coffer", 1, 0, { shiny = { holds = "ruby" } })
  world.set_tile(2, 0, "ruby")
  t:equal({ world.assemblage(coffer), world.tile(2, 0), coffer.shiny.holds },
    { "coffer", "ruby", "ruby" })
  t:equal({ #world.query("shiny"), world.count("coffer") }, { 1, 1 })
  local names = {}
  for name in pairs(coffer) do names[name] = true end
  t:ok(names.shiny)
  t:equal({ defs.item.ruby.worth, defs.spell.glow.power }, { WORTH, WORTH })
  t:equal({ defs.recipe.ruby.needs, defs.item.ruby.tags }, { { ruby = 2, stone = 1 }, { "ruby" } })
  t:equal(defs.assemblage.coffer.shiny.holds, "ruby")
  coffer.shiny = coffer.shiny
  coffer.shiny.FIELD = 1000
  t:down("polish")
  t:step(1)
  t:ok(input.held("polish"))
  t:equal(coffer.shiny.FIELD, WORTH)]]

case("each pack means its own names, in every kind, and reads them back short", function()
  lay_out()
  scenario("red", (OWN_NAMES:gsub("WORTH", "10"):gsub("FIELD", "glow")))
  scenario("deep-blue", (OWN_NAMES:gsub("WORTH", "20"):gsub("FIELD", "lustre")))
end)

case("a pack that depends on one of them means that one", function()
  lay_out()
  pack("fan", "red", 'patch.spell "glow" { power = 10 } spell "spark" {}')
  scenario("fan", (OWN_NAMES:gsub("WORTH", "10"):gsub("FIELD", "glow")))
end)

case("names cross libraries both ways, however they were made", function()
  lay_out()
  support.write(
    "red/scripts/early.lua",
    [[local bag = require "lab:bag"
    local add = bag.add
    bag.listen(function(name) world.root.bag.last = name == "ruby" and name or "other" end)
    command "early" { run = function() add("ru" .. "by", 1) end }
    print("loaded")]]
  )
  scenario(
    "red",
    [[t:command("early")
    bag.add("ruby", 2)
    t:equal({ bag.count("ruby"), bag.count("deep-blue:ruby") }, { 3, 0 })
    t:equal({ world.root.bag.counts, world.root.bag.last }, { { ruby = 3 }, "ruby" })
    local counts, list = { ruby = 2, stone = 1 }, { "ruby" }
    t:equal({ bag.total(counts), counts }, { 22, { ruby = 2, stone = 1 } })
    t:ok(bag.fill(list) == list)
    t:equal({ list, bag.fill({}) }, { { "ruby", "ruby" }, { "ruby" } })
    t:equal(bag.total(defs.recipe.ruby.needs), 22)
    t:ok(bag.use("ruby") and bag.use("deep-blue:ruby") and defs.item.ruby.use("ruby") == "ruby")
    t:equal(bag.spawn("coffer", { shiny = { glow = 4 } }).shiny.glow, 4)
    t:equal(bag.option({ shiny = 7 }), 7)]]
  )
  equal(select(2, run(0, check()):gsub("loaded", "")), 1)
end)

case("a sound or a recipe that is named after an item does not hide the item", function()
  lay_out()
  local script = 'particles "stone" {} recipe "stone" { needs = { stone = 1 } }'
  support.write("red/scripts/more.lua", script)
  support.write("deep-blue/scripts/more.lua", script)
  scenario(
    "red",
    [[t:command("worth stone")
    bag.add("stone", 2)
    t:equal({ bag.count("lab:stone"), world.root.bag.counts }, { 2, { stone = 2 } })
    t:equal(bag.needs("stone"), { stone = 1 })]]
  )
end)

case("a setting's name is not taken for a key of an event's data", function()
  lay_out()
  support.write("deep-blue/scripts/more.lua", 'setting "worth" { min = 0, max = 5 }')
  support.write(
    "red/scripts/more.lua",
    [[setting "worth" { min = 0, max = 5 }
    handler "see" { event = "found", after = "swap", run = function(data)
      world.root.bag.last = tostring(data.worth)
    end }]]
  )
  scenario("red", 'world.emit("found", { item = "stone" }) t:equal(world.root.bag.last, "2.0")')
end)

case("what crosses a boundary keeps its identity, and what its owner wrote since", function()
  lay_out()
  scenario(
    "red",
    [[t:ok(bag.definition("stone") == defs.item.stone and bag.definition("ruby") == defs.item.ruby)
    local spell = { cast = function() end, charges = 1 }
    bag.keep(spell)
    spell.charges = 2
    t:ok(bag.kept() == spell)
    t:equal({ spell.charges, bag.option({ [spell.cast] = 1, shiny = 2 }) }, { 2, 2 })]]
  )
end)

case("a word that only happens to be a contested name still reaches the engine", function()
  lay_out()
  for _, name in ipairs({ "red", "deep-blue" }) do
    support.write(name .. "/scripts/words.lua", 'item "left" {} item "w" {}')
  end
  scenario(
    "red",
    [[local coffer = world.spawn("coffer", 0, 0)
    bag.face(coffer, "left", { w = 3 })
    t:equal({ coffer.facing.direction, coffer.size.w }, { "left", 3 })]]
  )
end)

case("names cross events, timers, commands and table fields", function()
  lay_out()
  scenario(
    "deep-blue",
    [[local coffer, data = world.spawn("coffer", 1, 0), { item = "ruby" }
    world.emit("found", data)
    t:equal(data, { item = "ruby", worth = 20, answer = "ruby" })
    world.emit("polished", { e = coffer, with = "ruby" })
    world.after(0.05, "polished", { e = coffer, with = "ruby" })
    t:reload()
    t:wait(0.1)
    t:equal(coffer.shiny.lustre, 2)
    world.root.bag.counts = { ruby = 5 }
    t:equal({ bag.count("ruby"), bag.count("red:ruby") }, { 5, 0 })
    t:command("buff ruby")
    t:equal(bag.count(world.root.bag.last), 5)
    world.root.bag.last = ""
    ui.command("buff", "ruby")
    t:step(1)
    t:equal(bag.count(world.root.bag.last), 5)]]
  )
end)

case("a pack that sees both writes full names, and a short one is an error", function()
  lay_out()
  pack(
    "both",
    "red deep-blue",
    [[assemblage "urn" { ["red:shiny"] = { holds = "deep-blue:ruby" }, ["deep-blue:shiny"] = {} }
    _G["red:spell"] "ember" { power = 3 }
    patch["deep-blue:spell"] "glow" { power = 4 }
    processor "mix" { query = { "red:shiny", "deep-blue:shiny" }, before = "red:cap",
      set = { ["red:shiny.glow"] = "deep-blue:shiny.lustre + 1" } }]]
  )
  scenario(
    "both",
    [[local urn = world.spawn("urn", 0, 0)
    t:step(1)
    t:equal({ urn["red:shiny"].glow, urn["red:shiny"].holds }, { 1, "deep-blue:ruby" })
    t:equal({ defs["red:spell"].ember.power, defs["deep-blue:spell"].glow.power }, { 3, 4 })
    for _, mistake in ipairs({
      function() return urn.shiny end,
      function() urn.shiny = {} end,
      function() world.spawn("urn", 0, 0, { shiny = {} }) end,
      function() world.set_tile(0, 0, "ruby") end,
      function() return defs.item.ruby end,
      function() return defs.spell end,
      function() bag.add("ruby", 1) end,
    }) do
      t:fails(mistake, 'could mean "deep-blue:')
      t:fails(mistake, '" or "red:')
    end]]
  )
  for _, text in ipairs({
    'assemblage "a" { shiny = {} }',
    'assemblage "a" { extends = "coffer" }',
    'recipe "a" { needs = { ruby = 1 } }',
    'patch.item "ruby" {}',
    'spell "a" {}',
    'component "a" { fields = { a = { type = "spell" } } }',
  }) do
    support.write("both/scripts/main.lua", text)
    support.refused(check("--mod=both"), "both/scripts/main.lua:1:", '"deep-blue:', '"red:')
  end
end)

case("a full name works where nothing is contested, and only for its owner", function()
  support.files(GAME)
  pack("red", "lab")
  pack("deep-blue", "lab", 'assemblage "lump" { ["lab:bag"] = {}, ["engine:size"] = { w = 3 } }')
  scenario(
    "red",
    [[bag.add("lab:stone", 1)
    bag.add("stone", 1)
    local lump = world.spawn("deep-blue:lump", 0, 0)
    t:equal({ bag.count("stone"), lump["engine:size"].w, defs.item["lab:stone"].worth },
      { 2, 3, 2 })
    t:fails(function() world.set_tile(0, 0, "red:stone") end, 'unknown tile "red:stone"')
    t:fails(function() world.spawn("lump", 0, 0, { bag = {}, ["lab:bag"] = {} }) end, "twice")]]
  )
  local words = { "play", "lab", "--headless", "--ticks=0", "--exec=worth lab:stone" }
  equal(run(0, words), "2.0\n")
end)

case("a pack may hide its game's names and the engine's, with a warning", function()
  lay_out()
  pack(
    "hider",
    "lab",
    [[item "stone" { worth = 7 }
    component "size" { fields = { big = true } }
    assemblage "giant" { size = {}, ["engine:size"] = { w = 4 } }
    hud "mine" { weight = 3 }]],
    'kind "hud" { fields = { weight = 0 } }'
  )
  scenario(
    "hider",
    [[local giant = world.spawn("giant", 0, 0)
    t:equal({ giant.size.big, giant["engine:size"].w, defs.hud.mine.weight }, { true, 4, 3 })
    bag.add("stone", 1)
    bag.add("lab:stone", 10)
    t:equal({ bag.total({ stone = 1 }), bag.total({ ["lab:stone"] = 1 }) }, { 7, 2 })
    t:equal(world.root.bag.counts, { stone = 1, ["lab:stone"] = 10 })
    t:equal(bag.fill({}), { "lab:stone" })
    bag.lay("stone")
    t:equal(world.tile(0, 0), "stone")]]
  )
  local _, warnings = run(0, check("--mod=hider"))
  has(warnings, 'hider/scripts/main.lua:1: item "stone": warning: in this pack it hides "lab:st')
  has(warnings, 'write patch.item "stone"')
  has(warnings, 'it hides the engine\'s, which is "engine:size"')
  equal(select(2, run(0, check())), "")
end)

case("a pack's kind may be called as one of Loam's tables of functions is", function()
  lay_out()
  local kinds = 'kind "setting" { fields = { mood = "" } } kind "draw" {}'
  pack("stage", "lab", 'setting "forest" { mood = "dark" } draw "lots" {}', kinds)
  pack("tuned", "lab", 'setting "speed" { type = "integer", default = 3, min = 0, max = 9 }')
  scenario(
    "stage",
    [[t:equal({ defs.setting.forest.mood, defs.draw.lots.enabled }, { "dark", true })
    t:equal({ defs.setting.speed, setting.get("speed") }, { nil, 3 })]],
    "--mod=tuned"
  )
end)

case("two packs' settings of one name are apart", function()
  lay_out()
  for name, default in pairs({ red = 1, ["deep-blue"] = 2 }) do
    local text = 'setting "size" { type = "integer", default = %d, min = 0, max = 9 }'
    support.write(name .. "/scripts/size.lua", text:format(default))
  end
  scenario(
    "red",
    [[t:equal({ setting.get("size"), setting.get("deep-blue:size") }, { 1, 2 })
    setting.set("size", 5)
    t:step(1)
    t:reload()
    t:equal({ setting.get("size"), setting.get("deep-blue:size") }, { 5, 2 })]]
  )
end)

case("a full name in a world file's text is made canonical", function()
  support.files(GAME)
  pack("maps", "lab")
  support.write(
    "maps/worlds/one.lua",
    'return { format = 2, root = { bag = { counts = { ["lab:stone"] = 2 } } } }'
  )
  local words = { "play", "maps/worlds/one.lua", "--game=lab", "--headless", "--ticks=0" }
  words[6] = "--exec=world.root.bag.counts"
  equal(run(0, words), "{ stone = 2 }\n")
end)

case("a key that the player chose stays chosen when its action's name is contested", function()
  lay_out()
  local probe = 'hud "keys" { draw = function() print("NAME=" .. ui.keys("polish")[1]) end }'
  for _, name in ipairs({ "red", "deep-blue" }) do
    support.write(name .. "/scripts/keys.lua", (probe:gsub("NAME", name)))
  end
  support.write(
    "user/loam/settings.lua",
    'return { keys = { polish = "F8", ["deep-blue:polish"] = "F9" } }'
  )
  local function keys(...)
    return run(0, { "play", "lab", "--ticks=1", SDL_VIDEODRIVER = "dummy", ... })
  end
  local both = keys("--mod=red", "--mod=deep-blue")
  has(both, "red=F8")
  has(both, "deep-blue=F9")
  has(keys("--mod=deep-blue"), "deep-blue=F9")
end)

case("defining a name twice in one pack is still an error", function()
  lay_out()
  support.write("red/scripts/more.lua", 'item "ruby" {}')
  support.refused(check(), 'red/scripts/more.lua:1: item "ruby": already defined at red/scripts/')
end)

case("a name that has a colon of its own keeps working", function()
  lay_out()
  pack("old", "lab", 'item "old:gem" { worth = 5 } item "red:thing" { worth = 6 }')
  scenario(
    "old",
    [[bag.add("old:gem", 1)
    t:equal({ world.root.bag.last, defs.item["red:thing"].worth }, { "old:gem", 6 })]]
  )
end)

case("a library's error still names the line that called it", function()
  lay_out()
  support.write(
    "red/scripts/oops.lua",
    'local bag = require "lab:bag"\ncommand "oops" { run = function()\nbag.add("x", 1)\nend }'
  )
  local words = { "play", "lab", "--mod=red", "--mod=deep-blue", "--headless", "--exec=oops" }
  local _, errors = run(1, words)
  has(errors, "red/scripts/oops.lua:3")
  support.lacks(errors, "boundary")
end)

case("the console takes a full name, and asks for one where it must", function()
  lay_out()
  local words = { "play", "lab", "--mod=red", "--mod=deep-blue", "--headless", "--ticks=0" }
  words[7] = "--exec=worth red:ruby"
  equal(run(0, words), "10.0\n")
  for _, line in ipairs({ "worth ruby", "spawn coffer 0 0", "buff stone" }) do
    words[7] = "--exec=" .. line
    support.refused(words, 'could mean "deep-blue:')
  end
end)

-- A mod that has every name that the pack's own files define, and does nothing with them.
local function write_squatter(folder, game)
  local find = "find %s -name '*.lua' -not -path '*/tests/*' -exec cat {} +"
  local script = support.shell(find:format(support.quote(folder)))
  local lines, seen = {}, { require = true, game = true, kind = true }
  for kind, name in ("\n" .. script):gmatch('\n([%l_]+) "([%w_]+)" {') do
    local line = ('%s "%s" { enabled = false }'):format(kind, name)
    lines[#lines + 1] = not seen[kind] and not seen[line] and line or nil
    seen[line] = true
  end
  assert(#lines > 0)
  pack("squatter", game, table.concat(lines, "\n"))
end

local EXAMPLES = {
  platformer = { "boss", "double_jump", "stomp" },
  survival = { "basking", "beehive", "boomerang", "cobalt", "mimic" },
}

for game, examples in pairs(EXAMPLES) do
  for _, name in ipairs(examples) do
    case(("the example %s passes with all its names contested"):format(name), function()
      local folder = support.root .. "/docs/examples/" .. name
      write_squatter(folder, game)
      has(run(0, { "test", folder, "--mod=squatter" }), " 0 failed")
    end)
  end
end

case("Wildmark finds the names that it builds, when two mods have them", function()
  local script = [[
    item "cloak" { worn = "clothing", stack = 1, outfit = "cloak" }
    animation "cloak_idle" { image = "survival:player_idle.png", frames = 4 }
    for biome in pairs({ plains = 1, forest = 1, desert = 1 }) do
      backdrop(biome .. "_summer") { extends = biome }
    end
    action "dash" { keys = "KEY" }]]
  pack("red", "survival", (script:gsub("KEY", "v")))
  pack("deep-blue", "survival", (script:gsub("KEY", "n")))
  support.write(
    "red/tests/it.lua",
    [[local inventory = require "survival:inventory"
    scenario "it" {
      legend = { ["#"] = { tile = "stone" }, ["@"] = { spawn = "player" } }, map = ".@.\n###",
      run = function(t)
        local player, slots = world.find("player")[1], {}
        for i = 1, inventory.clothing_slot(player) do slots[i] = {} end
        slots[#slots] = { item = "cloak", count = 1 }
        player.inventory.slots = slots
        t:step(5)
        t:equal(player.sprite.animation, "cloak_idle")
        t:equal(world.owner("item", "deep-blue:cloak"), "deep-blue")
      end }]]
  )
  has(run(0, { "test", "red", "--mod=deep-blue" }), "1 passed, 0 failed")
  run(0, { "play", "survival", "--headless", "--ticks=9", "--mod=red", "--mod=deep-blue" })
end)

case("a game plays the same when a mod takes all its names, and the engine's components", function()
  local words = { "play", "survival", "--headless", "--ticks=120", "--seed=4", "--hash" }
  local plain = run(0, words)
  write_squatter(support.root .. "/scripts/survival", "survival")
  support.write(
    "squatter/scripts/more.lua",
    'for name in ("position size sprite"):gmatch("%S+") do component(name) { enabled = false } end'
  )
  words[#words + 1] = "--mod=squatter"
  equal(run(0, words), plain)
end)

case("a full name means a former name, and never what its pack cannot see", function()
  support.files(GAME)
  pack("b", "lab", 'item "charm" { worth = 2 } recipe "charm" {}')
  local words = { "play", "lab", "--mod=a", "--mod=b", "--headless", "--ticks=0" }
  words[7] = '--exec=print((defs.item["a:charm"] or {}).worth)'
  pack("a", "lab", 'recipe "charm" {}')
  equal(run(0, words), "nil\n")
  pack("a", "lab", 'recipe "charm" {} item "amulet" { worth = 1, renamed_from = "charm" }')
  equal(run(0, words), "1.0\n")
end)

case("a function or a table crosses a boundary as a key too", function()
  lay_out()
  support.write("lab/scripts/lib/keys.lua", "return { get = function(t, key) return t[key] end }")
  scenario(
    "red",
    [[local keys, spell = require "lab:keys", { cast = function() end }
    t:equal(keys.get({ [spell.cast] = 1 }, spell.cast), 1)
    t:equal(keys.get({ [spell] = 2 }, spell), 2)]]
  )
end)

case("a command that takes a world finds that of the pack that gives it", function()
  pack("bogs", "platformer")
  support.files({
    ["bogs/worlds/bog.lua"] = 'return { root = { level = { title = "Bog" } }, map = "." }',
    ["bogs/scripts/main.lua"] = [[screen "travel" { draw = function()
      if ui.widget("Go", 0, 0, 50, 10) then ui.command("level", "bog") end
    end }]],
    ["bogs/tests/it.lua"] = [[
      scenario "typed" { map = ".", run = function(t)
        t:command("level bog")
        t:step(2)
        t:equal(world.root.level.title, "Bog")
      end }
      scenario "from a screen" { map = ".", run = function(t)
        ui.open("travel")
        t:click("Go")
        t:step(2)
        t:equal(world.root.level.title, "Bog")
      end }]],
  })
  has(run(0, { "test", "bogs" }), "2 passed, 0 failed")
end)

-- Its command prints a hash of its pattern, and checks that it has ore, and only in that pattern.
local VEINS = [[
  tile "ruby" {}
  ore "ruby" { tile = "ruby", when = "noise('ruby', x / 4, y / 4) > 0.7" }
  ore "moss" { tile = "stone", when = "noise('hills', x) > 2" }
  command "veins_NAME" { run = function()
    local pattern, cells = 0, 0
    for x = 0, 199 do
      local is_vein, is_ore = world.noise("ruby", x / 4, 2 / 4) > 0.7, world.tile(x, 2) == "ruby"
      assert(is_vein or not is_ore)
      pattern, cells = pattern + (is_vein and x or 0), cells + (is_ore and 1 or 0)
    end
    assert(cells > 0)
    print(pattern, world.noise("hills", 0.3))
  end }]]

case("unrelated mods have their own noise for one label, and share the game's", function()
  support.files({
    ["lab/pack.lua"] = "return {}",
    ["lab/worlds/far.lua"] = 'return { terrain = "flat" }',
    ["lab/scripts/game.lua"] = [[game "lab" { world = "far" } tile "stone" { solid = true }
      terrain "flat" { height = 20, surface = "15 + noise('hills', x)", rock = "stone" }]],
  })
  local function veins(name, ...)
    local words = { "play", "lab", "--headless", "--ticks=0", "--seed=1", ... }
    words[#words + 1] = "--exec=veins_" .. name
    return run(0, words):match("(%d+)\t(.*)")
  end
  pack("ann", "lab", (VEINS:gsub("NAME", "ann")))
  pack("bob", "lab", (VEINS:gsub("NAME", "bob")))
  local alone, hill = veins("ann", "--mod=ann")
  equal(veins("bob", "--mod=bob"), alone)
  equal(veins("ann", "--mod=ann", "--mod=bob"), alone)
  local apart, bobs_hill = veins("bob", "--mod=ann", "--mod=bob")
  assert(apart ~= alone)
  equal(bobs_hill, hill)

  -- One that depends on the other shares its labels.
  pack("bob", "ann", (VEINS:gsub("NAME", "bob")))
  equal(veins("bob", "--mod=ann", "--mod=bob"), alone)
end)

support.main()
