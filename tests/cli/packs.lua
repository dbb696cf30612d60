-- Packs as people bring them, as `loam new` writes them, and side by side with others.

local support = require "support"
local case, run, refused, has = support.case, support.run, support.refused, support.has

local ICON = support.read(support.root .. "/assets/core/icon.png")

local FILES = {
  ["pack.lua"] = 'return {\n  name = "mod",\n  depends = { "platformer" },\n}\n',
  ["scripts/lib/pace.lua"] = "return 3\n",
  ["assemblages/bèstia rara.lua"] = [[
assemblage "beast" {
  extends = "enemy",
  sprite = { image = "cara bèstia.png" },
  walker = { speed = require "pace" },
}
]],
  ["worlds/camp.lua"] = [=[
return {
  legend = { ["#"] = { tile = "ground" }, ["é"] = { spawn = "beast" } },
  map = [[
    ..é..
    #####
  ]],
}
]=],
}

local function hash_of(folder, change)
  for path, text in pairs(FILES) do
    support.write(folder .. "/" .. path, (change(text)))
  end
  support.write(folder .. "/assets/cara bèstia.png", ICON)
  return run(0, { "play", folder .. "/worlds/camp.lua", "--headless", "--ticks=50", "--hash" })
end

case("a byte-order mark, CRLF, tabs, spaces, accents and litter change nothing", function()
  local folder = "Els meus 'mods' 100%/és aquí"
  for _, litter in ipairs({
    ".a.lua.swp",
    "._a.lua",
    "a.lua~",
    "#a.lua#",
    "a.lua.bak",
    ".git/a.lua",
    "__MACOSX/a.lua",
    ".DS_Store",
    "Thumbs.db",
  }) do
    support.write(folder .. "/assemblages/" .. litter, "\0not Lua")
    support.write(folder .. "/assets/" .. litter:gsub("lua", "png"), "\0not a picture")
  end
  local messy = hash_of(folder, function(text)
    return "\239\187\191" .. text:gsub("\n +", "\n\t"):gsub("\n", "  \r\n")
  end)
  support.equal(messy, hash_of("mod", tostring))
end)

case("an asset in the wrong letter case is an error that gives the right one", function()
  support.write("mod/assets/Art/SLIME.png", ICON)
  support.write("mod/scripts/a.lua", 'assemblage "x" { sprite = { image = "art/slime.png" } }')
  refused({ "check", "mod" }, "a.lua:1:", 'did you mean "Art/SLIME.png"?')
end)

case("a part in the wrong letter case is an error", function()
  support.files({ ["mod/Scripts/a.lua"] = "", ["mod/Pack.lua"] = "return {}" })
  refused(
    { "check", "mod" },
    'mod/Scripts: rename it "scripts"',
    'mod/Pack.lua: rename it "pack.lua"'
  )
end)

for _, folder in ipairs({ "fresh", 'a b/9 "é" 100%', "end/" }) do
  for _, template in ipairs({ "mod", "game" }) do
    case(("a new %s in %s checks, tests and plays"):format(template, folder), function()
      run(0, { "new", template, folder })
      has(run(0, { "check", folder }), "no problems")
      has(run(0, { "test", folder, "--reload-every=1" }), "1 passed, 0 failed")
      run(0, { "play", folder, "--headless", "--ticks=10", "--screenshot=a.png" })
    end)
  end
end

case("a new game is side-on, or with --top-down seen from above", function()
  local said = run(0, { "new", "game", "side" })
  has(said, "Wrote a side-on game")
  has(said, "--top-down")
  has(run(0, { "new", "game", "my quest", "--top-down" }), "Wrote a top-down game")
  has(run(0, { "check", "my quest" }), "no problems")
  has(run(0, { "test", "my quest", "--reload-every=7" }), "3 passed, 0 failed")
  run(0, { "play", "my quest", "--headless", "--ticks=10", "--screenshot=a.png" })
  run(2, { "new", "mod", "x", "--top-down" })
end)

case("two new mods for a new game load together", function()
  run(0, { "new", "game", "quest" })
  for _, name in ipairs({ "one", "two" }) do
    has(run(0, { "new", "mod", name, "--game=quest" }), "loam test " .. name .. " --game quest")
  end
  has(run(0, { "test", "--game=quest", "--mod=one", "--mod=two" }), "2 passed, 0 failed")
  has(support.read("one/.loam/loam.lua"), "Component.purse")
end)

