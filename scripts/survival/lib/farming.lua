-- The farmer's work at one cell: tilling, sowing, watering and reaping.

local advise = require "advice"
local blocks = require "blocks"
local growth = require "growth"
local inventory = require "inventory"

local farming = {}

---@param x integer
---@param y integer
---@return table tile its definition; an empty table for an empty cell
local function tile_at(x, y)
  return defs.tile[world.tile(x, y) or ""] or {}
end

---The player may point at the soil or at what grows on it.
---@param x integer
---@param y integer
---@return integer row of the soil
local function soil_row(x, y)
  return blocks.is_solid(x, y) and y or y - 1
end

---@param x integer
---@param y integer
---@return boolean
function farming.is_ripe(x, y)
  local tile = tile_at(x, y)
  return tile.crop ~= nil and not tile.grows
end

---Gives a ripe crop's harvest to `e`. On tilled soil, one of its seeds is sown again.
---@param e Entity
---@param x integer
---@param y integer
function farming.reap(e, x, y)
  local name = tile_at(x, y).crop
  local crop, is_farmed = defs.crop[name], tile_at(x, y - 1).fertile
  local harvest = world.loot(crop.harvest)
  local is_sown = is_farmed and (harvest[crop.seed] or 0) > 0
  harvest[crop.seed] = is_sown and harvest[crop.seed] - 1 or harvest[crop.seed]
  world.set_tile(x, y, is_sown and defs.item[crop.seed].plants or nil)
  for item, count in pairs(harvest) do
    inventory.give(e, item, count, x + 0.25, y + 0.25)
  end
  sound.play("reap", x + 0.5, y + 0.5)
  particles.emit("chaff", x + 0.5, y + 0.5)
  if is_farmed then
    world.emit("crop_harvested", { crop = name, by = e })
  end
end

---@param e Entity
---@param x integer
---@param y integer of the soil
---@return string? refusal
local function till(e, x, y)
  local soil = tile_at(x, y)
  if soil.fertile then
    return nil
  elseif not soil.tills_to or blocks.is_solid(x, y + 1) or world.liquid(x, y + 1) then
    return tr.mark("A hoe tills the top of grass or dirt")
  end
  if not blocks.is_ladder(x, y + 1) and tile_at(x, y + 1).hardness ~= 0 then
    blocks.knock_out(x, y + 1)
  end

  -- Dirt, which has yet to grow its grass, hides nothing.
  for item, count in pairs(soil.grows and {} or world.loot("turf")) do
    inventory.give(e, item, count, x + 0.25, y + 1.25)
  end
  world.set_tile(x, y, soil.tills_to)
  sound.play("till", x + 0.5, y + 1)
  particles.emit("chips", x + 0.5, y + 1)
end

---@param e Entity
---@param item table
---@param x integer
---@param y integer of the soil
---@return string? refusal
local function sow(e, item, x, y)
  if not tile_at(x, y).fertile then
    return tr.mark("Sow it on soil that a hoe has tilled")
  elseif not world.tile(x, y + 1) then
    inventory.take(e, e.inventory.chosen, 1)
    world.set_tile(x, y + 1, item.plants)
    sound.play("sow", x + 0.5, y + 1)
  end
end

---Whether a click on this cell, with this item, is farm work.
---@param item table?
---@param x integer
---@param y integer
---@return boolean
function farming.applies(item, x, y)
  return farming.is_ripe(x, y) or item ~= nil and (item.tills or item.plants ~= nil)
end

---Reaps what is ripe, or else tills or sows with the item in hand.
---@param e Entity
---@param x integer
---@param y integer
---@param explains? boolean tell the player why, if it cannot be done
function farming.work(e, x, y, explains)
  local item, row, refusal = inventory.item(e, e.inventory.chosen), soil_row(x, y), nil
  if farming.is_ripe(x, row + 1) then
    farming.reap(e, x, row + 1)
  elseif item and item.tills then
    refusal = till(e, x, row)
  elseif item and item.plants then
    refusal = sow(e, item, x, row)
  end
  if refusal and explains then
    advise(e, refusal)
  end
end

---Wets the tilled soil around a cell, as a bucket of water does.
---@param x integer
---@param y integer
---@return boolean done false if that is not tilled soil, nor just above it
function farming.water(x, y)
  local row = soil_row(x, y)
  if not tile_at(x, row).fertile then
    return false
  end
  for column = x - growth.WATER_REACH, x + growth.WATER_REACH do
    for level = row - 1, row + 1 do
      if tile_at(column, level).fertile then
        world.set_tile(column, level, "wet_soil")
        particles.emit("sprinkle", column + 0.5, level + 1.2)
      end
    end
  end
  return true
end

return farming
