std = "lua54"
max_line_length = 100
exclude_files = { "build*/**", "node_modules/**" }

local function names(text)
  local list = {}
  for name in text:gmatch("%S+") do
    list[#list + 1] = name
  end
  return list
end

-- What a pack's files see, beyond Lua's own library.
stds.pack = {
  read_globals = names [[
    input draw ui sound particles tr life defs packs patch append remove wrap
    kind component assemblage tile action command event handler processor collision game
    animation backdrop music hud screen liquid terrain biome ore genome species migration setting
    behavior nest loot process reaction structure  axis font rumble sequence dialogue_box
  ]],
  globals = { "world" }, -- for assignments such as world.root.match.phase = "start"
}
stds.scenario = { read_globals = { "scenario" } }

files["assemblages"] = { std = "+pack" }
files["assets/templates"] = { std = "+pack+scenario" }
files["engine/platform/web/playground"] = { std = "+pack" }
files["scripts"] = { std = "+pack" }
stds.platformer = { read_globals = { "badge" } }
files["scripts/platformer"] = { std = "+platformer" }
files["tests"] = { std = "+pack+scenario" }
files["tests/bench/love"] = { std = "luajit+love" }
files["tests/packs/runtime"] = { read_globals = { "attack" } } -- a kind of its own
stds.survival = { read_globals = names "animal_use container crop effect goal item recipe season" }
files["assemblages/survival"] = { std = "+survival" }
files["tests/packs/orchard"] = { std = "+survival" }
files["tests/packs/larder"] = { std = "+survival" }
files["tests/first_release"] = { std = "+survival" }
files["tests/packs/land"] = { read_globals = { "item" } }
files["tests/packs/marble"] = { std = "+survival" }
files["scripts/survival"] = { std = "+survival" }
files["docs/examples"] = { std = "+pack+scenario+platformer+survival" }
files["docs/examples/boss"] = { read_globals = { "boss_phase" } }
files["docs/examples/kiln"] = { read_globals = { "gift" } }
files["scripts/editor"] = { std = "lua54" } -- it runs as the engine's own Lua does
files["worlds"] = { std = "none", max_line_length = false }
files["engine/script/lua/types"] = { unused_args = false }
