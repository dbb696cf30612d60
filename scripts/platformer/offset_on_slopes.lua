-- Lowers sprites on slopes. A collision box rests on a slope by one corner, which would leave a
-- round sprite hanging in the air.

local DEPTH_KEPT_PER_TICK = 0.5

component "nestling" {
  doc = "Lowers the entity's sprite toward the slope that it stands on.",
  fields = {
    share = {
      type = "number",
      default = 0.7,
      min = 0,
      max = 1,
      doc = "The fraction of the gap under the entity's middle to close.",
    },
    depth = { type = "number", unit = "tiles", doc = "How far the sprite is lowered now." },
  },
}

---@param e Entity
---@return number gap between the middle of its underside and a slope just below, or else 0
local function gap_under(e)
  local x, y, reach = e.position.x + e.size.w / 2, e.position.y, e.size.w / 2 + 0.01
  for row = math.floor(y), math.floor(y - reach), -1 do
    local name = world.tile(x, row)
    local tile = name and defs.tile[name]
    if tile and tile.solid then
      local slope = tile.slope
      local gap = slope and y - row - slope.left - (slope.right - slope.left) * (x % 1) or 0
      return gap <= reach and math.max(gap, 0) or 0
    end
  end
  return 0
end

processor "nestling" {
  query = { "nestling", "sprite", "body", "size", "position" },
  after = "physics",
  each = function(e)
    local nestling = e.nestling
    local wanted = e.body.on_ground and gap_under(e) * nestling.share or 0
    local lag = (nestling.depth - wanted) * DEPTH_KEPT_PER_TICK
    local depth = wanted + (math.abs(lag) > 0.01 and lag or 0)
    e.sprite.offset_y, nestling.depth = e.sprite.offset_y + (nestling.depth - depth), depth
  end,
}
