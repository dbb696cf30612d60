-- The proportions of animals' bodies, and where their joints lie in each stance. The game and the
-- art's generator both read them. Lengths are in pixels, with y up. Lists of three are by bulk.

local anatomy = { BIPED = 1, QUADRUPED = 2, SERPENT = 3 }

-- The stances of a torso. PUFFED stands as UPRIGHT does, with its hackles up.
anatomy.UPRIGHT, anatomy.BOWED, anatomy.LEVEL, anatomy.REARED, anatomy.PUFFED = 1, 2, 3, 4, 5

---How high each length of leg holds the belly. The first is a crouch, and the rest are by pace.
anatomy.LEGS = { { 1, 2, 3, 4, 5, 6 }, { 2, 3, 4, 6, 7, 9 }, { 2, 4, 6, 8, 10, 12 } }

local GIRTHS = { { 3, 4.7, 6.5 }, { 3, 4.3, 6 }, { 1.9, 2.7, 3.6 } }

-- By build and segments, in girths from the middle of the belly. A lobe is x, y and two radii.
-- `pitches` are by stance: how many degrees the torso turns nose-up about its hind hip.
local TORSOS = {
  {
    {
      lobes = { { -0.2, 0.9, 1.2, 0.95 }, { 0.5, 1.8, 0.45, 0.9 } },
      joints = { neck = { 0.6, 2.7 }, tail = { -1.1, 1.1 }, shoulder = { 0.2, 1.2 } },
      hips = { -0.15 },
      pitches = { 0, -48, -36, 20, 0 },
    },
    {
      lobes = { { -0.2, 0.8, 1, 0.9 }, { 0.2, 1.6, 0.72, 0.85 } },
      joints = { neck = { 0.45, 2.7 }, tail = { -0.9, 0.6 }, shoulder = { 0.3, 1.55 } },
      hips = { -0.2 },
      pitches = { 0, -62, -50, 16, 0 },
    },
    {
      lobes = { { 0, 0.5, 0.75, 0.6 }, { 0, 1.15, 0.85, 0.7 }, { -0.1, 1.85, 1.1, 0.8 } },
      joints = { neck = { 0.35, 2.9 }, tail = { -0.55, 0.55 }, shoulder = { -0.2, 1.85 } },
      hips = { 0 },
      pitches = { 0, -70, -60, 8, 0 },
    },
  },
  {
    {
      lobes = { { -0.4, 1.05, 1.45, 1.12 } },
      joints = { neck = { 0.95, 1.6 }, tail = { -1.6, 1.3 }, shoulder = { -0.2, 1.5 } },
      hips = { -1.1, 0.35 },
      pitches = { 0, -16, 0, 40, 0 },
    },
    {
      lobes = { { -1.35, 1, 1.05, 0.95 }, { 0.15, 1.02, 1.2, 1.05 }, { 0.85, 1.6, 0.6, 0.8 } },
      joints = { neck = { 1.25, 2.25 }, tail = { -2.15, 1.4 }, shoulder = { -0.1, 1.5 } },
      hips = { -1.65, 0.5 },
      pitches = { 0, -13, -4, 30, 0 },
    },
    {
      lobes = { { -1.95, 0.9, 0.95, 0.88 }, { -0.7, 0.95, 1, 0.95 }, { 0.55, 1, 1, 1 } },
      joints = { neck = { 1.6, 1.55 }, tail = { -2.65, 1.15 }, shoulder = { 0.1, 1.4 } },
      hips = { -2.15, -0.7, 0.75 },
      pitches = { 0, -8, 0, 27, 0 },
    },
  },
}

---@class Torso
---@field girth number
---@field pitch number In radians, nose-up.
---@field lobes number[][] Each is turned by `pitch` about its middle.
---@field joints table<string, integer[]> The neck, chest, shoulder, arm, back and tail.
---@field hips integer[][] From hind to fore: x, and how far the stance raises the hip.

---@param value number
---@return integer
local function round(value)
  return math.floor(value + 0.5)
end

