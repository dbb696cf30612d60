-- Animals' torsos, necks and fleeces, as animal_parts.lua wants them drawn.

local anatomy = require "animal_anatomy"
local layout = require "animal_layout"

local SMOOTH, STRIPED, SHAGGY, PLATED, PROWLING = 1, 2, 3, 4, 5

---Gives a bare body its pattern. `depth` and `rise` count pixels from its back and its belly.
---@param cell Canvas
---@param body integer
---@param girth number
---@param upright boolean Whether its belly faces forward.
---@return Canvas
local function patterned(cell, body, girth, upright)
  local function run(x, y, dx, dy)
    local count = 0
    while cell:get(x + dx * (count + 1), y + dy * (count + 1)) do
      count = count + 1
    end
    return count
  end
  local dx, dy, pitch = upright and 1 or 0, upright and 0 or 1, girth > 4 and 4 or 3
  local coat = cell:shaded(function(x, y)
    local depth, rise = run(x, y, -dx, -dy), run(x, y, dx, dy)
    local share, along = (depth + 0.5) / (depth + rise + 1), upright and y or x
    if body == PROWLING then
      local width = girth > 4 and share < 0.35 and 2 or 1
      return (along + depth // 3) % (pitch + 1) < width and share < 0.7 and "+" or nil
    elseif body == PLATED then
      local seam = (along + depth // 3 * 2) % (pitch + 1) == 0 or (depth % 3 == 2 and girth > 4)
      return share < 0.58 and (seam and "-" or "+") or nil
    elseif body == SHAGGY then
      local curl = (x + y // 3 * 2) % 4
      return depth > 0 and ((y % 3 == 0 and curl == 0) or (y % 3 == 1 and curl == 1)) and "%" or nil
    elseif body == STRIPED and (along + depth // 3) % pitch == 0 and share < 0.62 then
      return "="
    end
    return share > (body == SMOOTH and 0.62 or 0.75) and "+" or nil
  end)
  return coat:fill(function(x, y)
    local along, on_back = upright and y or x, cell:get(x + dx, y + dy)
    if cell:get(x, y) or body < SHAGGY or body == PROWLING then
      return nil
    elseif body == SHAGGY then
      local beside = cell:get(x, y + 1) or cell:get(x, y - 1) or cell:get(x + 1, y)
      return beside and (x + y * dx) % 3 > 0 and "#" or nil
    end
    local tip = girth > 4 and along % (pitch + 1) == 2 and cell:get(x + 2 * dx, y + 2 * dy)
    return (tip or (on_back and along % (pitch + 1) > 1)) and "+" or nil
  end)
end

---@type table<string, PieceDrawer>
local draw = {}

---@param bulk integer
---@param form integer From 1 to 6, by build and segments.
---@param stance integer
---@return Torso
local function torso_of(bulk, form, stance)
  return anatomy.torso(bulk, (form - 1) // 3 + 1, (form - 1) % 3 + 1, stance)
end

---@param pen Pen
---@param lobes number[][]
---@param length number
---@param paint Paint
local function hackles(pen, lobes, length, paint)
  for _, lobe in ipairs(lobes) do
    for angle = 1.3, 3, 3.4 / math.max(lobe[3], lobe[4]) do
      local x, y = lobe[1] + lobe[3] * math.cos(angle), lobe[2] + lobe[4] * math.sin(angle)
      pen:ray(x, y, angle, length, 1.3, 0, function(_, _, old)
        return old or paint
      end)
    end
  end
end

function draw.torso(pen, bulk, style, stance)
  local form, pattern = (style - 1) // 5 + 1, (style - 1) % 5 + 1
  local torso, puffed = torso_of(bulk, form, stance), stance == anatomy.PUFFED
  local upright = form <= 3 and torso.pitch > -0.5
  for index, lobe in ipairs(torso.lobes) do
    if puffed then
      lobe[2], lobe[3], lobe[4] = lobe[2] + 0.8, lobe[3] + 0.8, lobe[4] + 0.9
    elseif pattern == PROWLING then -- deep in the chest and narrow in the waist
      local slim, axis = index == #torso.lobes and 0.86 or 0.76, form <= 3 and 3 or 4
      lobe[axis] = lobe[axis] * slim
    end
    pen:lobe(lobe, torso.pitch, "#")
  end
  pen.cell = patterned(pen.cell, pattern, torso.girth, upright)
  if puffed then
    hackles(pen, torso.lobes, 1.2 + bulk * 0.8, "+")
  end
end

function draw.neck(pen, bulk, length, direction)
  local n, angle = bulk + 1, (direction - 1) / layout.NECK_DIRECTIONS * 2 * math.pi
  pen:ray(0, 0, angle, length * n, n * 0.7, n * 0.85, "#")
end

---@param bulk integer
---@param length integer
---@param frame integer
---@return number[][] rings The x, y and radius of each, from tail to chest.
local function spine(bulk, length, frame)
  local torso, rings = anatomy.torso(bulk, anatomy.SERPENT, length, anatomy.UPRIGHT), {}
  local tail, chest, girth = torso.joints.tail[1], torso.joints.chest[1], torso.girth
  tail = frame == layout.SERPENT.coil and tail // 2 or tail
  for x = tail, chest, 0.25 do
    local along = (x - tail) / (chest - tail)
    local radius, arch = 1.3 + (girth - 1.3) * math.min(1, along * 1.5), math.sin(along * math.pi)
    local wave = 0.5 + 0.5 * math.cos((x / (7 + 4 * bulk) + frame / 6) * 2 * math.pi)
    local lift = frame == layout.SERPENT.leap and arch * 1.3 or wave * math.abs(arch) ^ 0.6
    if frame == layout.SERPENT.coil then
      radius, lift = girth, 0
      if math.abs(along - 0.4) < 0.22 then
        rings[#rings + 1] = { x, girth * 2.5 + 0.7 - math.abs(along - 0.4) * 3, girth }
      end
    end
    rings[#rings + 1] = { x, radius + 0.7 + lift * (2 + bulk), radius }
  end
  return rings
end

function draw.serpent(pen, bulk, style, frame)
  local rings = spine(bulk, (style - 1) // 5 + 1, frame)
  local girth = rings[#rings][3]
  for _, ring in ipairs(rings) do
    pen:blob(ring[1], ring[2], ring[3], ring[3], "#")
  end
  pen.cell = patterned(pen.cell, (style - 1) % 5 + 1, girth, false)
  if frame == layout.SERPENT.coil then
    pen.cell:rect(0, pen.y - girth * 2, pen.cell.width, 1, function(_, _, old)
      return old and "="
    end)
  end
end

function draw.throat(pen, bulk, pattern, stance)
  local torso = anatomy.torso(bulk, anatomy.SERPENT, 3, stance)
  local neck, chest, girth = torso.joints.neck, torso.joints.chest[1], torso.girth
  local low = stance == anatomy.BOWED or stance == anatomy.LEVEL
  local path = { chest, girth + 0.7, neck[1] + girth * 1.5, girth, neck[1] - 1, neck[2] }
  if low then
    path[3], path[4] = (chest + neck[1]) / 2, stance == anatomy.BOWED and neck[2] * 1.5 or girth
  end
  pen:limb(path, girth, girth * 0.75, "#")
  local hood = { neck[1] - 1, neck[2] - girth, girth * 1.9, girth * 2.1 }
  if stance == anatomy.PUFFED then
    pen:lobe(hood, 0, "#")
  end
  pen.cell = patterned(pen.cell, pattern, girth, not low)
  if stance == anatomy.PUFFED then
    hackles(pen, { hood }, 1 + bulk * 0.7, "+")
  end
end

---Marks what is drawn with curls, or with the strokes of straight fur.
---@param pen Pen
---@param thick boolean
local function comb(pen, thick)
  pen.cell = pen.cell:shaded(function(x, y)
    local along, row = (x + y // 3 * 2) % 5, y % 3
    local curl = (row == 0 and (along == 0 or along == 2)) or (row == 1 and along == 1)
    local stroke = row < 2 and (along + row) % 5 == 0
    return pen.cell:get(x, y - 1) and (thick and curl or not thick and stroke) and "~" or "*"
  end)
end

---Cuts away what lies below a ragged hem.
---@param pen Pen
---@param height fun(x: integer): number
local function hem(pen, height)
  pen.cell = pen.cell:shaded(function(x, y)
    return pen.y - y < height(x - pen.x) + ({ 0, -1, -2, -1 })[x % 4 + 1] and "_" or nil
  end)
end

function draw.fleece(pen, bulk, style, stance)
  local thick, torso = style > 6, torso_of(bulk, (style - 1) % 6 + 1, stance)
  local tuft = thick and 1.4 + bulk * 0.45 or 1.2
  for _, lobe in ipairs(torso.lobes) do
    local puff = stance == anatomy.PUFFED and 1 or 0
    lobe[2] = lobe[2] + puff + (thick and 0.6 or 0)
    lobe[3], lobe[4] = lobe[3] + puff, lobe[4] + puff
    pen:lobe(lobe, torso.pitch, "#")
    local count = math.floor((lobe[3] + lobe[4]) * math.pi / (tuft * 2 + 1))
    for index = 1, count do
      local angle = index / count * 2 * math.pi
      local dx, dy = (lobe[3] - 0.3) * math.cos(angle), (lobe[4] - 0.3) * math.sin(angle)
      local x = lobe[1] + dx * math.cos(torso.pitch) - dy * math.sin(torso.pitch)
      local y = lobe[2] + dx * math.sin(torso.pitch) + dy * math.cos(torso.pitch)
      pen:blob(x, y, tuft, tuft, "#")
    end
  end
  if stance == anatomy.PUFFED then
    hackles(pen, torso.lobes, tuft + bulk * 0.7, "#")
  end
  local first = torso.lobes[1]
  local slope = (style - 1) % 6 < 3 and 0 or math.tan(torso.pitch)
  hem(pen, function(x)
    return (thick and 2 or first[2] + 2) + (x - first[1]) * slope
  end)
  comb(pen, thick)
  pen.open = not thick and function(x, y)
    return pen.cell:get(x, y - 1) ~= nil
  end or nil
end

function draw.serpent_fleece(pen, bulk, style, frame)
  local thick, rings = style > 5, spine(bulk, (style - 1) % 5 + 1, frame)
  for index = #rings - 2, #rings * (thick and 0.2 or 0.3), -(9 + 2 * bulk) do
    local x, y, radius = table.unpack(rings[math.floor(index)])
    local tuft = thick and radius + 0.9 or radius * 0.55 + 0.5
    pen:blob(x, y + (thick and 1.2 or radius * 0.8), tuft, tuft, "#")
  end
  comb(pen, thick)
end

return draw
