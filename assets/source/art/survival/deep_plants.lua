-- What stands and hangs in the crystal caves and the magma depths.

local Canvas = require "art.canvas"
local Random = require "art.random"
local cave = require "art.survival.cave_shapes"
local colours = require "art.survival.deep_colours"
local ramp = require "art.survival.ramp"

local strip = cave.strip

-- Shards as for `cave_shapes.crystal`, from the back to the front.
local CLUSTERS = {
  { { 8, 0.04, 27, 3.2 }, { 6, -0.25, 13, 2 }, { 10, 0.3, 11, 2 } },
  { { 6, -0.1, 20, 2.8 }, { 9, 0.25, 15, 2.4 }, { 6, -0.4, 7, 1.6 } },
  { { 9, 0.12, 17, 2.8 }, { 6, -0.25, 11, 2.2 } },
  { { 8, 0, 12, 2.4 }, { 6, -0.5, 8, 1.7 }, { 10, 0.5, 7, 1.6 } },
  { { 9, -0.1, 23, 3 }, { 11, 0.2, 10, 1.9 }, { 5, -0.15, 9, 1.9 } },
}
local GIANT = {
  { 27, 0.42, 42, 5.5 },
  { 23, -0.06, 61, 8 },
  { 19, -0.45, 33, 5 },
  { 29, 0.8, 20, 3.4 },
  { 23, 0.14, 22, 4 },
  { 17, -0.95, 15, 2.8 },
}

---@param canvas Canvas
---@param shards number[][]
---@param tones Colour[]
---@return Canvas
local function cluster(canvas, shards, tones)
  for _, shard in ipairs(shards) do
    cave.crystal(canvas, shard, tones)
  end
  return canvas
end

local GLINTS = { { 20, 14 }, { 37, 34 }, { 10, 40 } }

