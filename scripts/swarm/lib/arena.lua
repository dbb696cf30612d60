-- The space that the motes fly in, and the way that they are added to it.

local arena = {}

---From the middle to each side, in tiles.
arena.HALF_W, arena.HALF_H = 240, 135

arena.BATCH, arena.MOST = 10000, 120000

---@class Mote: Entity
---@field heading { x: number, y: number }

local COLORS = {
  { "#76bfee", "#9cd7f2", "#58a6e6" },
  { "#ffd84f", "#f5a330", "#fff3b4" },
  { "#ff8669", "#f05249", "#f7ab8a" },
  { "#b9e26a", "#74c24d", "#9dd6bb" },
  { "#e28487", "#ba6485", "#ffd69e" },
}

---@param x integer
---@param y integer
---@return integer
local function place(x, y)
  return y * 4 * arena.HALF_W + x
end

---New motes spawn at whole coordinates. A mote is half a tile wide, so it blocks only the nearest.
---@return table<integer, true>
local function taken_places()
  local taken = {}
  for _, mote in ipairs(world.find("mote")) do
    local at = mote.position
    taken[place(math.floor(at.x + 0.5), math.floor(at.y + 0.5))] = true
  end
  return taken
end

---@param x integer
---@param y integer
---@param colors string[]
local function spawn(x, y, colors)
  local mote = world.spawn("mote", x, y) --[[@as Mote]]
  local angle, speed = 2 * math.pi * math.random(), 1 + 3 * math.random()
  mote.heading.x, mote.heading.y = speed * math.cos(angle), speed * math.sin(angle)
  mote.sprite.color = colors[math.random(#colors)]
end

---Adds a batch of one colour, in the free places nearest to a point, unless the arena is full.
---@param middle_x integer
---@param middle_y integer
function arena.add(middle_x, middle_y)
  local count = world.count("mote")
  local wanted = math.min(arena.BATCH, arena.MOST - count)
  local colors, taken = COLORS[count // arena.BATCH % #COLORS + 1], taken_places()
  local radius, growth = math.floor(math.sqrt(arena.BATCH / math.pi)), 1
  while wanted > 0 do
    local top = math.min(middle_y + radius, arena.HALF_H - 1)
    for y = math.max(middle_y - radius, -arena.HALF_H), top do
      local reach = math.floor(math.sqrt(radius ^ 2 - (y - middle_y) ^ 2))
      local right = math.min(middle_x + reach, arena.HALF_W - 1)
      for x = math.max(middle_x - reach, -arena.HALF_W), right do
        if wanted > 0 and not taken[place(x, y)] then
          spawn(x, y, colors)
          taken[place(x, y)], wanted = true, wanted - 1
        end
      end
    end
    radius, growth = radius + growth, growth + 1
  end
end

return arena
