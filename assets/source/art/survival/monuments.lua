-- The altars at which the great beasts are called, the Wildmark stone, and the beasts' hearts.

local Canvas = require "art.canvas"
local Random = require "art.random"
local icon = require "art.survival.icon"
local shapes = require "art.shapes"

-- Each ramp is from dark to light.
local REALMS = {
  land = { rock = "TUVXY", growth = "hij", glow = "hjkW", heart = "Jijk" },
  sea = { rock = "g6789", growth = "vxy", glow = "d24W", heart = "c123" },
  deep = { rock = "mPTUV", growth = "BFG", glow = "BGHW", heart = "ACGH" },
}

local EMBLEMS = {}
EMBLEMS.land, EMBLEMS.sea, EMBLEMS.deep = table.unpack(Canvas.grids [[
  ..2..2..  ..22....  ....2...
  ..3..3..  .2332..2  ...32...
  2......2  23..3223  ..233.2.
  3..22..3  3....33.  .2333.3.
  ..2332..  ..22....  .334432.
  .233332.  .2332..2  .344443.
  .33..33.  23..3223  ..3443..
]])

local HEART = Canvas.grid [[
  .333..332.
  34W4333221
  3443332221
  3333322211
  .33222211.
  ..222211..
  ...2211...
  ....11....
]]

---@param picture Canvas whose colours are the digits 1 to 4
---@param ramp string
---@return Canvas
local function painted(picture, ramp)
  return picture:shaded(function(_, _, colour)
    local at = tonumber(colour)
    return at and ramp:sub(at, at)
  end)
end

---Shades a silhouette as weathered rock: a lit upper left edge, a dark lower right, and chips.
---@param mask Canvas
---@param ramp string
---@param random Random
---@return Canvas
local function rock(mask, ramp, random)
  local shaded = mask:shaded(function(x, y)
    local level = 0.62 - 0.3 * x / mask.width
    if not mask:get(x, y - 1) or not mask:get(x - 1, y) then
      level = 0.9
    elseif not mask:get(x + 1, y) or not mask:get(x, y + 1) then
      level = 0.1
    elseif not mask:get(x + 3 + y // 5 % 2, y) then
      level = 0.3
    elseif not mask:get(x - 3 + y // 7 % 2, y) or not mask:get(x, y - 2) then
      level = 0.7
    end
    return shapes.tone(ramp, level)
  end)
  for _ = 1, mask.width * mask.height // 70 do
    local x, y = random:int(2, mask.width - 5), random:int(2, mask.height - 3)
    local long = random:int(2, 3)
    if mask:get(x - 2, y - 2) and mask:get(x + long + 1, y + 2) then
      shaded:rect(x, y, long, 1, ramp:sub(2, 2)):rect(x + 1, y + 1, long - 1, 1, ramp:sub(4, 4))
    end
  end
  return shaded
end

---Moss, coral or embers, in patches on what is already drawn.
---@param canvas Canvas
---@param ramp string
---@param patches number[][] x, y and radius
local function overgrow(canvas, ramp, patches)
  for _, patch in ipairs(patches) do
    local cx, cy, radius = table.unpack(patch)
    canvas:ellipse(cx, cy, radius, radius * 0.6 + 1, function(x, y, old)
      local height = (cy - y) / radius + 0.5 + (x * 5 % 3 - 1) * 0.18
      return old and height > 0.05 and shapes.tone(ramp, height) or nil
    end)
  end
end

---@param name string
---@return Canvas
local function altar(name)
  local realm, random, canvas = REALMS[name], Random.new(#name), Canvas.new(32, 32)
  local horns = Canvas.new(32, 32)
  horns:stroke({ 6, 11, 3, 7, 3.5, 3 }, 1.8, "K"):stroke({ 26, 11, 29, 7, 28.5, 3 }, 1.8, "K")
  canvas:stamp(rock(horns, realm.rock, random), 0, 0)
  canvas:stamp(rock(Canvas.new(32, 32):rect(7, 15, 18, 12, "K"), realm.rock, random), 0, 0)
  canvas:rect(7, 15, 18, 2, realm.rock:sub(1, 1))
  local slab = Canvas.new(32, 32):rect(3, 10, 26, 3, "K"):rect(5, 13, 22, 2, "K")
  canvas:stamp(rock(slab, realm.rock, random), 0, 0)
  canvas:rect(10, 10, 12, 1, realm.glow:sub(3, 3)):rect(12, 11, 8, 1, realm.glow:sub(1, 1))
  local steps = Canvas.new(32, 32):rect(4, 26, 24, 3, "K"):rect(1, 29, 30, 3, "K")
  canvas:stamp(rock(steps, realm.rock, random), 0, 0)
  canvas:rect(11, 17, 10, 9, realm.rock:sub(1, 1)):stamp(painted(EMBLEMS[name], realm.glow), 12, 18)
  overgrow(canvas, realm.growth, { { 5, 28, 4 }, { 26, 30, 3 }, { 26, 11, 2.5 } })
  return canvas:outlined "K"
end

-- The middles of the three sockets, from the stone's upper left.
local SOCKETS = { { 24, 20 }, { 24, 37 }, { 24, 54 } }

---The lines that are cut into the stone.
---@param paint Colour
---@return Canvas
local function grooves(paint)
  local canvas = Canvas.new(48, 80):stroke({ 24, 7, 24, 68 }, 0.8, paint)
  for _, socket in ipairs(SOCKETS) do
    local x, y = table.unpack(socket)
    for side = -1, 1, 2 do
      canvas:stroke({ x, y + 9, x + side * 9, y + 6, x + side * 11, y - 1 }, 0.7, paint)
    end
    canvas:ellipse(x, y, 7.4, 6.9, paint):ellipse(x, y, 6.4, 5.9, "_")
  end
  return canvas
end

---@return Canvas
local function stone()
  local random, mask = Random.new(11), Canvas.new(48, 80)
  for y = 2, 75 do
    local half = math.min(12.5 + y * 0.075, 3 + 3.4 * math.sqrt(y - 1))
    local left = 24 - half + (y // 9 % 3 == 1 and 1 or 0)
    mask:rect(left, y, 24 + half - left - (y // 13 % 2), 1, "K")
  end
  local canvas = rock(mask, "PTUVX", random)
  canvas:stamp(grooves "V", 1, 1):stamp(grooves "P", 0, 0)
  for index, name in ipairs { "land", "sea", "deep" } do
    local x, y = table.unpack(SOCKETS[index])
    canvas:ellipse(x, y, 6.4, 5.9, "a"):stamp(HEART, x - 5, y - 4, REALMS[name].heart:sub(1, 1))
  end
  for _, boulder in ipairs { { 8, 78, 7, 7 }, { 40, 79, 7, 6 }, { 23, 81, 12, 7 } } do
    local x, y, rx, ry = table.unpack(boulder)
    canvas:stamp(rock(Canvas.new(48, 80):ellipse(x, y, rx, ry, "K"), "TUVXY", random), 0, 0)
  end
  overgrow(canvas, "hij", { { 18, 6, 5 }, { 7, 73, 5 }, { 9, 58, 3 }, { 39, 75, 4 } })
  return canvas:outlined "K"
end

local images = { wildmark_stone = stone(), wildmark_lit = grooves "I" }
for name, realm in pairs(REALMS) do
  images["altar_" .. name] = altar(name)
  images[name .. "_heart"] = icon(painted(HEART, realm.heart))
end
return images
