-- The pieces that birds are put together from, and what birds leave behind.

local Canvas = require "art.canvas"
local Pen = require "art.survival.pen"
local fill = require("art.survival.part_sheets").fill
local icon = require "art.survival.icon"
local layout = require("wildlife_layout").bird
local tintable = require "art.survival.tintable"

---By column: the body's tilt, where the head is, which way the beak points, and the wing's beat.
local POSES = {
  { tilt = 0.5, x = 3, y = 8.5, beak = 0 },
  { tilt = 0.8, x = 2, y = 9.5, beak = 0.6, open = true },
  { tilt = -0.3, x = 4.5, y = 4.5, beak = -0.7 },
  { tilt = 0.3, x = 2, y = 6.5, beak = -0.5, asleep = true },
  { tilt = 0.1, x = 4.5, y = 6.5, beak = 0, beat = 1.85 },
  { tilt = 0.1, x = 4.5, y = 6.5, beak = 0, beat = 2.6 },
  { tilt = 0.1, x = 4.5, y = 6.5, beak = 0, beat = 4.3 },
  { tilt = 0.1, x = 4.5, y = 6.5, beak = 0, beat = 2.9 },
}
local MIDDLE = 5

---@return Pen
local function new_pen()
  return Pen.new(layout.body.w, layout.body.h, layout.body.x, layout.body.h - layout.body.y)
end

---@param pose table
---@param row integer
---@return Canvas
local function silhouette(pose, row)
  local pen = new_pen()
  pen:lobe({ 0, MIDDLE, 4 + 0.3 * row, (pose.beat and 1.6 or 2) + 0.7 * row }, pose.tilt, "#")
  pen:blob(pose.x, pose.y, 2.4, 2.4, "#")
  return pen.cell
end

local draw = {}

function draw.tail(pose, row)
  local pen, angle = new_pen(), math.pi + pose.tilt * 0.55
  pen:ray(-2, MIDDLE - pose.tilt, angle, 2.5 + 2.3 * row, 1.4, 0.7, "W")
  pen:ray(-2, MIDDLE - pose.tilt, angle + 0.3, 2.5 + 1.6 * row, 1, 0.6, "S")
  for plume = 2, row do
    pen:ray(pose.x, pose.y + 1, 2.9 - 0.45 * plume + pose.beak / 2, 0.8 + row, 1, 0.6, "W")
  end
  return pen.cell:outlined "K"
end

function draw.body(pose, row)
  return tintable(silhouette(pose, row)):outlined "K"
end

function draw.breast(pose, row)
  local body, pen = tintable(silhouette(pose, row)), new_pen()
  pen:lobe({ 2 + pose.tilt, MIDDLE - 1.6 + pose.tilt, 3.6, 2.2 }, pose.tilt + 0.4, "#")
  return pen.cell:shaded(function(x, y)
    return body:get(x, y) or "_"
  end)
end

function draw.face(pose, row)
  local pen = new_pen()
  local x, y = pose.x + 2.2 * math.cos(pose.beak), pose.y + 2.2 * math.sin(pose.beak) - 0.3
  local length, thickness = 3.2 - 0.6 * row, 0.3 + 0.38 * row
  pen:ray(x, y, pose.beak + (pose.open and 0.5 or 0), length, thickness, 0.5, "H")
  if pose.open or row == 3 then
    pen:ray(x, y - 0.7, pose.beak - (pose.open and 0.5 or 0), length, 0.6, 0.5, "G")
  end
  local body = silhouette(pose, 1)
  local cell = pen.cell:outlined("K"):shaded(function(column, line, colour)
    return colour == "K" and body:get(column, line) and "_" or nil
  end)
  local eye_x, eye_y = pen.x + pose.x, pen.y - pose.y - 1
  cell:set(eye_x, eye_y + (pose.asleep and 1 or 0), "K")
  cell:set(eye_x - 1, eye_y + (pose.asleep and 1 or 0), pose.asleep and "K" or nil)
  if not pose.beat then
    cell:stamp(Canvas.grid "F.F.\nFFFF", pen.x - 1, pen.y - 2)
  end
  return cell
end

function draw.wing(pose, row)
  local pen = new_pen()
  if not pose.beat then
    pen:ray(0, MIDDLE + 0.6, math.pi + pose.tilt * 0.8, 2 + 1.6 * row, 1.8, 0.6, "#")
    return tintable(pen.cell)
  end
  for feather = 0, 2 do
    local angle = pose.beat + (pose.beat < math.pi and 0.25 or -0.25) * feather
    pen:ray(1 - feather, MIDDLE + 1, angle, 3.5 + 2 * row - 1.4 * feather, 1.5, 0.6, "#")
  end
  return tintable(pen.cell):outlined "K"
end

local FEATHER, EGG, OMELETTE = table.unpack(Canvas.grids [[
  ..........443.  ..............  ..............
  ........44W32.  .....WWW......  ..............
  ......444W321.  ....WW44W.....  ....WWWWW.....
  .....444W3221.  ...WW44449....  ..WWWWWWWWWS..
  ....444W3221..  ...W44q4499...  .WWWWIHHWWWWS.
  ....44W32.1...  ..W44444q99...  WWWWIWHHGWWWS.
  ...4.W3221....  ..44q444998...  WWWWHHHHGWWWWS
  ...4W3221.....  ..444449988...  .WWWHHHGGWWWSS
  ...W321.......  ..944q99q88...  .SWWWGGFWWWSS.
  ..W.21........  ...9999888....  ..SSWWWWWSSs..
  .S............  ....98888.....  ....sSSSSs....
  R.............  ..............  ..............
]])

local NEST = Canvas.grid [[
  ....W4..W4....
  ...W449W4q9...
  r.s4q9844988.r
  .srsrqsrrqsrq.
  rqrqsrqpqrqpp.
  .pqpqqpqppqpoq
  ..opppoppopo..
  .q..ooonoo....
]]

local images = {
  feather = icon(FEATHER),
  egg = icon(EGG),
  fried_egg = icon(OMELETTE),
  birds_nest = Canvas.new(16, 10):stamp(NEST, 1, 1):outlined "K",
  song_note = Canvas.new(7, 8)
    :stamp(Canvas.grid "..WW.\n..W.W\n..W..\n..W..\nWWW..\nWW...", 1, 1)
    :outlined "K",
}
for _, piece in ipairs { "tail", "body", "breast", "face", "wing" } do
  fill(images, layout[piece] --[[@as table]], function(_, column, row)
    return draw[piece](POSES[column], row)
  end)
end
return images
