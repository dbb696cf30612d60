-- Doors. A shut door's cells hold solid tiles, so it is a wall to animals, water and light, and
-- its pen holds while the player is far away.

local advise = require "advice"
local blocks = require "blocks"

---In tiles: a door opens this far ahead of the player, and shuts this far behind.
local AHEAD, BEHIND = 0.75, 1.25

local IS_DOOR_TILE = { open_door = true, shut_door = true }

sound "door_open" { file = "door_open.wav", pitch_spread = 0.08 }
sound "door_shut" { file = "door_shut.wav", pitch_spread = 0.08 }

---Puts a tile in each of the door's cells, except where a block has taken its place.
---@param e Entity
---@param tile? string
local function fill(e, tile)
  local x, bottom = math.floor(e.position.x + 0.5), math.floor(e.position.y + 0.5)
  for y = bottom, bottom + e.size.h - 1 do
    if IS_DOOR_TILE[world.tile(x, y)] then
      world.set_tile(x, y, tile)
    elseif tile and not blocks.is_solid(x, y) then
      blocks.knock_out(x, y)
      world.set_tile(x, y, tile)
    end
  end
end

component "door" {
  doc = "A part of a wall that the player can open.",
  fields = { open = false },
  on_remove = function(e)
    if e.position and e.size then
      fill(e, nil)
    end
  end,
}

component "unhung" { doc = "A new door, which has yet to be fitted to its gap." }
component "swinging" { doc = "An open door that shuts once its way is clear." }

---@param e Entity
---@param open boolean
local function set_open(e, open)
  e.door.open, e.swinging = open, nil
  e.sprite.image = (e.size.h > 2 and "tall_door_" or "door_") .. (open and "open.png" or "shut.png")
  e.receiver = { verb = open and tr.mark("shut") or "open" }
  fill(e, open and "open_door" or "shut_door")
end

---@param e Entity
---@param open boolean
local function swing(e, open)
  set_open(e, open)
  sound.play(open and "door_open" or "door_shut", e)
end

---@param e Entity
---@return boolean
local function is_blocked(e)
  return world.overlapping(e.position.x, e.position.y, 1, e.size.h, "health", "body")[1] ~= nil
end

processor "hang_doors" {
  after = "work",
  before = "physics",
  query = { "unhung", "door", "position", "size", "sprite" },
  each = function(e)
    local x, y = e.position.x + 0.5, e.position.y + 0.5
    e.size.h = not blocks.is_solid(x, y + 2) and blocks.is_solid(x, y + 3) and 3 or 2
    local waits = not e.door.open and is_blocked(e)
    set_open(e, e.door.open or waits)
    e.unhung = nil
    if waits then
      e.swinging = {}
    end
  end,
}

handler "use_door" {
  doc = "A door that is opened by hand stays open, so that animals can be led through.",
  event = "offered",
  run = function(offer)
    local e = offer.to
    if not world.alive(e) or not e.door then
      return
    elseif e.door.open and is_blocked(e) then
      return advise(offer.by, tr.mark("Something is in the doorway"))
    end
    swing(e, not e.door.open)
  end,
}

processor "push_doors" {
  after = "hang_doors",
  before = "physics",
  query = { "worker", "controller", "position", "size" },
  each = function(player)
    local right = input.held("right")
    if right == input.held("left") or player.health and player.health.value == 0 then
      return
    end
    local mover = player.rider and player.rider.mount or player
    local at, size = mover.position, mover.size
    local x = right and at.x + size.w or at.x - AHEAD
    for _, e in ipairs(world.overlapping(x, at.y, AHEAD, size.h, "door")) do
      if not e.door.open then
        swing(e, true)
        e.swinging = {}
      end
    end
  end,
}

processor "shut_doors" {
  after = "physics",
  query = { "swinging", "door", "position", "size" },
  each = function(e)
    local x, y = e.position.x - BEHIND, e.position.y
    if not world.overlapping(x, y, 1 + 2 * BEHIND, e.size.h, "worker")[1] and not is_blocked(e) then
      swing(e, false)
    end
  end,
}

-- A door that loses its floor drops as an item, so its tiles must not fall as blocks too.
patch.game "survival" {
  on_collapse = wrap(function(fall, x, y, tile, layer)
    if not IS_DOOR_TILE[tile] then
      fall(x, y, tile, layer)
    end
  end),
}
