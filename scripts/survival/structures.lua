-- Where each structure stands. Their pieces are in worlds/survival/structures/, and open in the
-- editor. Preview a change with: loam map survival -o map.png

local MILD = { "woodland", "plains", "forest" }
local GREEN = { "woodland", "plains", "forest", "savanna", "jungle" }
local DRY = { "woodland", "plains", "forest", "savanna", "jungle", "mountain", "snowy_mountain" }

---The altars and the waystone are needed for the ending, so they win where two sites overlap.
local NEEDED = 10

---@param folder string
---@param names string parted by spaces
---@return string[]
local function pieces(folder, names)
  local list = {}
  for name in names:gmatch("%S+") do
    list[#list + 1] = ("structures/%s/%s"):format(folder, name)
  end
  return list
end

---Defines a structure that stands on the ground, clear of where the player starts. On uneven ground
---it is raised a little, as its piece has steps down at each end, and none up.
---@param name string
---@param relief integer the most that the ground may rise across it
---@param body table
local function building(name, relief, body)
  body.start, body.clears, body.tries = body.start or ("structures/" .. name), true, 16
  body.when = ("relief <= %d and abs(x) > 120 and %s"):format(relief, body.when or "true")
  body.y = "surface + floor(relief / 3)"
  body.foundation = body.foundation or "dirt"
  structure(name)(body)
end

---Defines a structure whose floor is between two rows.
---@param name string
---@param low integer
---@param high integer
---@param body table
local function vault(name, low, high, body)
  body.start, body.y = "structures/" .. name, ("lerp(%d, %d, random)"):format(low, high)
  body.when = "surface > y + 30"
  structure(name)(body)
end

building("abandoned_cabin", 8, {
  doc = "There is one, on one side of the start or the other.",
  spacing = 140,
  when = "abs(x) >= 140 and abs(x) < 280 and x * (noise('cabin', 0.5) - 0.5) > 0",
  biomes = GREEN,
  priority = NEEDED + 1,
})

building("old_well", 4, { spacing = 550, biomes = MILD })
building("ruined_tower", 5, { spacing = 500, biomes = GREEN, mirrors = true })
building("desert_tomb", 5, { spacing = 700, biomes = { "desert" }, foundation = "sand" })
building(
  "jungle_shrine",
  4,
  { spacing = 450, biomes = { "jungle" }, foundation = "jungle_dirt", priority = 3 }
)

building("lighthouse", 7, {
  spacing = 250,
  when = "from_shore > 8",
  biomes = { "beach" },
  priority = 3,
  foundation = "sand",
})

building("standing_stones", 5, {
  spacing = 1300,
  when = "abs(x) > 400",
  biomes = GREEN,
  priority = NEEDED,
})

building("waystone", 5, {
  spacing = 1500,
  when = "abs(x) > 400",
  biomes = DRY,
  priority = NEEDED,
})

building("shipwreck", 10, {
  spacing = 400,
  when = "surface < 116",
  biomes = { "sea" },
  foundation = "seabed",
})

building("sunken_temple", 12, {
  spacing = 450,
  when = "surface < 107",
  biomes = { "sea" },
  foundation = "seabed",
  priority = NEEDED,
})

building("old_mine", 5, {
  start = "structures/mine/head",
  pieces = pieces("mine", "gallery gallery incline incline chasm shaft shaft store"),
  last = "structures/mine/seam",
  most_pieces = 14,
  buried = true,
  plug = "gravel",
  spacing = 1000,
  biomes = DRY,
  priority = 2,
})

building("catacombs", 5, {
  start = "structures/catacombs/chapel",
  pieces = pieces("catacombs", "ossuary darts pit stairs stairs cistern"),
  last = "structures/catacombs/vault",
  most_pieces = 10,
  buried = true,
  plug = "ancient_brick",
  spacing = 900,
  biomes = MILD,
  priority = 2,
})

vault("hermits_hut", 74, 88, { spacing = 900 })
vault("geode", 40, 58, { spacing = 600, mirrors = true })
vault("old_forge", 38, 52, { spacing = 1000, mirrors = true, priority = 1 })
vault("heart_shrine", 17, 19, { spacing = 800, priority = NEEDED })
