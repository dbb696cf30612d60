-- The nests that birds near the player lay their eggs in.

local inventory = require "inventory"

local TICKS_BETWEEN_LOOKS = 90

component "clutch" {
  doc = "A bird's nest. It goes when its eggs hatch, and falls when its tree does.",
  fields = { hatches = { type = "number", doc = "The `ecology.day` on which it goes." } },
}

assemblage "birds_nest" {
  size = { w = 0.9, h = 0.6 },
  sprite = { image = "birds_nest.png", layer = 4 },
  harvestable = { hardness = 0.3, drops = { egg = 2, feather = 1 } },
  clutch = {},
}

---@param nest Entity
---@return boolean
local function has_tree(nest)
  local at = nest.position
  return world.overlapping(at.x - 2, at.y - 1, 5, 1, "organism", "harvestable")[1] ~= nil
end

processor "hatch" {
  run = function()
    local due = world.tick() % TICKS_BETWEEN_LOOKS == 11
    for _, nest in ipairs(due and world.query("clutch", "position", "harvestable") or {}) do
      if nest.clutch.hatches <= world.root.ecology.day then
        world.destroy(nest)
      elseif not has_tree(nest) then
        for item, count in pairs(nest.harvestable.drops) do
          inventory.drop(item, count, nest.position.x, nest.position.y)
        end
        world.destroy(nest)
      end
    end
  end,
}
