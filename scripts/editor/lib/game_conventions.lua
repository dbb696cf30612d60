-- Infers what a game's definitions don't state, from its worlds and from simulating a few ticks:
-- which components worlds usually set, and whether the game spawns its own player.

local backend = require "backend"
local immutable = require "immutable"

local game_conventions = {}

---For the simulation: the tiles between entities, the most entities, and the ticks to run.
local SPACING, MAX_SIMULATED, TICKS = 4, 100, 2

---The components that worlds set on their root.
---@type table<string, boolean>
game_conventions.on_root = {}

---For each assemblage, the components that worlds set on it.
---@type table<string, table<string, boolean>>
game_conventions.overridden = {}

---Whether the game spawns its own player, so that a world needs none.
game_conventions.supplies_player = false

---@param name? string
---@param entry table
local function note_overrides(name, entry)
  if name then
    game_conventions.overridden[name] = game_conventions.overridden[name] or {}
    for component in pairs(entry) do
      game_conventions.overridden[name][component] = true
    end
  end
end

---@param worlds CatalogueEntry[]
local function read_worlds(worlds)
  game_conventions.on_root, game_conventions.overridden = {}, {}
  for _, world in ipairs(worlds) do
    for component in pairs(world.values.root or {}) do
      game_conventions.on_root[component] = true
    end
    for _, entry in pairs(world.values.legend or {}) do
      note_overrides(entry.spawn, entry)
    end
    for _, entry in ipairs(world.values.entities or {}) do
      note_overrides(entry.assemblage, entry)
    end
  end
end

---@param tiles CatalogueEntry[]
---@return string?
local function any_floor(tiles)
  for _, tile in ipairs(tiles) do
    if tile.values.solid and not tile.values.slope then
      return tile.name
    end
  end
end

---A script may build a figure's parts, so each assemblage with a figure is briefly simulated on a
---floor to get its picture.
---@param lists table<string, CatalogueEntry[]>
---@param figure string
local function simulate_figures(lists, figure)
  local entities, floor = {}, any_floor(lists.tile)
  for _, listed in ipairs(lists.assemblage) do
    if listed.values[figure] and #entities < MAX_SIMULATED then
      table.insert(entities, { assemblage = listed.name, x = SPACING * (#entities + 1), y = 1 })
    end
  end
  local width = SPACING * (#entities + 1)
  local world_file = { entities = entities, legend = { f = floor and { tile = floor } } }
  local map = (".\n"):rep(4 * SPACING) .. (floor and "f" or "."):rep(width)
  if entities[1] then
    backend(
      "rehearse",
      { plan = immutable.with(world_file, "map", map), ticks = TICKS + #entities }
    )
  end
end

---Call when the packs have been loaded, before the scene is filled.
---@param lists table<string, CatalogueEntry[]>
---@param figure string the name of the engine's component `figure`
function game_conventions.learn(lists, figure)
  read_worlds(lists.world)
  game_conventions.supplies_player = backend("rehearse", { plan = { map = "." }, ticks = 0 })
  simulate_figures(lists, figure)
end

return game_conventions