---@param bulk integer
---@param length integer From 1 to 5. A longer serpent is also slimmer.
---@param stance integer
---@return Torso
local function serpent(bulk, length, stance)
  local n, front = bulk + 1, 1 + 2 * bulk
  local girth = GIRTHS[anatomy.SERPENT][bulk] * (1.18 - 0.07 * length)
  local neck = ({
    { front, 6 + 3 * bulk },
    { front + 2 * n, round(2.3 * n) },
    { front + n + 1, round(1.4 * n) + 1 },
    { front - 1, 8 + 5 * bulk },
    { front + 1, 8 + 4 * bulk },
  })[stance]
  local joints = {
    neck = neck,
    chest = { front - n, round(girth) },
    shoulder = { front - 2 - bulk, round(girth * 1.7) },
    arm = { front - 2, n + 2 },
    back = { front - 2 * n - 1, round(girth * 2 + n * 0.6) },
    tail = { -round((bulk + 2) * (1.9 + 0.7 * length)), 2 },
  }
  return { girth = girth, pitch = 0, lobes = {}, joints = joints, hips = {} }
end

---@param lobes number[][]
---@param x number
---@return number y Of the top of the lobes at x, taking each to be round.
local function top_at(lobes, x)
  local top = 0.0
  for _, lobe in ipairs(lobes) do
    local radius = (lobe[3] + lobe[4]) / 2
    if math.abs(x - lobe[1]) < radius then
      top = math.max(top, lobe[2] + math.sqrt(radius ^ 2 - (x - lobe[1]) ^ 2))
    end
  end
  return top
end

---@param bulk integer
---@param build integer
---@param segments integer For a serpent, its length from 1 to 5.
---@param stance integer
---@return Torso
function anatomy.torso(bulk, build, segments, stance)
  if build == anatomy.SERPENT then
    return serpent(bulk, segments, stance)
  end
  local model, girth = TORSOS[build][segments], GIRTHS[build][bulk]
  local across = girth * (bulk == 1 and build == anatomy.QUADRUPED and 0.88 or 1)
  local up = girth * (bulk == 1 and 0.88 or 1)
  local pitch, pivot = math.rad(model.pitches[stance]), model.hips[1]
  local sine, cosine = math.sin(pitch), math.cos(pitch)

  ---@param x number
  ---@param y number
  ---@return number x
  ---@return number y
  local function turned(x, y)
    x, y = (x - pivot) * across, (y - 0.9) * up
    return pivot * across + x * cosine - y * sine, 0.9 * up + x * sine + y * cosine
  end

  local torso = { girth = girth, pitch = pitch, lobes = {}, joints = {}, hips = {} }
  for index, lobe in ipairs(model.lobes) do
    local x, y = turned(lobe[1], lobe[2])
    torso.lobes[index] = { x, y, lobe[3] * across, lobe[4] * up }
  end
  local neck, last = model.joints.neck, model.lobes[#model.lobes]
  local joints = {
    chest = { last[1] * 0.7 + neck[1] * 0.3, last[2] * 0.7 + neck[2] * 0.3 },
    arm = { model.hips[#model.hips] + 0.2, 0.6 },
  }
  for _, named in ipairs({ model.joints, joints }) do
    for name, joint in pairs(named) do
      local x, y = turned(joint[1], joint[2])
      torso.joints[name] = { round(x), round(y) }
    end
  end
  for index, hip in ipairs(model.hips) do
    local x, y = turned(hip, 0.9)
    torso.hips[index] = { round(x), round(y - 0.9 * up) }
  end
  local seat = (torso.hips[1][1] + torso.hips[#torso.hips][1]) / 2
    - girth * (build == anatomy.BIPED and 0.55 + pitch * 0.5 or 0.2 + pitch * 0.6)
  torso.joints.back = { round(seat), round(top_at(torso.lobes, seat)) }
  return torso
end

---@param bulk integer
---@return number girth Of the body that the legs and the neck are drawn to fit.
function anatomy.girth(bulk)
  return GIRTHS[anatomy.QUADRUPED][bulk]
end

return anatomy
