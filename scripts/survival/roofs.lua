-- An animal that wakes in a column with a ruin in it is put on the highest block there. This brings
-- it down to the ground beside the ruin, which it could not have climbed.

local blocks = require "blocks"
local parts = require "hud"
local places = require "places"

---In tiles: more than HIGH above the land is a roof, and ground is sought within REACH.
local HIGH, REACH = 3, 40

---An animal is never moved within this many tiles of the player, who would see it.
local IN_SIGHT = 20

local TICKS_BETWEEN_LOOKS = 30

---@param x number
---@return boolean
local function is_open_ground(x)
  return math.abs(world.skyline(x) - world.surface(x)) <= 1
end

---@param e Entity
local function bring_down(e)
  local at, w = e.position, e.size.w
  for away = 1, REACH do
    for way = -1, 1, 2 do
      local x = math.floor(at.x) + way * away
      if is_open_ground(x - 1) and is_open_ground(x) and is_open_ground(x + w) then
        e.position = { x = x, y = math.max(world.skyline(x), world.skyline(x + w)) }
        return
      end
    end
  end
end

---@param e Entity
---@return boolean
local function is_on_roof(e)
  local at = e.position
  if at.y > world.surface(at.x) + HIGH then
    for x = math.floor(at.x), math.floor(at.x + e.size.w) do
      if blocks.is_solid(x, at.y - 0.5) then
        return places.structure_at(at, HIGH) ~= nil
      end
    end
  end
  return false
end

processor "clear_roofs" {
  run = function()
    local player = world.tick() % TICKS_BETWEEN_LOOKS == 1 and world.biome(0) and parts.player()
    if not player then
      return
    end
    for _, e in ipairs(world.query("errand", "organism", "position", "size")) do
      local unseen = math.abs(e.position.x - player.position.x) > IN_SIGHT
      if unseen and not e.creature and not e.organism.tame and is_on_roof(e) then
        bring_down(e)
      end
    end
  end,
}
