-- Each ordinary mistake gives status 1 and a message that says where it is and how to mend it.

local maps = require "maps"
local support = require "support"
local case, refused = support.case, support.refused

local MANIFEST = 'return { name = "mod", version = "1.0", api = 1, depends = { "platformer" } }'

local function mistake(name, files, ...)
  local wanted = { ... }
  case(name, function()
    support.write("mod/pack.lua", MANIFEST)
    for path, text in pairs(type(files) == "table" and files or { ["scripts/a.lua"] = files }) do
      support.write("mod/" .. path, text)
    end
    support.lacks(refused({ "check", "mod" }, table.unpack(wanted)), "loam/")
  end)
end

mistake(
  "a misspelt field",
  '\n\nassemblage "slime" {\n  walker = { sped = 1 },\n}',
  'mod/scripts/a.lua:3: assemblage "slime": walker.sped: unknown field; did you mean "speed"?'
)
mistake(
  "a tile's look of another size",
  'patch.tile "ground" { looks = { wet = "core:knob.png" } }',
  'a.lua:1: patch.tile "ground": looks:',
  "but must be 64 by"
)
mistake(
  "a look for a tile with no picture",
  'tile "x" { looks = { wet = "core:knob.png" } }',
  "no image or animation for them to replace"
)
mistake("a bad argument to a function of the sandbox", "rawlen(5)", "a.lua:1: bad argument #1")
mistake("a misspelt component", 'assemblage "x" { wlaker = {} }', "a.lua:1:", 'mean "walker"?')
mistake("a misspelt parent", 'assemblage "x" { extends = "enmy" }', "extends:", 'mean "enemy"?')
mistake(
  "a misspelt reference",
  'assemblage "x" { spawner = { assemblage = "firebal" } }',
  'spawner.assemblage: unknown assemblage "firebal"; did you mean "fireball"?'
)
mistake(
  "an assemblage for a component",
  'collision "c" { who = "player", touches = "tile" }',
  "(the assemblage of that name is no component)"
)
mistake(
  "two heirs to one old name",
  'tile "a" { renamed_from = "old" }\ntile "b" { renamed_from = "old" }',
  'a.lua:2: tile "b": renamed_from: "old" was renamed to "a" already'
)
mistake("a field outside its component", 'assemblage "x" { jump = 3 }', "controller = { jump = ...")
mistake("a slope that is too high", 'tile "x" { slope = { left = 2 } }', "a.lua:1:", "slope.left")
mistake("a slope with no height", 'tile "x" { slope = { left = 0, right = 0 } }', "no height")
mistake("a one-way slope", 'tile "x" { one_way = true, slope = { left = 0 } }', "be one-way")
mistake("an edged slope", 'tile "x" { extends = "ground", slope = { left = 0 } }', "edges = false")
mistake(
  "a mask with no picture",
  'assemblage "x" { mask = {}, sprite = {} }',
  'a.lua:1: assemblage "x": mask: there is no picture to take it from'
)

case("a mask with no opaque pixel", function()
  maps.image("mod/assets/haze.png", 4, 4, function()
    return 0, 0, 0, 127
  end)
  support.write(
    "mod/scripts/a.lua",
    'assemblage "x" { mask = {}, sprite = { image = "haze.png" } }'
  )
  refused({ "check", "mod" }, "a.lua:1:", "no pixel of mod/assets/haze.png is half opaque")
end)

local SURVIVAL = 'return { name = "mod", version = "1.0", api = 1, depends = { "survival" } }'
for name, case_of in pairs({
  ["a recipe's misspelt item"] = {
    'recipe "r" { needs = { stoen = 1 } }',
    'a.lua:1: recipe "r": needs: unknown item "stoen"; did you mean "stone"?',
  },
  ["a recipe's count of 0"] = {
    'recipe "r" { makes = { log = 0 } }',
    "makes.log: expected at least 1",
  },
  ["a recipe's fraction"] = { 'recipe "r" { needs = { log = 1.5 } }', "expected an integer" },
  ["a recipe's list"] = { 'recipe "r" { needs = { "log" } }', "needs: a key must be a string" },
  ["a recipe's bare name"] = { 'recipe "r" { needs = "log" }', "needs: expected a table" },
  ["an item's misspelt tile"] = { 'item "i" { places = "stoen" }', 'mean "stone"?' },
  ["a disabled item in a recipe"] = { 'patch.item "stick" { enabled = false }', '"stick"' },
}) do
  mistake(name, { ["pack.lua"] = SURVIVAL, ["scripts/a.lua"] = case_of[1] }, case_of[2])
