-- The imp, a plum with horns that hops after the hero. Its feet are at (12, 21).

local Canvas = require "art.canvas"
local parts = require "art.examples.lantern.parts"

local SIZE = 24

local BODIES = Canvas.grids [[
  .W..........I.  .W..........I.  ...I......W...
  .Wz........Is.  .Wz........Is.  ...Is....Wz...
  .zzs.xxww.zss.  .zzs.xxww.zss.  ...ssxxwwzzs..
  ..sxxxwwwwvs..  ..sxxxwwwwvs..  ...xxxwwwwsw..
  ..xxwwwwwwwv..  ..xxxwwwwwwv..  ..xxwwwwwwwww.
  wxwKKwwwwKKwvv  wxxwwwwwwwwvvv  .xxwwwwKKwwwK.
  .wwIHKwwKIHvv.  .wwwwwuvwwwvv.  .xwwwwwIHKwKH.
  .wwHHKwwKHHvv.  .wwwwwwwwwvvv.  .wwwwwwHHKwKH.
  .vwwwwwwwwvvu.  .vwwwwuvwvvvu.  .vwwwwwwwwwwvv
  .vvwKWKKWKvvu.  .vvwwwwvvvvuu.  .vvwwwwKWKKWK.
  ..vvvKBBKvuu..  ..vvvvtuvvuu..  ..vvvvvvKBBu..
  ...uuvvvuuu...  ...uuuutuuu...  ...uuuvvvuu...
]]

local WINGS = Canvas.grids [[
  v...  ....
  vv..  ....
  vuv.  ..vv
  vuuv  .vuu
  u.uu  vuuu
  ....  v.u.
]]

---@param way integer Down, up or right.
---@param milliseconds integer
---@param lift integer How far the body is raised.
---@param foot integer Which foot is off the ground: -1, 1, or 0 for neither.
---@return SpriteFrame
local function frame(way, milliseconds, lift, foot)
  local wing, top = WINGS[lift > 0 and 2 or 1], 7 - lift
  local wings = Canvas.new(SIZE, SIZE):stamp(wing, way == 3 and 2 or 1, top + 3)
  if way < 3 then wings:stamp(wing:mirrored(), 19, top + 3) end
  local body = Canvas.new(SIZE, SIZE)
  for side = -1, 1, 2 do
    local x = 11 + side * (way == 3 and 2 + foot * side * 2 or 3)
    body:rect(x, top + 11, 2, foot == side and 2 or 3 + math.min(lift, 1), "u")
  end
  return {
    milliseconds = milliseconds,
    cels = {
      shadow = Canvas.new(SIZE, SIZE):ellipse(12, 21.5, 6.5, 2.4, parts.SHADOW),
      wings = wings:outlined("K"),
      body = body:stamp(BODIES[way], 5, top):outlined("K"),
    },
  }
end

local tags = {}
for way, name in ipairs { "down", "up", "right" } do
  tags[#tags + 1] = {
    name = "idle_" .. name,
    frames = { frame(way, 420, 0, 0), frame(way, 280, 1, 0) },
  }
  tags[#tags + 1] = {
    name = "walk_" .. name,
    frames = {
      frame(way, 120, 2, -1), frame(way, 80, 0, 0), frame(way, 120, 2, 1), frame(way, 80, 0, 0),
    },
  }
end

local layers = { "shadow", "wings", "body" }
return { imp = { width = SIZE, height = SIZE, layers = layers, tags = tags } }