---A giant crystal, on which a glint comes and goes.
---@param tones Colour[]
---@param mirrored boolean
---@return Canvas
local function giant(tones, mirrored)
  local shards = {}
  for index, shard in ipairs(GIANT) do
    shards[index] = mirrored and { 48 - shard[1], -shard[2], shard[3] * 0.8, shard[4] * 0.85 }
      or shard
  end
  local body = cluster(Canvas.new(48, 64), shards, tones)
  return strip(12, 48, 64, function(canvas, frame)
    local glint, reach = GLINTS[(frame - 1) // 4 + 1], ({ 1, 3, 2, -1 })[(frame - 1) % 4 + 1]
    local x, y = mirrored and 47 - glint[1] or glint[1], glint[2] + (mirrored and 8 or 0)
    canvas:stamp(body, 0, 0):rect(x - reach, y, reach * 2 + 1, 1, "W")
    canvas:rect(x, y - reach, 1, reach * 2 + 1, "W")
  end)
end

-- Spikes are thin and red at the tips, so that nobody takes them for the harmless clusters.
local NEEDLE = ramp "Km B C D yW W"

---@param canvas Canvas
---@param index integer
local function spikes(canvas, index)
  local random = Random.new(index)
  for _, place in ipairs { -1, 1, -2, 2, 0 } do
    local height = random:int(11, 14) - math.abs(place) * 2
    cave.cone(canvas, { 7.5 + place * 3, height, 1.2 }, NEEDLE)
  end
  canvas:rect(0, 13, 16, 3, function(x, y, old)
    return old and old ~= NEEDLE[1] and (y > 13 or x % 2 == 0) and "A" or nil
  end)
end

local CHAR = ramp "K mn o L"

---Charred twigs with glowing buds, fire lilies, and cinders.
---@param canvas Canvas
---@param index integer
local function ember_plants(canvas, index)
  local random = Random.new(index * 5 + 1)
  for place = -2, 2 do
    local tall = index % 3 ~= 0 and place % 2 == index % 2
    local length = tall and random:int(11, 23) or random:int(3, 8)
    local stem = { 8 + place * 1.8, place * 0.08, length, random:range(-0.9, 0.9) }
    local x, y = cave.stem(canvas, stem, tall and CHAR or colours.ember, function(x, y, step)
      if tall and step % 5 == 3 then
        local way = step % 2 * 2 - 1
        canvas:set(x + way, y - 1, "L"):set(x + way * 2, y - 2, "C")
      end
    end)
    if tall and index % 3 == 1 then
      cave.bulb(canvas, x, y, 1.7, colours.ember)
    elseif tall then
      canvas:stamp(Canvas.grid "..H..\nC.G.C\nCGIGC\nBGHGB\n.BCB.", x - 2, y - 3)
    else
      canvas:set(x, y, "H")
    end
  end
end

local VENT = Canvas.grid [[
  ....XV1221Un....
  ....VUA11Ann....
  ...XVUUAnnnm....
  ...VUU1nTnnmm...
  ..XVUT2nnnAnm...
  ..VUTTn1nn1nmm..
  .XVUTnnAnmn2mm..
  VVUTnnnnmmmAmmm.
  VUTTnTnnmnmmmmmm
]]

---A column of flame, whose tongues climb from frame to frame.
---@param canvas Canvas
---@param frame integer
local function jet(canvas, frame)
  local flame = ramp "B C G H I W"
  canvas:fill(function(x, y)
    local up, phase = 1 - y / canvas.height, y / 3.2 + frame * math.pi / 3
    local sway = math.sin(phase * 0.5 + frame * math.pi / 6) * 1.8 * up
    local reach = (2.5 + 5.5 * math.sin(up ^ 0.9 * math.pi)) * (1 + 0.2 * math.sin(phase + x // 8))
    local heat = (1 - math.abs(x - 7.5 - sway) / reach) * 1.15 - up ^ 3 * 0.75 - 0.12
    return heat > 0 and flame[math.min(#flame, 1 + math.floor(heat * 6.5))] or nil
  end)
end

-- The left edge, width and height of each column of basalt, from the back to the front.
local PILLARS = { { 18, 11, 58 }, { 28, 10, 42 }, { 9, 10, 34 }, { 36, 9, 19 }, { 16, 12, 21 } }

---Six-sided columns, through whose joints the heat shows, brighter in some frames.
---@param canvas Canvas
---@param frame integer
local function pillars(canvas, frame)
  local heat = ramp "A B C G H I"
  for order, pillar in ipairs(PILLARS) do
    local left, width, height = table.unpack(pillar)
    local top, one = canvas.height - height, Canvas.new(canvas.width, canvas.height)
    one:rect(left, top, width, height, function(x, y)
      local across = (x - left + 0.5) / width
      local face = across < 0.3 and 3 or across < 0.72 and 2 or 1
      local down = y - top - (face == 2 and 1 or 0)
      local pulse = math.sin(y / 9 + frame * math.pi / 2 + order) * 1.1
      local seam = (x - left + (y + order * 3) // 4 % 3 + y // 11 % 2) == width // 2 + 1
      if down < 2 then
        return (y > top or face == 2) and (down < 1 and "X" or "qX") or nil
      elseif down > height * 0.3 and seam or down % 17 == 9 + order and across > 0.15 then
        return heat[math.max(1, math.floor((seam and 1.6 or 1) + 3.2 * down / height + pulse))]
      end
      local warmed = y + (x + y) % 2 * 3 > canvas.height - 8
      return (warmed and { "mA", "AL", "LM" } or { "mn", "oT", "pV" })[face]
    end)
    canvas:stamp(one:outlined("K"), 0, 0)
  end
end

local MELTS = {
  { { 7.5, 27, 4.5 } },
  { { 10.5, 18, 3.5 }, { 4.5, 10, 2.5 } },
  { { 5.5, 22, 3.5 }, { 11.5, 12, 2.5 } },
  { { 7.5, 13, 4 } },
}

---Cones of basalt whose tips are still molten.
---@param canvas Canvas
---@param index integer
---@return Canvas
local function molten(canvas, index)
  local heat = ramp "I H G C B A"
  for _, cone in ipairs(MELTS[index]) do
    local one = cave.cone(Canvas.new(16, 32), cone, ramp "K mn nP oT pU qV")
    canvas:stamp(one:shaded(function(x, y, colour)
      local from_tip = (y - 32 + cone[2]) / cone[2] * 10 + (x + y) % 2 * 0.5
      return colour == "K" and (from_tip < 4 and "A" or nil) or heat[math.floor(from_tip) + 1]
    end), 0, 0)
  end
  return cave.upside_down(canvas)
end

local HUES = { colours.violet, colours.blue }

return {
  crystal_cluster = strip(8, 16, 32, function(canvas, index)
    cluster(canvas, CLUSTERS[index % 5 + 1], HUES[index % 3 == 0 and 2 or 1])
  end),
  hanging_crystal = strip(7, 16, 32, function(canvas, index)
    local tones = HUES[index % 3 == 0 and 1 or 2]
    return cave.upside_down(cluster(canvas, CLUSTERS[index % 5 + 1], tones))
  end),
  giant_crystal = giant(colours.violet, false),
  giant_ice_crystal = giant(colours.blue, true),
  crystal_spikes = strip(3, 16, 16, spikes),
  ember_plants = strip(6, 16, 32, ember_plants),
  vent = strip(2, 16, 16, function(canvas, frame)
    local heat = frame == 1 and { ["1"] = "C", ["2"] = "H" } or { ["1"] = "G", ["2"] = "I" }
    return canvas:stamp(VENT:recoloured(heat), 0, 7):outlined("K")
  end),
  basalt_pillars = strip(4, 48, 64, pillars),
  molten_stalactite = strip(#MELTS, 16, 32, molten),
  flame_jet = strip(6, 16, 64, jet),
}