end
mistake("a misspelt kind of key", {
  ["scripts/kinds.lua"] = 'kind "k" { fields = { odds = { type = "number", per = "tlie" } } }',
}, 'fields.odds.per: unknown kind "tlie"; did you mean "tile"?')
mistake(
  "keys in a component",
  'component "c" { fields = { odds = { type = "number", per = "tile" } } }',
  "only a kind's fields take this"
)
mistake(
  "a misspelt kind of a table's keys",
  'component "c" { fields = { odds = { type = "table", keys = "tlie" } } }',
  'fields.odds.keys: unknown kind "tlie"; did you mean "tile"?'
)
mistake(
  "keys of what is no table",
  'component "c" { fields = { odds = { type = "number", keys = "tile" } } }',
  "only a component's table fields take this"
)
mistake("a library with a dot", 'require "platformer.player"', 'mean "platformer:player"?')
mistake("a scenario's legend", {
  ["tests/a.lua"] = '\nscenario "s" { legend = { e = { spawn = "enmy" } }, run = print }',
}, 'tests/a.lua:2: scenario "s": legend.e.spawn:', 'mean "enemy"?')
mistake("an image outside assets", {
  ["slime.png"] = "",
  ["scripts/a.lua"] = 'assemblage "x" { sprite = { image = "slime.png" } }',
}, "mod/slime.png: warning: this is never read; move it into assets")
mistake("a link to nothing", {
  ["worlds/a.lua"] = 'return { entities = { { known_as = "ann", camera = { follow = "an" } } } }',
}, 'entities[1].camera.follow: no entity here has known_as = "an"; did you mean "ann"?')
mistake("a layer's character that is not in the legend", {
  ["worlds/a.lua"] = 'return { map = "..", layers = { { map = ".?" } } }',
}, 'layers[1].map: row 1, column 2: "?" is not in the legend')
mistake("a misspelt kind", 'asemblage "x" {}', "a.lua:1:", 'did you mean "assemblage"?')
mistake("a misspelt kind to patch", 'patch.tiel "ground" {}', "a.lua:1:", 'did you mean "tile"?')
mistake("a misspelt name to patch", 'patch.tile "grund" {}', "a.lua:1:", 'did you mean "ground"?')
mistake("a misspelt key", 'action "x" { keys = { "spcae" } }', "a.lua:1:", 'did you mean "space"?')
mistake(
  "a wrong type",
  'assemblage "x" { walker = { speed = "fast" } }',
  'walker.speed: expected a number, got the string "fast"'
)
mistake("a value out of range", 'assemblage "x" { size = { w = -1 } }', "size.w:", "0.001", "-1")
mistake(
  "a definition with no body",
  '\ntile "x"\ntile "y" {}',
  'mod/scripts/a.lua:2: tile "x": it has no body; write tile "x" { ... }'
)
mistake("a definition with no name", "tile { solid = true }", "a.lua:1: tile needs a name")
mistake(
  "a cycle of parents",
  'tile "a" { extends = "b" }\ntile "b" { extends = "a" }',
  "a cycle: b extends a extends b; remove one"
)
mistake(
  "a cycle of processors",
  'processor "a" { before = "b", run = print }\nprocessor "b" { before = "a", run = print }',
  "a.lua:",
  "cycle"
)
mistake(
  "a duplicate",
  { ["scripts/a.lua"] = 'tile "x" {}', ["scripts/b.lua"] = '\ntile "x" {}' },
  'mod/scripts/b.lua:2: tile "x": already defined at mod/scripts/a.lua:1',
  'patch.tile "x"'
)
mistake(
  "a missing image",
  'assemblage "x" { sprite = { image = "spike.png" } }',
  'there is no image "spike.png" in the assets of pack "mod"; did you mean "platformer:spike.png"?'
)
mistake("a broken image", { ["assets/x.png"] = "\137PNG\r\n\26\n" }, "mod/assets/x.png:", "PNG")
mistake(
  "a broken sound",
  { ["assets/x.wav"] = "RIFF", ["scripts/a.lua"] = 'sound "x" { file = "x.wav" }' },
  "mod/assets/x.wav: cannot read this sound"
)
mistake("a syntax error", 'tile "x" {\n  a = 1\n  b = 2\n}', "a.lua:3: syntax error: '}' expected")
mistake("an undeclared global", "\nspeed = 1", "a.lua:2:", '"speed"; write local speed')
mistake("the world before there is one", 'world.spawn("key", 0, 0)', "a.lua:1:", "no world yet")
mistake("a missing library", 'require "platformer:playr"', "a.lua:1:", 'did you mean "player"?')
mistake("a scenario among the scripts", 'scenario "x" {}', "a.lua:1:", "tests folder")
mistake("a misspelt key in pack.lua", { ["pack.lua"] = "return { depend = {} }" }, '"depends"?')
mistake("a pack.lua that returns nothing", { ["pack.lua"] = "" }, "mod/pack.lua:1:", "return {")
mistake("a pack for a later Loam", { ["pack.lua"] = "return { api = 99 }" }, "update Loam")
mistake(
  "a misspelt dependency",
  { ["pack.lua"] = 'return { depends = { "platfromer" } }' },
  'mod/pack.lua:1: depends: the pack "platfromer" is not loaded; did you mean "platformer"?'
)
mistake("a script beside pack.lua", { ["main.lua"] = "" }, "mod/main.lua: nothing here is run")
mistake(
  "a character that is not in the legend",
  { ["worlds/w.lua"] = "return { map = [[\n..\n.x\n]] }" },
  'mod/worlds/w.lua:1: map: row 2, column 2: "x" is not in the legend'
)
mistake(
  "a name without quotes in a world file",
  { ["worlds/w.lua"] = "return {\n  game = platformer,\n}" },
  "mod/worlds/w.lua:2:",
  "missing quotes"
)
mistake(
  "code in a world file",
  { ["worlds/w.lua"] = 'return { map = ("."):rep(3) }' },
  "mod/worlds/w.lua:1: strings have no methods here"
)
mistake("mistakes in several files are all reported in one run", {
  ["assemblages/a.lua"] = 'assemblage "a" { sise = {} }\nassemblage "b" { size = { x = 1 } }',
  ["scripts/b.lua"] = "local = 1",
  ["scripts/c.lua"] = 'tile "c" { solid = 1 }',
}, "a.lua:1:", "a.lua:2:", "b.lua:1:", "c.lua:1:", "4 problems")

