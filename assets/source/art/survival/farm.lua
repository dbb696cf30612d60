-- Tilled soil, each stage of each crop, and the farm's tools and foods.

local Canvas = require "art.canvas"
local Random = require "art.random"
local fills = require "art.survival.fills"
local ground = require "art.survival.ground"
local icon = require "art.survival.icon"

local VARIANTS = 4

local HOE, SEEDS, SHEAF, BREAD = table.unpack(Canvas.grids [[
  .......YYXX...  ..............  ..I...I...H...  ..............
  ......YXXVVUr.  .....sssr.....  .IH..IHG.IHG..  ..............
  .........XVUq.  ....szHGrq....  .HGH.HGH.HGF..  .....OOOON....
  ........rqUVU.  .....CCBA.....  ..HGHIHGHGF...  ...OOzzOONNM..
  .......rqp.XVU  ....szssrq....  ..GHGHGFHGF...  ..OzIOOzINNzM.
  ......rqp..XVU  ...szzsssrq...  ...GFHGFGF....  .OOIzOOIzNNIML
  .....rqp...YVU  ..szzssjssrq..  ....sHrGr.....  .OOzOOOzNNNsML
  ....rqp....YXV  ..szssjissrq..  .....CCB......  .NOONNNNNNMMML
  ...rqp.....WY.  ..sssssisrrq..  .....BBA......  .NNNNNMMMMMMLL
  ..rqp.........  ..rsssshrrqp..  ....sHrGr.....  ..srrrrrqqqpp.
  .rqp..........  ...rrrrqqqp.H.  ...sHsrGrq....  ..............
  rqp...........  .HG.qqppp.HG..  ...s.s.r.q....  ..............
  qp............  ..............  ..............  ..............
]])

local TUBER, BAKED, PIE, POTTAGE = table.unpack(Canvas.grids [[
  ..........j.k.  ..............  ..............  ..............
  ..........ijj.  ..............  ..............  ..............
  .......xxwhi..  ..............  ..............  ..............
  .....xxywwwv..  .....IIIH.....  ....zzzsss....  ...rrrrrqqq...
  ....xyywwuwv..  ...NIWIIHHM...  ..zzCsszCsOO..  .rrzHzjzHxsqp.
  ...xywwwwwvu..  ..ONHIIHHGMML.  .zszBszsBsOCO.  rszxzHzzIzjsqp
  ..xwwuwwwvvu..  .OzONHHGGMMLL.  zssssOssOOOOON  rrqsszHssspqqo
  ..xwwwwvvvu...  .OONNNMMMLMLo.  OzOsOzOsONONNM  .rrrqqqqqpppo.
  .xwwwvvuvu....  .NNLNNMMMMLLo.  .SWWSSSSRRRRQ.  .rsrrqqqqppoo.
  .wwvvvvuu.....  ..NMMMLMLLLo..  ..SSRRRRRQQQ..  ..rrqqqqppoo..
  .wvvuuu.......  ...LLLLLooo...  ...RQQQQQQP...  ....qpppoo....
  yu............  ..............  ..............  ...qqppppoo...
]])

local STEAM = Canvas.grid "S....W...\n.W..S...S\nS....S.W."

local EAR = Canvas.grid [[
  I..
  .I.
  IHG
  HIG
  HGF
  .HF
]]

local LEAF, BLOSSOM, CROWN = table.unpack(Canvas.grids [[
  .kj.  .W..  .yxw.
  kjji  WHx.  xywwv
  jiih  .x..  xwwvu
  .hh.  ....  wvvuu
]])

local RIDGES = Canvas.grid [[
  _4443____4443___
  443332_1433332_1
  3333221333322213
  3322211232222112
  2221122122211221
  1212221221222122
  2.21.221.12.2.12
  ..2...1...2...2.
]]

local GREEN_EAR = { I = "k", H = "j", G = "i", F = "h" }
local YELLOWED = { k = "H", j = "k", i = "j", h = "i" }

---@param draw fun(canvas: Canvas, random: Random)
---@return Canvas row of variants
local function variants(draw)
  local cells = {}
  for seed = 1, VARIANTS do
    cells[seed] = Canvas.new(16, 16)
    draw(cells[seed], Random.new(seed * 7))
  end
  return Canvas.strip(cells)
end

