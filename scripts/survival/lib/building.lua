-- Putting blocks and furniture into the world.

local advise = require "advice"
local blocks = require "blocks"
local inventory = require "inventory"

local building = {}

local LACKS = {
  anything = tr.mark("It needs a block beside it or behind it"),
  floor = tr.mark("It needs a floor"),
  wall = tr.mark("It needs a wall behind it"),
}

---@param x integer
---@param y integer
---@param w? number
---@param h? number
---@return Entity?
function building.fixture_at(x, y, w, h)
  return world.overlapping(x, y, w or 1, h or 1, "fixture")[1]
end

---The fixture that can be seen in a cell. Of those in a solid tile, that is only a shut door.
---@param x integer
---@param y integer
---@return Entity?
function building.uncovered_fixture(x, y)
  local fixture = building.fixture_at(x, y)
  return fixture and (fixture.door or not blocks.is_solid(x, y)) and fixture or nil
end

---@param e Entity
---@return boolean
function building.has_hammer(e)
  for _, slot in ipairs(e.inventory.slots) do
    local item = defs.item[slot.item or ""]
    if item and item.builds then
      return true
    end
  end
  return false
end

---Returns why a fixture cannot be placed with its lower-left corner in this cell, or nil if it can.
---@param on "anything"|"floor"|"wall"
---@param x integer
---@param y integer
---@param size { w: number, h: number }
---@param is_solid? boolean the fixture is there already, and its own tiles are solid
---@return string?
function building.fault(on, x, y, size, is_solid)
  local held = on ~= "anything" or blocks.has_hold(x, y)
  for column = x, x + math.ceil(size.w) - 1 do
    held = held and (on ~= "floor" or blocks.is_solid(column, y - 1))
    for row = y, y + math.ceil(size.h) - 1 do
      held = held and (on ~= "wall" or blocks.is_solid(column, row, "back"))
      if not is_solid and blocks.is_solid(column, row) then
        return tr.mark("There is no room for it")
      end
    end
  end
  return not held and LACKS[on] or nil
end

---@param odds table<string, number>
---@return string?
local function draw_lots(odds)
  local total, chosen = 0, nil
  for name, share in pairs(odds) do
    total = total + share
    chosen = math.random() * total < share and name or chosen
  end
  return chosen
end

---@param e Entity
---@param name string of the item
---@param x integer
---@param y integer
---@return string? refusal
local function put_up(e, name, x, y)
  local item = defs.item[name]
  local plan = defs.assemblage[item.spawns]
  local size = plan.size or { w = 1, h = 1 }
  local refusal = plan.fixture
      and not item.by_hand
      and not building.has_hammer(e)
      and tr.mark("You need a hammer to put that up")
    or building.fixture_at(x, y, size.w, size.h) and tr.mark("There is no room for it")
    or building.fault(plan.fixture and plan.fixture.on or "anything", x, y, size)
  if refusal then
    return refusal
  end
  local placed, model = world.spawn(item.spawns, x, y), draw_lots(item.models)
  placed.placed = {}
  if not placed.velocity then
    placed.fixture, placed.size = { item = name, mounted = true }, {}
  end
  if model then
    placed.sprite = { animation = model }
  end
  if placed.facing then
    placed.facing.direction = x < e.position.x and "right" or "left"
  end
end

---@param e Entity
---@param name string of the tile
---@param x integer
---@param y integer
---@param layer Layer
---@return string? refusal empty if the reason is too obvious to show
local function lay(e, name, x, y, layer)
  local tile = defs.tile[name]
  local hangs = tile.climbable and (blocks.is_ladder(x, y - 1) or blocks.is_ladder(x, y + 1))
  local there = world.tile(x, y, layer)
  if there == name or there == "open_door" or layer == "back" and tile.climbable then
    return ""
  elseif layer == "back" and not building.has_hammer(e) then
    return tr.mark("You need a hammer to build walls")
  elseif
    layer == "front"
    and tile.solid
    and (blocks.is_taken(x, y) or building.fixture_at(x, y))
  then
    return ""
  elseif not hangs and not blocks.has_hold(x, y) then
    return LACKS.anything
  end
  blocks.knock_out(x, y, layer)
  world.set_tile(x, y, name, layer)
end

---Puts one of the item in hand in a cell, or tells the player why not.
---@param e Entity
---@param x integer
---@param y integer
---@param layer Layer
---@return boolean done
function building.place(e, x, y, layer)
  local name = inventory.chosen(e)
  local item = defs.item[name or ""]
  local refusal
  if not name or not item or blocks.is_solid(x, y, layer) then
    return false
  elseif item.places then
    refusal = lay(e, item.places, x, y, layer)
  elseif item.spawns and layer == "front" then
    refusal = put_up(e, name, x, y)
  else
    return false
  end
  if not refusal then
    inventory.take(e, e.inventory.chosen, 1)
    sound.play("place", x + 0.5, y + 0.5)
  elseif refusal ~= "" then
    advise(e, refusal)
  end
  return not refusal
end

return building
