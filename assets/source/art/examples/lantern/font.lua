-- Lantern's proportional font, as an image and the BMFont text that describes it.

local Canvas = require "art.canvas"

local LINE, BASE, CAPITAL, SMALL = 12, 10, 7, 5
local SHEET_WIDTH, SPACE = 128, 3

-- Characters, then their pictures from the height of a capital downward.
local ROWS = {
  { "ABCDEFGHIJKLM", [[
    .WWW. WWWW. .WWW. WWWW. WWWW WWWW .WWW. W...W WWW ..WW W...W W... W.....W
    W...W W...W W...W W...W W... W... W...W W...W .W. ...W W..W. W... WW...WW
    W...W W...W W.... W...W W... W... W.... W...W .W. ...W W.W.. W... W.W.W.W
    WWWWW WWWW. W.... W...W WWW. WWW. W..WW WWWWW .W. ...W WW... W... W..W..W
    W...W W...W W.... W...W W... W... W...W W...W .W. ...W W.W.. W... W.....W
    W...W W...W W...W W...W W... W... W...W W...W .W. W..W W..W. W... W.....W
    W...W WWWW. .WWW. WWWW. WWWW W... .WWWW W...W WWW .WW. W...W WWWW W.....W
  ]] },
  { "NOPQRSTUVWXYZ", [[
    W...W .WWW. WWWW. .WWW. WWWW. .WWW. WWWWW W...W W...W W.....W W...W W...W WWWWW
    WW..W W...W W...W W...W W...W W...W ..W.. W...W W...W W.....W W...W W...W ....W
    W.W.W W...W W...W W...W W...W W.... ..W.. W...W W...W W..W..W .W.W. W...W ...W.
    W..WW W...W W...W W...W WWWW. .WWW. ..W.. W...W W...W W..W..W ..W.. .W.W. ..W..
    W...W W...W WWWW. W...W W.W.. ....W ..W.. W...W .W.W. W..W..W .W.W. ..W.. .W...
    W...W W...W W.... W..W. W..W. W...W ..W.. W...W .W.W. W..W..W W...W ..W.. W....
    W...W .WWW. W.... .WW.W W...W .WWW. ..W.. .WWW. ..W.. .WW.WW. W...W ..W.. WWWWW
  ]] },
  { "abcdefghijklmı", [[
    .... W... .... ...W .... ..WW .... W... W .W W... W. ....... .
    .... W... .... ...W .... .W.. .... W... . .. W... W. ....... .
    .WW. WWW. .WWW .WWW .WW. WWW. .WWW WWW. W .W W..W W. WWW.WW. W
    ...W W..W W... W..W W..W .W.. W..W W..W W .W W.W. W. W..W..W W
    .WWW W..W W... W..W WWWW .W.. W..W W..W W .W WW.. W. W..W..W W
    W..W W..W W... W..W W... .W.. W..W W..W W .W W.W. W. W..W..W W
    .WWW WWW. .WWW .WWW .WWW .W.. .WWW W..W W .W W..W .W W..W..W W
    .... .... .... .... .... .... ...W .... . .W .... .. ....... .
    .... .... .... .... .... .... .WW. .... . W. .... .. ....... .
  ]] },
  { "nopqrstuvwxyz", [[
    .... .... .... .... .... .... ... .... ..... ....... ..... .... ....
    .... .... .... .... .... .... .W. .... ..... ....... ..... .... ....
    WWW. .WW. WWW. .WWW W.WW .WWW WWW W..W W...W W.....W W...W W..W WWWW
    W..W W..W W..W W..W WW.. W... .W. W..W W...W W..W..W .W.W. W..W ...W
    W..W W..W W..W W..W W... .WW. .W. W..W .W.W. W..W..W ..W.. W..W .WW.
    W..W W..W W..W W..W W... ...W .W. W..W .W.W. W..W..W .W.W. W..W W...
    W..W .WW. WWW. .WWW W... WWW. ..W .WWW ..W.. .WW.WW. W...W .WWW WWWW
    .... .... W... ...W .... .... ... .... ..... ....... ..... ...W ....
    .... .... W... ...W .... .... ... .... ..... ....... ..... .WW. ....
  ]] },
  { "0123456789#$%&@", [[
    .WW. ..W. .WW. WWW. ..W. WWWW .WW. WWWW .WW. .WW. .W.W. ..W.. WW..W .WW.. .WWWW.
    W..W .WW. W..W ...W .W.. W... W... ...W W..W W..W .W.W. .WWWW WW..W W..W. W....W
    W..W ..W. ...W ...W W... WWW. WWW. ...W W..W W..W WWWWW W.W.. ...W. W.W.. W..WWW
    W..W ..W. ..W. .WW. W.W. ...W W..W ..W. .WW. W..W .W.W. .WWW. ..W.. .W... W.W..W
    W..W ..W. .W.. ...W WWWW ...W W..W ..W. W..W .WWW WWWWW ..W.W .W... W.W.W W..WWW
    W..W ..W. W... ...W ..W. W..W W..W .W.. W..W ...W .W.W. WWWW. W..WW W..W. W.....
    .WW. .WWW WWWW WWW. ..W. .WW. .WW. .W.. .WW. .WW. .W.W. ..W.. W..WW .WW.W .WWWW.
  ]] },
  { [[!"'()*+,-./:;<=>?[\]^]], [[
    W W.W W ..W W.. ..... ..... .. ... . ..W . .. ... .... ... .WW. WW W.. WW ..W..
    W W.W W .W. .W. W.W.W ..W.. .. ... . ..W . .. ..W .... W.. W..W W. W.. .W .W.W.
    W ... . W.. ..W .WWW. ..W.. .. ... . .W. . .. .W. WWWW .W. ...W W. .W. .W W...W
    W ... . W.. ..W W.W.W WWWWW .. ... . .W. W .W W.. .... ..W ..W. W. .W. .W .....
    W ... . W.. ..W ..... ..W.. .. WWW . .W. . .. .W. WWWW .W. .W.. W. .W. .W .....
    . ... . W.. ..W ..... ..W.. .. ... . W.. . .. ..W .... W.. .... W. ..W .W .....
    W ... . .W. .W. ..... ..... .W ... W W.. W .W ... .... ... .W.. W. ..W .W .....
    . ... . ..W W.. ..... ..... W. ... . ... . W. ... .... ... .... WW ... WW .....
  ]] },
  { "_`{|}~¿¡·«»…’‘“”–—", [[
    .... W. ..W W W.. ..... .... . . ..... ..... ..... .W .W .W..W .W..W ..... .......
    .... .W .W. W .W. ..... .... . . ..... ..... ..... .W W. W..W. .W..W ..... .......
    .... .. .W. W .W. .W... ..W. W . ..... ..... ..... W. W. W..W. W..W. ..... .......
    .... .. W.. W ..W W.W.W .... . W .W..W W..W. ..... .. .. ..... ..... ..... .......
    .... .. .W. W .W. ...W. ..W. W . W..W. .W..W ..... .. .. ..... ..... WWWWW WWWWWWW
    .... .. .W. W .W. ..... .W.. W . .W..W W..W. ..... .. .. ..... ..... ..... .......
    .... .. .W. W .W. ..... W... W . ..... ..... W.W.W .. .. ..... ..... ..... .......
    WWWW .. ..W W W.. ..... W..W W . ..... ..... ..... .. .. ..... ..... ..... .......
    .... .. ... . ... ..... .WW. W . ..... ..... ..... .. .. ..... ..... ..... .......
  ]] },
}

