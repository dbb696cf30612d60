-- Four framed pictures, and the icon that stands for any of them.

local Canvas = require "art.canvas"
local icon = require "art.survival.icon"

local PEAKS = Canvas.grid [[
  111111111111111111111111
  1111111111111111114WW111
  111WW4111W1111114WWWWW41
  224WWWW2WW42222222222222
  2222222WWW4f222222222222
  222222WWWW4ff2222W222222
  33333WWRWW4eff33WW433333
  3333RWRRRWeQfe3WWRff3333
  333RRRRRRRQQQQRRRRQeQ333
  44RRRRReRRRQQQQRRRRQQQ44
  4RRhReeeeRRQQdQQeRRQQdQ4
  eeeheeeeeeedddddeee6dddd
  eeihge7787767776777h6766
  77ihg2222333322222hh6222
  2iihgg21144W41111hhhg111
  11ihg111114411331jjnjj11
  iiihggg13311111jjjjiiiij
  jjjojjjjj1111jjjiiHiiWih
]]

local VOYAGE = Canvas.grid [[
  uuuuuuuuuuuuuuuuuuuuuuuu
  uuvvvvuuuuuuuuuuuvvvvvuu
  vvvvvvvvCCvvvvvvvvvtvtvv
  vvvvvvvvnvvvwwwwvvvvtvvv
  wwwwwwwWnzwwwwwwwwwwwwww
  wwwwwwWWnzzwwwwwxxxxwwww
  xxxxxWWWnzzxxxxxxxxxxxxx
  xxxxxWWWnzzzxxxxHIIHxxxx
  yyyyWWWWnzzzyyyHIWWIHyyy
  yyyWWWWSnzzzsyHIWWWWIHyy
  zzzWWSSSnssssyHIIWWIIHzz
  vvvvvvvvnvvvvvvwHHHHwvvv
  uuNNNNNNMMMMMLuuuGGuuuuu
  uuuoLLLLLooonuuyHHHHyuuu
  ttwxnnnnnnnnxwtttttttttt
  ttttcbbbbbcttttxGGGxtvvt
  bvvbbbbbbbbbbbbbbbbbbbbb
  bbbbbbbuuubbbbbbwxwbbbbb
]]

local OWL = Canvas.grid [[
  aaaaaaaaaaaaIIIaaa
  aaWaaaaaaaaIWIaaaa
  aaaaaaaSaaIWIaaaaa
  baaaaaaaaaIWIaaaaS
  bbbrbbbbbbIIIIbbbb
  bbbrqbbbbbbIIIIIbb
  bbbrrqbbbbbqpbbbbb
  bbbrrrrqqqqqpbbbbb
  Sbrzzzsqqzzzspbbbb
  bbrzHHHszHHHspbbbb
  ccrzHKHszHKHspcccc
  ccrsHHHGFHHHrpccWc
  ccrqsssqFssrppcccc
  ccrqqqqqqqqppocccc
  crqpszszsszrpoocch
  crqpzrzsrsrspoochg
  drqpszszssrrpoodhg
  ddqpzrzrsrsrpodihg
  dddpqsssssrpoddhgg
  qqqqqGpGqGpFqppppg
  oooooFoFoFoFoonnnn
  dihdddqppoddddhggg
  ihhgddpdpoddgihggg
  hhgggddddddghhgggg
]]

local FLOWERS = Canvas.grid [[
  666666666666666hhh
  6777766HIH66666hhh
  677776HHGHH6666hhh
  67776IHpoHHG666hhh
  67776HGonGGG6DC6hh
  676W66HHGGG6DCCBhh
  66WWW66GGF66CKCBhh
  6WWHWS66i666CCBAhh
  66WWS666i6666BAhhh
  666Si6xwi66i6hhhhh
  66666xxwv6i66HGhhh
  6DC66iwvi6i6HoGFhh
  DCKB66iiiijjiGFhhh
  6BBkjj6iihihhhhhhh
  66jjihWWSSRhjihhhh
  6666666WSRhhhiihhh
  666666WWSSRhhhhhhh
  66666WW1S1Rdhhhhhh
  66666W1c1cdRghhhhh
  rrrrrWWSSSRRpppqqq
  rrrrrrWSSRRppppqqq
  rrHGrrrSRRpppqqqqq
  qqqqqqqqqqqqqqCBpp
  pppppppppppppppooo
]]

local ICON = Canvas.grid [[
  IHHHHHHHHHHHHG
  HFFFFFFFFFFFGF
  HF22222222I2HF
  HF222W222IWIHF
  HF33WWf333I3HF
  HF3RRRQe3333HF
  HFRRRRQQe44jHF
  HFjjReeQjjjiHF
  HFiijjjiiiihHF
  HGHHHHHHHHHHHF
  GFFFFFFFFFFFFM
]]

---Hangs a picture from a nail, in a frame three pixels deep.
---@param picture Canvas
---@param tones string The frame's, four from dark to light.
---@return Canvas
local function framed(picture, tones)
  local dark, dim, plain, lit = tones:match "(.)(.)(.)(.)"
  local width, height = picture.width + 6, picture.height + 6
  local frame = Canvas.new(width, height):fill(function(x, y)
    local upper, lower = math.min(x, y), math.min(width - 1 - x, height - 1 - y)
    local depth = math.min(upper, lower)
    if depth == 1 then
      return (x + y) % 4 == 0 and dim or plain
    end
    if depth == 0 then
      return upper < lower and lit or dim
    end
    return upper < lower and dark or lit
  end)
  frame:stamp(picture, 3, 3)
  local top = math.min(6, 31 - height)
  local canvas = Canvas.new(32, 32):stamp(frame, (32 - width) // 2, top):outlined("K")
  if top == 6 then
    local cord = Canvas.grid ".....SR.....\n....sQQr....\n..ss....rr..\nss........rr"
    canvas:stamp(cord, 10, 1)
  end
  return canvas
end

return {
  painting = icon(ICON),
  painting_1 = framed(PEAKS, "oqrs"),
  painting_2 = framed(VOYAGE, "MFGH"),
  painting_3 = framed(OWL, "PQRS"),
  painting_4 = framed(FLOWERS, "MFGH"),
}
