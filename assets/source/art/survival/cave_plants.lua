-- What stands and hangs in the caverns and the glow caves.

local Canvas = require "art.canvas"
local Random = require "art.random"
local cave = require "art.survival.cave_shapes"
local colours = require "art.survival.deep_colours"
local ramp = require "art.survival.ramp"

local strip, AQUA = cave.strip, colours.aqua

local CONES = {
  { { 7.5, 26, 5 } },
  { { 10.5, 19, 3.5 }, { 4.5, 10, 2.5 } },
  { { 5.5, 22, 3.5 }, { 11.5, 12, 2.5 } },
  { { 7.5, 13, 4 } },
  { { 7.5, 17, 3 }, { 3.5, 7, 1.5 }, { 11.5, 9, 2 } },
}

---@param canvas Canvas
---@param index integer
---@return Canvas
local function cones(canvas, index)
  for _, cone in ipairs(CONES[index]) do
    cave.cone(canvas, cone, colours.stone)
  end
  return canvas
end

local ROOT = ramp "m q pq op"

---@param canvas Canvas
---@param index integer
---@return Canvas
local function roots(canvas, index)
  local random = Random.new(index + 40)
  for strand = 1, 3 do
    local length = random:int(8, strand == 2 and 31 or 17)
    local stem = { strand * 4 + random:range(-1, 1), random:range(-0.2, 0.2), length, 0 }
    stem[4] = (2 - strand) * 0.5 - stem[2] * 3
    cave.stem(canvas, stem, ROOT, function(x, y, step)
      canvas:set(x + 1, y, step < length * 0.5 and "o" or nil)
      if step % 6 == 4 then
        local way = random:pick { -1, 1 }
        canvas:set(x + way, y - 1, "p"):set(x + way * 2, y - 2, "op"):set(x + way * 2, y - 3, "o")
      end
    end)
  end
  return cave.upside_down(canvas)
end

---@param canvas Canvas
---@param index integer
---@param sway? number The phase of a slow swing, in radians.
---@return Canvas
local function vines(canvas, index, sway)
  local random = Random.new(index + 7)
  local fruit = ({ AQUA, colours.lime, AQUA })[index % 3 + 1]
  for strand = 1, 2 do
    local share = (strand + index) % 2 == 0 and random:range(0.75, 1) or random:range(0.3, 0.65)
    local length = math.floor(share * (canvas.height - 4))
    local x, phase = 0, random:range(0, 6)
    for y = 0, length do
      x = strand * 7 - 3 + math.sin(y / 5 + phase) * 1.3
      x = x + (sway and math.sin(sway + strand) * y / canvas.height or 0)
      canvas:set(x, y, y % 7 < 4 and "!" or "!@")
      if y % 4 == 1 then
        local way = y % 8 == 1 and 1 or -1
        canvas:set(x + way, y, "!@"):set(x + way * 2, y + 1, "@"):set(x + way, y + 1, "!")
      elseif y % 12 == 7 and y < length - 5 then
        cave.bulb(canvas, x + 1, y, 1.2, fruit)
      end
    end
    cave.bulb(canvas, x, length + 1, 2, fruit)
  end
  return canvas
end

---Threads of silk, beaded with the lights of the larvae that spin them.
---@param canvas Canvas
---@param index integer
local function glow_worms(canvas, index)
  local random = Random.new(index + 60)
  for thread = 0, 3 do
    local x, length = 1 + thread * 4 + random:int(0, 1), random:int(5, 29)
    canvas:rect(x, 0, 1, length, "de")
    for y = random:int(2, 5), length - 3, 5 do
      canvas:set(x, y, "3")
    end
    cave.bulb(canvas, x, length, 1.2, colours.blue)
  end
end

