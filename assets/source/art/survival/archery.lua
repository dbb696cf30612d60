-- A bow, at rest and being drawn, and its arrows.

local Canvas = require "art.canvas"
local icon = require "art.survival.icon"

local BOW, ARROW = table.unpack(Canvas.grids [[
  .......ssrrrqH  ..........WWWS
  .....ssrqqppS.  ...........WSR
  ....srqp...S..  ..........sSRQ
  ...DCp....S...  .........sq..Q
  ..DCB....S....  ........sq....
  .srp....S.....  .......sq.....
  .sq....S......  ......sq......
  srp...S.......  .....sq.......
  sq...S........  ..DDsq........
  rq..S.........  .DCsq.........
  rp.S..........  DCsqB.........
  rpS...........  .sqCB.........
  qS............  .qCB..........
  H.............  ..B...........
]])

local FLYING = Canvas.grid [[
  DD........W..
  .CssssssssWSR
  BB........Q..
]]

local IRON = { D = "W", C = "S", B = "R", S = "W", R = "S", Q = "R" }
local CRYSTAL = { W = "4", S = "2", R = "1", Q = "1", D = "x", C = "w", B = "v" }

---The archer's middle is that of the picture, and the bow is held out to the right.
---@param stage integer From 0 to 3.
---@param loaded boolean
---@return Canvas
local function drawn(stage, loaded)
  local grip, half, bend = 27, 9 - stage // 2, 3 + stage * 0.7
  local limbs, tip = Canvas.new(32, 32), math.floor(grip - bend + 0.5)
  for dy = -half, half do
    local x, held = grip - bend * (dy / half) ^ 2 + 0.5, math.abs(dy) < 2
    limbs:set(x, 16 + dy, held and "C" or "s"):set(x + 1, 16 + dy, held and "B" or "q")
  end
  local picture, nock = limbs:outlined("K"), tip - stage * 2
  for dy = 1 - half, half - 1 do
    picture:set(nock + (tip - nock) * math.abs(dy) / half - 0.5, 16 + dy, "S")
  end
  return loaded and picture:stamp(FLYING, math.min(nock + 2, 19), 15) or picture
end

---@param loaded boolean
---@return Canvas
local function stages(loaded)
  return Canvas.strip { drawn(0, loaded), drawn(1, loaded), drawn(2, loaded), drawn(3, loaded) }
end

---@param picture Canvas
---@return Canvas
local function flying(picture)
  return Canvas.new(15, 5):stamp(picture, 1, 1):outlined("K")
end

return {
  bow = icon(BOW),
  bow_loaded = stages(true),
  bow_bare = stages(false),
  arrow = icon(ARROW),
  arrow_flying = flying(FLYING),
  iron_arrow = icon(ARROW:recoloured(IRON)),
  iron_arrow_flying = flying(FLYING:recoloured(IRON)),
  crystal_arrow = icon(ARROW:recoloured(CRYSTAL)),
  crystal_arrow_flying = flying(FLYING:recoloured(CRYSTAL)),
}
