-- The hoe, tilled soil, the crops and the foods that are made of them.

item "hoe" {
  doc = "Click on grass or dirt to till it. Old turf may hide seeds.",
  icon = "hoe.png",
  stack = 1,
  tills = true,
}

tile "tilled_soil" {
  category = "ground",
  image = "tilled_soil.png",
  solid = true,
  edges = true,
  joins_solids = true,
  weight = 10,
  tension = 50,
  hardness = 0.6,
  drops = "dirt",
  fertile = true,
}

tile "wet_soil" { extends = "tilled_soil", image = "wet_soil.png" }

for _, name in ipairs({ "dirt", "grass", "dry_grass", "jungle_dirt", "jungle_grass" }) do
  patch.tile(name) { tills_to = "tilled_soil" }
end

loot "turf" { nothing = 22, items = { wheat_seeds = { weight = 2 }, tuber = { weight = 1 } } }

local STAGES = 4

---Defines a crop, and its tiles: NAME_1 and on, ripe_NAME and wild_NAME.
---@param name string also of the item that it gives
---@param days number to ripen, if it lacks nothing
---@param body table
---@param harvest table the items of its loot
local function field_crop(name, days, body, harvest)
  local function plant(tile_name, changes)
    changes.category, changes.image, changes.hardness = "crops", tile_name .. ".png", 0.2
    changes.crop = name
    tile(tile_name)(changes)
  end
  for stage = 1, STAGES do
    plant(("%s_%d"):format(name, stage), {
      grows = stage < STAGES and ("%s_%d"):format(name, stage + 1) or "ripe_" .. name,
      grows_in = days * 1440 / STAGES,
      drops = body.seed,
    })
  end
  plant("ripe_" .. name, { drops = name })
  plant("wild_" .. name, { drops = body.seed })
  body.harvest = name .. "_harvest"
  loot(body.harvest) { items = harvest }
  crop(name)(body)
end

field_crop("wheat", 1, { seed = "wheat_seeds", coldest = 6, hottest = 42 }, {
  wheat = { always = true, count = 1, most = 2 },
  wheat_seeds = { always = true, count = 1, most = 3 },
})

field_crop("tuber", 1.5, { seed = "tuber", coldest = -2, hottest = 34 }, {
  tuber = { always = true, count = 2, most = 4 },
})

for name, wild in pairs({
  plains = { "wild_wheat" },
  savanna = { "wild_wheat" },
  woodland = { "wild_wheat", "wild_tuber" },
  forest = { "wild_tuber" },
  jungle = { "wild_tuber" },
}) do
  for _, plant in ipairs(wild) do
    local in_patches = ("luck < 0.3 and noise('%s', x / 14) > 0.72"):format(plant)
    patch.biome(name) { plants = append { { plant, when = in_patches } } }
  end
end

item "wheat_seeds" {
  doc = "Sow them on tilled soil. Wheat likes warmth, and ripens in a day.",
  icon = "wheat_seeds.png",
  plants = "wheat_1",
}

item "wheat" { doc = "For bread, pie and pottage.", icon = "wheat.png" }