mistake("the wrong pack's name", 'assemblage "x" { extends = "core:enemy" }', 'mean "enemy"?')
mistake(
  "a folder before an asset",
  'assemblage "x" { sprite = { image = "assets/spike.png" } }',
  'did you mean "platformer:spike.png"?'
)
mistake("a format that is not read", {
  ["assets/a.aac"] = "",
  ["scripts/a.lua"] = 'sound "s" { file = "a.aac" }',
}, "audio files end in one of .wav, .ogg, .flac, .mp3")
mistake("another game's kind", 'item "x" {}', "scripts/kinds.lua, or depend on the pack that does")
mistake("a patch with no kind", 'patch "enemy" {}', 'write patch.KIND "name"')
mistake("a patch with no quotes", "patch.assemblage.enemy {}", 'write patch.KIND "name"')
mistake("another language's inequality", "\nif 1 != 2 then end", "a.lua:2:", "write ~= for !=")
mistake("another language's sum", "local a = 1\r\na += 1", "a.lua:2:", "write x = x + 1")
mistake("another language's comment", "// Slimes", "a comment starts with --")
mistake("curly quotes", 'tile "é…" { doc = “a” }', "near '“' (U+201C); outside strings")
mistake("a no-break space", "local\u{a0}a", "(U+00A0)")
mistake("a space in a map", { ["worlds/w.lua"] = 'return { map = ". ." }' }, 'legend; write "."')

