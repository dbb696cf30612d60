-- The roar and the spray of the waterfalls near the camera.

---How far from the camera falls are looked for, in tiles. Every second row is enough.
local ACROSS, UP, ROW_STEP = 22, 12, 2

---A liquid is falling if it goes down faster than this, in tiles a second.
local FALLING = 1

local MOST_FALLS, TALLEST, TICKS_BETWEEN_SPRAYS = 4, 30, 6

component "waterfalls" {
  doc = "On world.root: the falls of liquid that are near the camera, if there are any.",
  fields = { falls = { type = "table", doc = "Each has an `x`, a `top` row and a `foot` row." } },
}

---@param x integer
---@param y integer
---@return table? liquid its definition, if it is falling there
local function falling_at(x, y)
  local name = world.liquid(x, y)
  return name and select(2, world.current(x, y)) < -FALLING and defs.liquid[name] or nil
end

---@param x integer
---@param middle integer the camera's row
---@return { x: integer, top: integer, foot: integer }?
local function fall_in(x, middle)
  for y = middle + UP, middle - UP, -ROW_STEP do
    if falling_at(x, y) then
      local foot = y
      while foot > y - TALLEST and falling_at(x, foot - 1) do
        foot = foot - 1
      end
      return { x = x, top = falling_at(x, y + 1) and y + 1 or y, foot = foot }
    end
  end
end

processor "find_waterfalls" {
  doc = "Once a second, finds the nearest falls, and plays the sound of the first.",
  query = { "camera", "position" },
  each = function(e)
    if world.tick() % 60 ~= 13 then
      return
    end
    local x, y, falls = math.floor(e.position.x), math.floor(e.position.y), {}
    for step = 1, 2 * ACROSS + 1 do
      local away = step // 2 * (step % 2 == 0 and 1 or -1)
      local fall = #falls < MOST_FALLS and fall_in(x + away, y)
      falls[#falls + 1] = fall and fall.top > fall.foot and fall or nil
    end
    local nearest = falls[1]
    local roar = nearest and assert(falling_at(nearest.x, nearest.foot)).falling_sound
    if roar then
      sound.play(roar, nearest.x + 0.5, math.max(nearest.foot, math.min(y, nearest.top)))
    end
    world.root.waterfalls = nearest and { falls = falls } or nil
  end,
}

processor "spray" {
  query = { "waterfalls" },
  each = function(root)
    local turn = world.tick() / TICKS_BETWEEN_SPRAYS
    for _, fall in ipairs(turn % 1 == 0 and root.waterfalls.falls or {}) do
      local liquid = falling_at(fall.x, fall.foot)
      if liquid and liquid.falling_motes then
        for y = fall.foot, fall.top do
          particles.emit(liquid.falling_motes, fall.x + 0.5, y + turn * 0.618 % 1 / 2)
        end
      end
      if liquid and liquid.landing_motes then
        particles.emit(liquid.landing_motes, fall.x + 0.5, fall.foot)
      end
    end
  end,
}