case("new writes over nothing, and leaves nothing when it is refused", function()
  support.write("mine/pack.lua", "precious")
  refused({ "new", "mod", "mine" }, "mine: this folder has files in it")
  support.equal(support.read("mine/pack.lua"), "precious")
  refused({ "new", "mod", "core" }, 'there is a pack named "core"')
  refused({ "new", "mod", "x", "--game=platfomer" }, 'did you mean "platformer"?')
  run(2, { "new", "x" })
  support.equal(support.shell("ls"), "mine\nuser")
end)

local function warnings(first, second, manifest)
  support.files({
    ["a/pack.lua"] = 'return { depends = { "platformer" } }',
    ["b/pack.lua"] = manifest or 'return { depends = { "platformer" } }',
    ["a/scripts/a.lua"] = first,
    ["b/scripts/b.lua"] = "\n" .. second,
  })
  return select(2, run(0, { "check", "--mod=a", "--mod=b" }))
end

-- Each pack is given as the fields of its pack.lua, and prints its name as it loads.
local function load_order(manifests, ...)
  local words = { "play", "platformer", "--headless", "--ticks=0" }
  for name, fields in pairs(manifests) do
    support.write(name .. "/pack.lua", ("return { %s }"):format(fields))
    support.write(name .. "/scripts/a.lua", ("print %q"):format(name))
  end
  for _, name in ipairs({ ... }) do
    words[#words + 1] = "--mod=" .. name
  end
  return (run(0, words):gsub("\n", ""))
end

-- The arguments that check a pack with these fields, beside a pack "base" of this version.
local function beside_base(fields, version)
  support.write("base/pack.lua", ("return { version = %q }"):format(version))
  support.write("mod/pack.lua", ("return { %s }"):format(fields))
  return { "check", "--mod=base", "--mod=mod" }
end

case("versions are compared number by number, with each operator", function()
  for _, row in ipairs({
    { "base >= 1.9", "1.10", "1.8.9" },
    { "base>=1.9", "1.9.0", "1" },
    { "base > 1.9", "1.9.1", "1.9" },
    { "base <= 2", "2.0", "2.0.1" },
    { "base < 1.10", "1.9", "1.10" },
    { "base = v1.2", "01.02 (final)", "1.20" },
    { "base < 1", "the first try", "1.0-rc2" },
    { "base > 99999999999999999998", "99999999999999999999", "99999999999999999998" },
  }) do
    local entry, matching, other = table.unpack(row)
    run(0, beside_base(("depends = { %q }"):format(entry), matching))
    local message = 'mod/pack.lua:1: depends: it needs "%s", and the pack in base is base %s'
    refused(beside_base(("depends = { %q }"):format(entry), other), message:format(entry, other))
  end
end)

case("a range is two entries, and a bundled game has a version too", function()
  local range = 'depends = { "base >= 1", "base < 2" }'
  run(0, beside_base(range, "1.5"))
  refused(beside_base(range, "2"), 'it needs "base < 2"')
  refused(beside_base('depends = { "platformer >= 99" }', "1"), "comes with Loam is platformer")
end)

case("an optional pack's version counts only if it is loaded, and it still loads first", function()
  refused(beside_base('optional = { "base >= 2" }', "1"), 'optional: it needs "base >= 2"')
  run(0, { "check", "mod" })
  support.equal(load_order({ a = 'optional = { "b >= 2" }', b = 'version = "2"' }, "a", "b"), "ba")
end)

case("packs that conflict do not load together", function()
  local message = 'mod/pack.lua:1: conflicts: it cannot load with "base", and the pack in base is'
  refused(beside_base('conflicts = { "base" }', "1"), message)
  refused(beside_base('conflicts = { "base < 2" }', "1.9"), 'cannot load with "base < 2"')
  run(0, beside_base('conflicts = { "base < 2" }', "2"))

  -- An installed pack conflicts only once something loads it.
  support.write("user/loam/mods/deep/pack.lua", "return {}")
  run(0, beside_base('conflicts = { "deep" }', "1"))
  support.write("base/pack.lua", 'return { depends = { "deep" } }')
  refused({ "check", "--mod=base", "--mod=mod" }, 'cannot load with "deep"')
end)

case("of two installed copies of a dependency, the newer is loaded", function()
  support.files({
    ["user/loam/mods/a/pack.lua"] = 'return { name = "twin", version = "1.10" }',
    ["user/loam/mods/b/pack.lua"] = 'return { name = "twin", version = "1.9" }',
  })
  run(0, beside_base('depends = { "twin = 1.10" }', "1"))
end)

case("a mistyped version is an error that shows the right form", function()
  for _, entry in ipairs({ "base => 1", "base == 1", "base ~= 1", "base >=", "base > 1 < 2" }) do
    for _, field in ipairs({ "depends", "conflicts" }) do
      local fields = ("%s = { %q }"):format(field, entry)
      refused(beside_base(fields, "1"), "mod/pack.lua:1: " .. field, entry, 'as in "slimes >= 1.1"')
    end
  end
end)

case("a name that looks like a version constraint is still a name", function()
  local manifests = { a = 'depends = { "cats <3" }, optional = { "e=mc2" }' }
  manifests["cats <3"], manifests["e=mc2"] = "", ""
  support.equal(load_order(manifests, "a", "cats <3", "e=mc2"), "cats <3e=mc2a")
end)

case("a cycle with an optional entry loads in a fixed order", function()
  local mutual = { a = 'optional = { "b" }', b = 'optional = { "a" }' }
  support.equal(load_order(mutual, "a", "b"), "ab")
  support.equal(load_order(mutual, "b", "a"), "ab")
  support.equal(load_order({ a = 'depends = { "b" }', b = 'optional = { "a" }' }, "a", "b"), "ba")

  -- Only an entry that is on the cycle gives way: a still follows d.
  local ring = {
    a = 'optional = { "d" }',
    b = 'depends = { "c" }',
    c = 'optional = { "d" }',
    d = 'optional = { "b" }',
  }
  support.equal(load_order(ring, "d", "c", "b", "a"), "cbda")
end)

case("of two that list each other, the earlier can require the later in a callback", function()
  support.files({
    ["a/pack.lua"] = 'return { optional = { "b" } }',
    ["a/scripts/a.lua"] = 'processor "p" { run = function() print((require "b:word")) end }',
    ["b/pack.lua"] = 'return { optional = { "a" } }',
    ["b/scripts/lib/word.lua"] = 'return "hello"',
  })
  local words = { "play", "platformer", "--headless", "--ticks=1", "--mod=a", "--mod=b" }
  support.equal(run(0, words), "hello\n")
  support.write("a/scripts/a.lua", 'require "b:word"')
  refused(words, 'a/scripts/a.lua:1: pack "b" loads after "a"', "require it in a callback")
end)

local SPEED = 'patch.assemblage "enemy" { walker = { speed = %d } }'
local AFTER_A = 'return { depends = { "platformer" }, optional = { "a" } }'

case(
  "check warns when two mods replace one field, unless one is made to follow the other",
  function()
    local err = warnings(SPEED:format(1), SPEED:format(2))
    has(
      err,
      'b/scripts/b.lua:2: patch.assemblage "enemy": walker.speed: warning: the pack "a" patches'
    )
    has(err, "a/scripts/a.lua:1")
    has(warnings(SPEED:format(1), 'patch.assemblage "enemy" { walker = false }'), "walker: warning")
    support.equal(warnings(SPEED:format(1), SPEED:format(2), AFTER_A), "")
  end
)

case("check warns of a folder that is nearly a part", function()
  support.files({ ["a/pack.lua"] = "return {}", ["a/script/a.lua"] = "", ["a/notes/a.lua"] = "" })
  local _, err = run(0, { "check", "a" })
  support.equal(err, 'a/script: warning: this is never read; did you mean "scripts"?\n')
end)

case("check warns of a name with no quotes, once, but not of a look for Lua's own", function()
  support.equal(
    warnings("local _ = os", 'for i = 1, 3 do assemblage("x" .. i) { extends = enemy } end'),
    'b/scripts/b.lua:2: warning: there is no global "enemy", so it reads nil; '
      .. "is it missing quotes?\n"
  )
end)

case("check warns of what cannot move for want of a velocity", function()
  local family = 'assemblage "a" { walker = {} } assemblage "b" { extends = "a", velocity = {} }'
  support.equal(
    warnings(family, 'assemblage "x" { gravity = {}, body = {} }'),
    'b/scripts/b.lua:2: assemblage "x": gravity: warning: it moves only what has a velocity; '
      .. "add velocity = {}\n"
  )
end)

case("a world may name its game, or the pack of that, but nothing else", function()
  support.files({ ["a/pack.lua"] = "return {}", ["a/scripts/a.lua"] = 'game "quest" {}' })
  local play = { "play", "a/worlds/w.lua", "--headless", "--ticks=1" }
  for _, name in ipairs({ "quest", "a" }) do
    support.write("a/worlds/w.lua", ('return { game = "%s", map = "." }'):format(name))
    run(0, play)
    support.equal(select(2, run(0, { "check", "a" })), "")
  end
  support.write("a/worlds/w.lua", 'return { game = "other", map = "." }')
  refused(play, 'a/worlds/w.lua:1: game: no game "other" is loaded')
  has(select(2, run(0, { "check", "a" })), 'w.lua:1: game: warning: no game "other" is loaded')
end)

case("check warns of a script that was saved as text", function()
  support.write("a/scripts/a.lua.txt", "")
  has(select(2, run(0, { "check", "a" })), "a/scripts/a.lua.txt: warning: this is never read")
end)

case("stubs come with the libraries that other packs export", function()
  run(0, { "new", "mod", "mine", "--game=survival" })
  has(support.read("mine/.loam/survival/inventory.lua"), "function inventory.add(")
  support.files({
    ["a/pack.lua"] = 'return { exports = { "open" } }',
    ["a/scripts/lib/open.lua"] = "\239\187\191return 1",
    ["a/scripts/lib/shut.lua"] = "return 2",
    ["mine/scripts/lib/own.lua"] = "return 3",
  })
  run(0, { "api", "--luals", "--mod=a", "--mod=mine", "-o", "mine/.loam" })
  support.equal(support.read("mine/.loam/a/open.lua"), "---@meta\n---@diagnostic disable\nreturn 1")
  support.equal(support.shell("ls mine/.loam/a"), "open.lua")
  support.equal(support.shell("ls mine/.loam"), "a\ncore\nloam.lua\nsurvival")
end)

case("a mod that names no game is told to", function()
  support.write("a/scripts/a.lua", SPEED:format(1))
  refused({ "check", "a" }, "a has no pack.lua to say which game it is for; add --game GAME")
  support.write("a/pack.lua", "return {}")
  refused({ "check", "a" }, "a has no game; if it is a mod, name one in its pack.lua")
end)

case("the editor's backups are neither loaded nor warned of", function()
  support.write("a/pack.lua", 'return { depends = { "platformer" } }')
  local before = run(0, { "check", "a" })
  for _, name in ipairs({ "w.lua.bak", "w.lua.2.bak", "worlds/w.lua.bak", "worlds/w.lua.2.bak" }) do
    support.write("a/" .. name, "not Lua")
  end
  support.equal(table.concat({ run(0, { "check", "a" }) }), before)
end)

case("patches that compose draw no warning", function()
  local keys = 'patch.action "jump" { keys = append { "z" } }'
  support.equal(warnings(keys, keys), "")
  support.equal(
    warnings(SPEED:format(1), 'patch.assemblage "enemy" { walker = {}, size = { w = 2 } }'),
    ""
  )
end)

for what, use in pairs({
  parent = 'assemblage "y" { extends = "x" }',
  component = 'assemblage "y" { glow = {} }',
  query = 'processor "y" { query = { "glow" }, each = print }',
  reference = 'assemblage "y" { spawner = { assemblage = "x" } }',
  patch = 'patch.assemblage "x" { doc = "" }',
  kind = 'spell "y" {}',
}) do
  case("check warns of a " .. what .. " from a pack that is not depended on", function()
    local given = 'kind "spell" {} component "glow" {} assemblage "x" {}'
    local err = warnings(given, use)
    has(err, "b/scripts/b.lua:2:")
    has(err, 'is from the pack "a", which "b" does not depend on')
    support.equal(warnings(given, use, AFTER_A), "")
  end)
end

case("a pack's libraries are its own, but for those that it exports", function()
  support.files({
    ["a/pack.lua"] = 'return { depends = { "platformer" }, exports = { "open" } }',
    ["a/scripts/lib/open.lua"] = 'return require "shut"',
    ["a/scripts/lib/shut.lua"] = "return 7",
    ["b/pack.lua"] = 'return { depends = { "a" } }',
    ["b/scripts/b.lua"] = 'print(require "a:open")',
  })
  has(support.run(0, { "check", "b", "--mod", "a" }), "7\n")
  support.write("b/scripts/b.lua", 'require "a:shut"')
  support.refused(
    { "check", "b", "--mod", "a" },
    'b/scripts/b.lua:1: pack "a" keeps its library "shut" to itself; it exports: open'
  )
end)

support.main()
