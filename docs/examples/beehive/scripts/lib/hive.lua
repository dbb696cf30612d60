-- The rules of a hive. One long step gives the same result as many short ones.

local inventory = require "survival:inventory"

local hive = { FOOD = 1, HONEY = 2, CELLS = 7, SECONDS_A_CELL = 15 }

---@param e Entity
---@return boolean
function hive.is_full(e)
  return inventory.room(e, hive.HONEY, "honey") == 0
end

---@param e Entity
---@return boolean
function hive.is_busy(e)
  return (e.comb.sugar > 0 or inventory.at(e, hive.FOOD) ~= nil) and not hive.is_full(e)
end

---@param e Entity
local function fill_cell(e)
  local comb, food = e.comb, inventory.item(e, hive.FOOD)
  if comb.sugar == 0 and food then
    comb.sugar = food.sugar * inventory.take(e, hive.FOOD, 1)
  end
  comb.sugar, comb.cells = math.max(comb.sugar - 1, 0), (comb.cells + 1) % hive.CELLS
  if comb.cells == 0 then
    inventory.put(e, hive.HONEY, "honey")
  end
end

---@param e Entity
---@param seconds number
function hive.work(e, seconds)
  local worked = e.comb.worked + seconds
  while worked >= hive.SECONDS_A_CELL and hive.is_busy(e) do
    fill_cell(e)
    worked = worked - hive.SECONDS_A_CELL
  end
  e.comb.worked = hive.is_busy(e) and worked or 0
end

return hive