---Stalks in a row, each with a leaf on either side.
---@param columns integer[]
---@param height number
---@param tones string Three colours from dark to light.
---@param ear Canvas?
---@return Canvas
local function stalks(columns, height, tones, ear)
  return variants(function(canvas, random)
    for index, root in ipairs(columns) do
      local length, lean = math.floor(height * random:range(0.75, 1.05)), random:range(-0.9, 0.9)
      local side = index % 2 * 2 - 1
      for up = 0, length do
        local tone = up < length / 3 and 1 or 2
        canvas:set(root + 0.5 + lean * up / length, 15 - up, tones:sub(tone, tone))
      end
      for step = 1, 2 do
        canvas:set(root + side * step, 15 - length // 2 - step, tones:sub(step + 1, step + 1))
        canvas:set(root - side, 16 - length // 3 - step, tones:sub(step, step))
      end
      if ear then
        canvas:stamp(ear, root - 0.5 + lean, 15 - length - ear.height + 1)
      else
        canvas:set(root + 0.5 + lean, 14 - length, tones:sub(3, 3))
      end
    end
  end)
end

---Leaves on stems that fan out from the middle of the cell.
---@param count integer
---@param reach number
---@param leaf Canvas
---@param blossoms? integer
---@param crown? Canvas The top of the tuber, showing above the soil.
---@return Canvas
local function haulm(count, reach, leaf, blossoms, crown)
  return variants(function(canvas, random)
    local tips = {}
    for index = 1, count do
      local angle = math.pi * (0.15 + 0.7 * (index - 0.5) / count) + random:range(-0.12, 0.12)
      local length = reach * (index % 2 == 0 and 0.68 or 1) * random:range(0.9, 1.05)
      local x = 8 + math.max(-6, math.min(0.8 * length * math.cos(angle), 6))
      tips[index] = { x, 15 - length * math.sin(angle) }
      canvas:stroke({ 8, 15.5, (8 + x) / 2, tips[index][2] + 2, x, tips[index][2] }, 0.6, "h")
    end
    for _, tip in ipairs(tips) do
      canvas:stamp(leaf, tip[1] - 2, tip[2] - 2)
    end
    for index = 1, blossoms or 0 do
      local tip = tips[math.min(2 * index + 1, count)]
      canvas:stamp(BLOSSOM, tip[1] - 1, tip[2] - 3)
    end
    if crown then
      canvas:stamp(crown, random:range(1, 3), 13):stamp(crown, random:range(7, 10), 12)
    end
  end)
end

---Earth whose top is turned into ridges.
---@param tones string Four colours from dark to light.
---@return Canvas
local function tilled(tones)
  local dirt = ground(fills.soil "o op p pq q", "m o op pq q r", { radius = 3, rough = 0 })
  return dirt:shaded(function(x, y)
    local mark = x % 64 < 48 and RIDGES:get(x % 16, y % 48)
    local tone = tonumber(mark or "")
    return tone and tones:sub(tone, tone) or mark or nil
  end)
end

local ROW = { 2, 6, 10, 13 }

return {
  tilled_soil = tilled "pqrs",
  wet_soil = tilled "mnoq",
  wheat_1 = stalks({ 3, 8, 12 }, 2.9, "ijk"),
  wheat_2 = stalks(ROW, 6, "ijk"),
  wheat_3 = stalks(ROW, 10, "hij"),
  wheat_4 = stalks(ROW, 9, "hij", EAR:recoloured(GREEN_EAR)),
  ripe_wheat = stalks(ROW, 10, "qrs", EAR),
  wild_wheat = stalks({ 4, 8, 11 }, 10, "irs", EAR),
  tuber_1 = haulm(1, 2, LEAF),
  tuber_2 = haulm(2, 6, LEAF),
  tuber_3 = haulm(5, 8, LEAF),
  tuber_4 = haulm(7, 11, LEAF, 2),
  ripe_tuber = haulm(7, 11, LEAF:recoloured(YELLOWED), 0, CROWN),
  wild_tuber = haulm(5, 10, LEAF, 2, CROWN),
  hoe = icon(HOE),
  wheat_seeds = icon(SEEDS),
  wheat = icon(SHEAF),
  bread = icon(BREAD),
  tuber = icon(TUBER),
  baked_tuber = icon(BAKED):stamp(STEAM, 3, 1),
  pie = icon(PIE),
  pottage = icon(POTTAGE):stamp(STEAM, 3, 1),
}