local ACUTE, GRAVE, DIAERESIS, NARROW_DIAERESIS, TILDE, CEDILLA = table.unpack(Canvas.grids [[
  .W  W.  ....  ...  .W.W  .W
  W.  .W  W..W  W.W  W.W.  WW
]])

-- A mark, the letters that have it, and the same letters without it.
local MARKED = {
  { ACUTE, "áéíóúÁÉÍÓÚ", "aeıouAEIOU" },
  { GRAVE, "àèòÀÈÒ", "aeoAEO" },
  { DIAERESIS, "ü", "u" },
  { NARROW_DIAERESIS, "ïÏÜ", "ıIU" },
  { TILDE, "ñÑ", "nN" },
  { CEDILLA, "çÇ", "cC" },
}

---@param text string
---@return integer[]
local function codes(text)
  return { utf8.codepoint(text, 1, -1) }
end

---@type table<integer, Canvas> By code point. Each is a whole line high.
local glyphs = { [0x20] = Canvas.new(SPACE, LINE), [0xa0] = Canvas.new(SPACE, LINE) }
for _, row in ipairs(ROWS) do
  local pictures = Canvas.grids(row[2])
  assert(#pictures == utf8.len(row[1]), "the pictures do not match " .. row[1])
  for i, code in ipairs(codes(row[1])) do
    glyphs[code] = pictures[i]:cropped(0, CAPITAL - BASE, pictures[i].width, LINE)
  end
end
for _, entry in ipairs(MARKED) do
  local mark, plain = entry[1], codes(entry[3])
  for i, code in ipairs(codes(entry[2])) do
    local letter = glyphs[plain[i]]
    local width = math.max(letter.width, mark.width)
    local height = utf8.char(plain[i]):match "^[A-Z]" and CAPITAL or SMALL
    glyphs[code] = Canvas.new(width, LINE):stamp(letter, (width - letter.width) // 2, 0)
      :stamp(mark, (width - mark.width + 1) // 2, mark == CEDILLA and BASE or BASE - height - 3)
  end
end

local order = {}
for code in pairs(glyphs) do order[#order + 1] = code end
table.sort(order)

local CHAR =
  "char id=%d x=%d y=%d width=%d height=%d xoffset=0 yoffset=0 xadvance=%d page=0 chnl=15"
local sheet, lines, x, y = Canvas.new(SHEET_WIDTH, SHEET_WIDTH), {}, 1, 1
for i, code in ipairs(order) do
  local glyph = glyphs[code]
  if x + glyph.width >= SHEET_WIDTH then x, y = 1, y + LINE + 1 end
  -- Pure white, so that text is drawn in exactly the colour that it asks for.
  sheet:stamp(glyph, x, y, "#")
  local advance = glyph.width + (next(glyph.pixels) and 1 or 0)
  lines[i] = CHAR:format(code, x, y, glyph.width, LINE, advance)
  x = x + glyph.width + 1
end
sheet = sheet:cropped(0, 0, SHEET_WIDTH, y + LINE + 1)

local HEADER = [[
info face="Lantern" size=%d bold=0 italic=0 charset="" unicode=1 stretchH=100 smooth=0 aa=1 %s
common lineHeight=%d base=%d scaleW=%d scaleH=%d pages=1 packed=0
page id=0 file="font.png"
chars count=%d
]]

return {
  font = sheet,
  ["font.fnt"] = HEADER:format(LINE, "padding=0,0,0,0 spacing=1,1", LINE, BASE, sheet.width,
    sheet.height, #lines) .. table.concat(lines, "\n") .. "\n",
}
