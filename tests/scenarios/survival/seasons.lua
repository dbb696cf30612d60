local layout = require "survival:tree_layout"

local DAYS = { { "spring", 1 }, { "summer", 5 }, { "autumn", 8 }, { "winter", 11 } }

local function holds(grid, part, first_row, last_row)
  return part.image == grid.image
    and part.left >= grid.left
    and part.left < grid.left + grid.w * grid.columns
    and part.top >= grid.top + grid.h * ((first_row or 1) - 1)
    and part.top < grid.top + grid.h * (last_row or grid.rows)
end

-- Which sorts of part its crown has.
local function crown_of(tree)
  local found = {}
  local function note(name, grids, ...)
    for _, grid in ipairs(grids) do
      for _, part in ipairs(tree.figure.parts) do
        found[name] = found[name] or holds(grid, part, ...) or nil
      end
    end
  end
  for _, grids in ipairs({
    layout.clumps[layout.BROAD],
    layout.clumps[layout.JUNGLE],
    layout.boughs,
  }) do
    note("green", grids, 1, layout.HUES)
    note("turned", grids, layout.AUTUMN)
  end
  note("blossom", { layout.blossom })
  note("twigs", layout.twigs)
  return found
end

local CROWNS = {
  spring = { green = true, blossom = true },
  summer = { green = true },
  autumn = { turned = true },
  winter = { twigs = true },
}

local function orchard(name, ground, leaf_type, crown_in)
  scenario(name)({
    game = "survival",
    legend = { ["#"] = { tile = ground }, ["@"] = { spawn = "player" } },
    map = (".........\n"):rep(4) .. "@........\n#########",
    run = function(t)
      for _, each in ipairs(DAYS) do
        local season, days = table.unpack(each)
        t:command("set_day " .. days)
        t:step(2)
        local organism = { age = 9, genes = { leaf_type = leaf_type } }
        local tree = world.spawn("tree", 5, 1, { organism = organism })
        t:step(2)
        t:equal(crown_of(tree), crown_in(season), season)
        world.destroy(tree)
      end
    end,
  })
end

local function evergreen()
  return CROWNS.summer
end

orchard("a tree on grass flowers, turns and goes bare", "grass", layout.BROAD, function(season)
  return CROWNS[season]
end)
orchard("a conifer stays green", "grass", layout.NEEDLES, evergreen)
orchard("a tree in a jungle stays green", "jungle_grass", layout.BROAD, evergreen)

scenario "a tree that is watched loses its leaves as winter comes" {
  game = "survival",
  legend = { ["#"] = { tile = "grass" }, ["@"] = { spawn = "player" } },
  map = (".........\n"):rep(4) .. "@........\n#########",
  root = { clock = { minutes = 8 * 1440 }, ecology = { day = 8 } },
  run = function(t)
    local genes =
      { leaf_type = layout.BROAD, lifespan = 60, cold_resistance = 60, heat_resistance = 60 }
    local tree = world.spawn("tree", 5, 1, { organism = { age = 5, genes = genes } })
    t:step(2)
    t:equal(crown_of(tree), CROWNS.autumn)
    for _ = 1, 24 do
      world.root.clock.minutes = world.root.clock.minutes + 60
      t:step(2)
    end
    t:equal(crown_of(tree), CROWNS.winter)
  end,
}

local function blueness(color)
  return tonumber(color:sub(6, 7), 16) - tonumber(color:sub(2, 3), 16)
end

scenario "the ground, the backdrop and the sky show the season, but a desert has none" {
  world = "survival:land",
  run = function(t)
    world.root.ecology = nil
    t:command("weather clear")
    t:command("set_hour 13")
    local plain, blue = defs.biome[world.biome(0)].backdrop, {}
    for _, each in ipairs(DAYS) do
      local season, days = table.unpack(each)
      t:command("set_day " .. days)
      world.root.scenery.fade = 0
      t:step()
      local changed = season == "autumn" or season == "winter"
      t:equal(world.root.scenery.backdrop, changed and plain .. "_" .. season or plain)
      t:equal(defs.tile.grass.looks[world.root.scenery.look] ~= nil, changed, season)
      blue[season] = blueness(world.root.sky.top)
    end
    t:ok(blue.winter < 0.6 * blue.summer)
    t:command("teleport " .. select(2, life.borders(0)))
    t:wait_until(function()
      return world.root.scenery.backdrop == "desert"
    end, 6)
  end,
}