case("a mod for the other game is one problem", function()
  support.write("mod/pack.lua", MANIFEST)
  support.equal(
    refused({ "play", "survival", "--mod=mod", "--headless" }),
    'one run has one game, and these packs bring both "platformer" and "survival"; '
      .. "mod is for platformer\n"
  )
end)

case("a pack that was unpacked one folder too deep", function()
  support.write("mod/mod/pack.lua", MANIFEST)
  refused({ "check", "mod" }, "mod: this is no pack, but has one in it; use mod/mod itself")
end)

case("slips in play are given their fix", function()
  local slips = {
    ["local _ = world.root.velocity.x"] = 'does the entity lack the component "velocity"?',
    ['world:spawn("torch", 0, 0)'] = "call it with a dot, not a colon",
    ['world.tile(0, 0, "bak")'] = 'unknown layer "bak"; expected "front" or "back"',
    ["inventory.ad()"] = 'did you mean "add"?',
    ['inventory.add(world.find("player")[1], "stik")'] = 'did you mean "stick"?',
    ["math.atan2(1, 1)"] = "in Lua 5.4, write math.atan(y, x)",
    ["unpack({})"] = "in Lua 5.4, write table.unpack",
    ["t:equal(world.spawn('torch', 1, 0).position, {})"] = "got { x = 1.0, y = 0.0 }",
  }
  local text, wanted = 'local inventory = require "survival:inventory"\n', {}
  for code, fix in pairs(slips) do
    local scenario = 'scenario [[%s ]] { entities = { { "player" } }, run = function(t) %s end }\n'
    text, wanted[#wanted + 1] = text .. scenario:format(code, code), fix
  end
  support.files({ ["mod/pack.lua"] = SURVIVAL, ["mod/tests/a.lua"] = text })
  refused({ "test", "mod" }, table.unpack(wanted))
end)

case("packs that need each other are a cycle", function()
  support.files({
    ["a/pack.lua"] = 'return { depends = { "b" } }',
    ["b/pack.lua"] = 'return { depends = { "a" } }',
  })
  refused({ "check", "a", "--mod", "b" }, "a cycle: a needs b needs a")
end)

case("a long path is given whole", function()
  local folder = ("long-folder-name/"):rep(6) .. "mod"
  support.write(folder .. "/scripts/a.lua", "\nlocal x = nil + 1")
  support.write(folder .. "/scripts/b.lua", "\n\nlocal = 1")
  local err = refused({ "check", folder }, "\n" .. folder .. "/scripts/b.lua:3: syntax")
  support.equal(err:match("^[^ ]*"), folder .. "/scripts/a.lua:2:")
end)

case("an error in play ends a run with no window, with a traceback and a suggestion", function()
  support.write(
    "mod/scripts/a.lua",
    [[
local function nudge(e)
  e.velocity.z = 1
end
processor "nudge" { query = { "lives" }, each = function(e) nudge(e) print("unreached") end }]]
  )
  refused(
    { "play", "platformer", "--mod", "mod", "--headless", "--ticks", "5" },
    "mod/scripts/a.lua:2: velocity.z: unknown field",
    "mod/scripts/a.lua:4",
    'in pack "mod"',
    'running processor "nudge"'
  )
end)

case("a misspelt function is suggested", function()
  support.write("mod/scripts/a.lua", 'processor "p" { run = function() world.spwan() end }')
  refused({ "play", "platformer", "--mod", "mod", "--headless" }, 'did you mean "spawn"?')
end)

case("a HUD that writes to the world is an error", function()
  support.write("mod/scripts/a.lua", 'hud "h" { draw = function() world.pause(true) end }')
  refused(
    { "play", "platformer", "--mod=mod", "--headless", "--ticks=1", "--screenshot=a.png" },
    "mod/scripts/a.lua:1: a HUD or a screen cannot change the world"
  )
end)

support.main()