---Ferns, lantern flowers and tufts, in turn.
---@param canvas Canvas
---@param index integer
local function glow_plants(canvas, index)
  local random = Random.new(index * 3)
  local bloom = ({ colours.lime, colours.blue, colours.pink })[(index - 1) // 3 + 1]
  for blade = -3, 3 do
    local stem = { 8 + blade * 1.6, blade * 0.12, random:int(3, index % 3 == 0 and 13 or 7), 0 }
    stem[4] = blade * 0.3
    local x, y = cave.stem(canvas, stem, AQUA)
    canvas:set(x, y, "#")
  end
  for way = -1, index % 3 == 0 and -2 or 1, 2 do
    local length = random:int(15, 27)
    if index % 3 == 1 then
      cave.stem(canvas, { 8 - way * 2, 0, length + 4, way * -6.5 }, AQUA, function(x, y, step)
        if step % 3 == 0 and step < length * 0.6 then
          canvas:set(x - 1, y - 1, "!@"):set(x + 1, y - 1, "@"):set(x + 2, y - 2, "#")
        end
      end)
    else
      local x, y = cave.stem(canvas, { 8 + way, 0, length, way * 2.2 }, AQUA)
      cave.bulb(canvas, math.max(2, math.min(x, 13)), y + 1, 2, bloom)
    end
  end
end

local CAPS = {
  { { 7, 14, 5.5, 1 } },
  { { 5, 14, 4, 0 }, { 11, 8, 3, 0.5 } },
  { { 10, 13, 4.5, -1 }, { 4, 7, 2.6, 0 } },
}

---@param plans number[][] As for `cave_shapes.mushroom`.
---@param tones Colour[]
---@param height integer
---@return Canvas
local function giant(plans, tones, height)
  return strip(3, 64, height, function(canvas, frame)
    for _, plan in ipairs(plans) do
      cave.mushroom(canvas, plan, tones, frame - 1)
    end
  end)
end

local PUFFBALL, SPENT = table.unpack(Canvas.grids [[
  .....kIk......  ..............
  ....xknkw.....  ..............
  ..xxxxkwwwv...  ..............
  .xxIkxwwwwvv..  ..............
  .xxkjwwwkjvv..  ..............
  xxwwwwwwjivvu.  ..............
  xwwwkjwwvvvuu.  ...w.v..v.....
  xwwwjivvvkjuu.  ..wvmwmmvmu...
  .wvvvvvvvjiu..  .wvvvmmmmvuu..
  .vvvvvvuuuuxw.  .wvuvvvuvuuut.
  ..uuuuuuutxkwv  wvvuvvuuvutuwv
  ....YXVU..wvvu  vuuuYXVUuttvvu
]])

local SPRING = Canvas.grid [[
  .....jjij.......
  ...jjiiiihj.....
  ..YiihXXhVih....
  .YXXhVVVUUhVU...
  .XXVVKKKKKUUUT..
  YXVVKKaaaKKUUTT.
  XXVUKaabbaaKUTT.
  XVVKKabccbaKUUTT
  VVUKabc11cbKTUTT
  YXUKac1221cKVUTT
  XVUKc123321KUUTP
  VUUT12344321TTPP
]]

---@param picture Canvas
---@return Canvas
local function standing(picture)
  return Canvas.new(16, 16):stamp(picture, (16 - picture.width) // 2, 16 - picture.height)
end

return {
  stalagmite = strip(#CONES, 16, 32, cones),
  stalactite = strip(#CONES, 16, 32, function(canvas, index)
    return cave.upside_down(cones(canvas, index))
  end),
  falling_stalactite = cave.upside_down(
    cave.cone(Canvas.new(16, 24), { 7.5, 22, 4.5 }, colours.stone)
  ),
  roots = strip(5, 16, 32, roots),
  glow_worms = strip(5, 16, 32, glow_worms),
  glow_vines = strip(6, 16, 32, vines),
  long_glow_vines = strip(6, 16, 64, function(canvas, frame)
    return vines(canvas, 3, frame * math.pi / 3)
  end),
  glow_plants = strip(9, 16, 32, glow_plants),
  glowcap = strip(#CAPS, 16, 16, function(canvas, index)
    for _, plan in ipairs(CAPS[index]) do
      cave.mushroom(canvas, plan, colours.blue)
    end
  end),
  giant_glowcap = giant({ { 31, 60, 27, 2 }, { 38, 13, 5, 3 } }, colours.blue, 64),
  twin_glowcap = giant({ { 34, 62, 17, 9 }, { 29, 38, 15, -10 } }, AQUA, 64),
  violet_glowcap = giant({ { 33, 44, 21, -4 }, { 26, 11, 4, -2 } }, colours.violet, 48),
  puffball = standing(PUFFBALL):outlined("K"),
  spent_puffball = standing(SPENT):outlined("K"),
  spring = standing(SPRING):outlined("KP"),
}
