-- The pieces that crawlers are put together from, and what they leave behind.

local Canvas = require "art.canvas"
local Pen = require "art.survival.pen"
local fill = require("art.survival.part_sheets").fill
local icon = require "art.survival.icon"
local layout = require("wildlife_layout").crawler
local tintable = require "art.survival.tintable"

---@class CrawlerBuild
---@field size integer From 1 to 3.
---@field long number Half the body's length.
---@field belly number The height of its underside.
---@field high number Of its arched back, over the belly.
---@field head number The x of the head's middle.
---@field radius number Of the head.

---@param row integer
---@return CrawlerBuild
local function build_of(row)
  local long = layout.lengths[row] / 2
  local radius = 1.8 + 0.6 * row
  return {
    size = row,
    long = long,
    belly = 3 + row // 2 + row // 3,
    high = 3.5 + 1.5 * row,
    head = long - 1,
    radius = radius,
  }
end

---The height of the back over the belly.
---@param build CrawlerBuild
---@param x number
---@return number
local function arch(build, x)
  return build.high * math.sqrt(math.max(1 - ((x + 1.5) / build.long) ^ 2, 0))
end

---The x of the middle of each plate of the shell.
---@param build CrawlerBuild
---@return number[]
local function plates(build)
  local all = {}
  for x = math.floor(build.long) - 5.5, -build.long, -4 do
    all[#all + 1] = x
  end
  return all
end

local draw = {}

function draw.legs(pen, build, frame)
  local count = 2 + build.size
  for leg = 1, count do
    local along = (leg - 0.5) / count * 2 - 1
    local turn = (frame / layout.frames + leg / 2) * 2 * math.pi
    local hip, lift = along * build.long * 0.65 - 1, math.max(math.sin(turn), 0) * 1.4
    local foot = hip + along * (4 + 1.3 * build.size) - 1.4 * math.cos(turn)
    pen:limb(
      { hip, build.belly + 1, foot + along, build.belly + 2 + lift, foot, 0.5 + lift },
      0.7,
      0.5,
      "S"
    )
  end
  return pen.cell:outlined "K"
end

function draw.body(pen, build, column)
  for _, x in ipairs(column == 2 and plates(build) or {}) do
    pen:ray(x + 0.5, build.belly + arch(build, x) - 1, 2.1, 2 + 0.6 * build.size, 1.3, 0.5, "#")
  end
  pen:ray(-build.long, build.belly + 1, 2.9, 2 + build.size, 1, 0.5, "#")
  pen.cell:fill(function(across, down)
    local x, y = across + 0.5 - pen.x, pen.y - down - 0.5 - build.belly
    local joint = math.floor(x - plates(build)[1] + 0.04 * y * y + 0.5) % 4 == 2
    return y >= 0 and y < arch(build, x) and (joint and "Q" or "#") or nil
  end)
  pen:blob(build.head - 1, build.belly + build.radius - 0.5, build.radius, build.radius, "Q")
  pen:blob(build.head, build.belly + build.radius - 0.5, build.radius, build.radius, "#")
  return tintable(pen.cell):outlined "K"
end

---Spots on the plates; then larger spots; and then a lantern on the tail as well.
function draw.glow(pen, build, level)
  for _, x in ipairs(plates(build)) do
    local y = math.floor(build.belly + arch(build, x) * 0.45)
    pen.cell:rect(pen.x + x - 1, pen.y - y - 1, math.min(level, 2), math.min(level, 2), "W")
  end
  if level == 3 then
    local lantern, x, y =
      Pen.new(pen.cell.width, pen.cell.height, pen.x, pen.y),
      -build.long - 3,
      build.belly + build.high
    lantern:limb({ x + 2, build.belly + 2, x - 3, build.belly + 3, x, y }, 0.6, 0.6, "R")
    lantern:blob(math.floor(x) + 0.5, math.floor(y) + 2.5, 2.4, 2.4, "W")
    pen.cell:stamp(lantern.cell:outlined "K", 0, 0)
  end
  return pen.cell
end

local EYES = { Canvas.grid "K", Canvas.grid "WK\nKK", Canvas.grid ".KK.\nKWKK\nKKKK\n.KK." }

function draw.eyes(pen, build, level)
  local eye = EYES[level]
  local x, y = pen.x + build.head + 1 - eye.width // 2, pen.y - build.belly - build.radius
  return pen.cell:stamp(eye, math.floor(x), math.floor(y) - eye.height // 2)
end

function draw.feelers(pen, build, column)
  local length, twitch = 2.5 + (3 + 0.4 * build.size) * ((column - 1) // 2), (column - 1) % 2
  local x, y = build.head + 1, build.belly + 2 * build.radius - 1.5
  for index, rise in ipairs { 0.75 - 0.12 * twitch, 0.2 + 0.15 * twitch } do
    local path =
      { x, y, x + length * 0.35, y + length * (rise + 0.25), x + length, y + length * rise * 0.8 }
    pen:limb(path, 0.5, 0.5, index == 1 and "R" or "W")
  end
  return pen.cell
end

function draw.jaws(pen, build, column)
  local fanged, gape = column > 2, (column - 1) % 2
  local x, y = build.head + build.radius - 1, build.belly + 1.5
  local length = fanged and 3 + build.size or 2
  for side = -1, 1, 2 do
    local bow = side * (fanged and 2.8 + gape or 0.8)
    local path = {
      x,
      y + side * 0.6,
      x + length * 0.7,
      y + bow * 1.3,
      x + length,
      y + side * ((fanged and 1.8 or 0.6) + 2 * gape),
    }
    pen:limb(path, fanged and 1 or 0.6, 0.5, fanged and (side > 0 and "z" or "s") or "s")
    pen:blob(path[5], path[6], 0.9, 0.9, fanged and "C" or "s")
  end
  return pen.cell:outlined "K"
end

local CHITIN, SAC = table.unpack(Canvas.grids [[
  ..............  ......Q.......
  ....xxwww.....  ......RQ......
  ..xyyxvxwwv...  .....98R......
  .xyWxvxywwvv..  ....94W98.....
  .xyxvxyxwuwvv.  ...94WW498....
  xyxwvxxwuwwvu.  ..94WW44998...
  xxwvxxwwuwvvuu  ..94W449987...
  xwwvxwwuwwvuvu  ..994449987...
  wwvuwwvuwvvuut  ..899999877...
  .vu.vvu.vuu.t.  ...8888776....
  ..............  .....776......
]])

local PLATES = { W = "y", S = "x", R = "w", Q = "v", P = "u" }

local images = {
  chitin = icon(CHITIN),
  glow_sac = icon(SAC),
  chitin_armour = require("art.survival.gear").armour:recoloured(PLATES),
}
for name, strip in pairs((require "art.survival.player")) do
  local pose = name:match "^player_armour_(.*)"
  if pose then
    images["player_chitin_armour_" .. pose] = strip:recoloured(PLATES)
  end
end
for _, piece in ipairs { "legs", "body", "glow", "eyes", "feelers", "jaws" } do
  local grid = layout[piece] --[[@as table]]
  fill(images, grid, function(_, column, row)
    return draw[piece](Pen.new(grid.w, grid.h, grid.x, grid.h - grid.y), build_of(row), column)
  end)
end
return images
