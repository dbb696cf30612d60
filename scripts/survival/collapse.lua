-- Falling blocks and toppling trees: how they land, and the damage that blocks do.

local blocks = require "blocks"
local felling = require "felling"
local health = require "health"
local inventory = require "inventory"

---Damage for each unit of a block's weight, times its speed in tiles a second.
local HARM = 0.12

component "falling" {
  doc = "A block in the air. It settles as a tile, or as an item where something is in the way.",
  fields = {
    tile = { type = "tile" },
    layer = { type = "enum", values = { "front", "back" } },
    row = { type = "integer", doc = "The lowest row known to be free for the block." },
  },
}

---@param e Entity
---@param x integer
local function settle(e, x)
  local tile, layer, y = e.falling.tile, e.falling.layer, e.falling.row
  local _, bottom, _, height = world.bounds()
  while blocks.is_solid(x, y, layer) do
    y = y + 1
  end
  local drops = defs.tile[tile].drops
  if y < bottom + height and not (drops and layer == "front" and blocks.is_taken(x, y)) then
    blocks.knock_out(x, y, layer)
    world.set_tile(x, y, tile, layer)
  elseif drops then
    inventory.drop(drops, 1, x + 0.25, math.min(y, bottom + height - 1) + 0.25)
  else
    return -- it waits for room
  end
  sound.play("thud", x, y)
  particles.emit("chips", x + 0.5, y)
  world.destroy(e)
end

processor "land_blocks" {
  after = "physics",
  query = { "falling", "position", "velocity" },
  each = function(e)
    local block, x, _, bottom = e.falling, math.floor(e.position.x + 0.5), world.bounds()
    while e.position.y < block.row do
      local below = block.row - 1
      if below < bottom or blocks.is_solid(x, below) or blocks.is_solid(x, below, block.layer) then
        e.position.y, e.velocity.y = block.row, 0
        return settle(e, x)
      end
      block.row = below
    end
  end,
}

collision "crush" {
  who = "health",
  touches = "falling",
  on_enter = function(victim, block)
    if block.falling.layer == "front" then
      local weight = defs.tile[block.falling.tile].weight
      health.hurt(
        victim,
        HARM * weight * math.abs(block.velocity.y),
        tr.mark("Hit by falling blocks")
      )
    end
  end,
}

component "toppling" {
  doc = "A figure that is falling over. It hurts nobody, and gives its drops once it is down.",
  fields = {
    drops = { type = "table", keys = "item", doc = "Counts, by item name." },
    by = { type = "entity", doc = "Who gets the drops, if still near." },
    rest = { type = "number", unit = "radians", doc = "The angle at which it lands." },
    seconds = { type = "number", min = 0, unit = "s", doc = "Time since the fall began." },
  },
}

processor "topple" { query = { "toppling", "figure", "position", "size" }, each = felling.topple }
