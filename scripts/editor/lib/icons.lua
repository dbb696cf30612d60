-- The editor's own small pictures, and buttons that show them. They are drawn as runs of pixels,
-- since the window's atlas belongs to the packs being edited for.

local backend = require "backend"
local gui = require "gui.core"
local paint = require "paint"
local popup = require "gui.popup"
local text = require "gui.text"
local widgets = require "gui.widgets"

local icons = {}

local SHEETS = {
  [[
  select         brush          rectangle      fill           erase          pick
  ..#........... ...........##. .............. .....#........ .............. ..........###.
  ..##.......... ..........###. .############. ......#....... .......###.... .........#####
  ..###......... .........###.. .############. .....###...... ......#####... ......##.#####
  ..####........ ........###... .##........##. ....#.#.#..... .....#######.. .......######.
  ..#####....... .......###.... .##........##. ...#..#..#.... ....#.#######. .......####...
  ..######...... ......###..... .##........##. ..#.......#... ...#...######. ......#..###..
  ..#######..... .....###...... .##........##. .###########.. ..#.....####.. .....#..#..#..
  ..########.... ......#....... .##........##. .##########.#. .#.......##... ....#..#......
  ..#########... ...##......... .##........##. ..########..#. .#.......#.... ...#..#.......
  ..#####....... ..####........ .##........##. ...######..### ..#.....#..... ..#..#........
  ..##.###...... ..####........ .############. ....####...### ...#...#...... .#..#.........
  ..#...##...... .####......... .############. .....##....### ....#########. .#.#..........
  ......###..... ###........... .............. .............. .............. ###...........
  .......##..... .............. .............. .............. .............. .#............
  ]],
  [[
  undo           redo           grid           snap           eye            play
  .............. .............. .............. .............. .............. ..............
  ....#......... .........#.... .############. .###......###. .............. ...##.........
  ...##......... .........##... .#...#..#...#. .###......###. .............. ...####.......
  ..#######..... .....#######.. .#...#..#...#. .............. ....######.... ...######.....
  .##########... ...##########. .#...#..#...#. .###......###. ..##......##.. ...########...
  ..##########.. ..##########.. .############. .###......###. .#....##....#. ...#########..
  ...##....####. .####....##... .#...#..#...#. .###......###. #....####....# ...##########.
  ....#.....###. .###.....#.... .#...#..#...#. .###......###. #....####....# ...##########.
  ..........###. .###.......... .############. .###......###. .#....##....#. ...#########..
  ..........###. .###.......... .#...#..#...#. .####....####. ..##......##.. ...########...
  .........###.. ..###......... .#...#..#...#. ..##########.. ....######.... ...######.....
  .......####... ...####....... .#...#..#...#. ...########... .............. ...####.......
  .............. .............. .############. .....####..... .............. ...##.........
  .............. .............. .............. .............. .............. ..............
  ]],
  [[
  open           shut           cross          plus           reset          warning
  .............. .............. .............. .............. .............. ..............
  .............. .............. .............. .............. .............. ......##......
  .............. .............. .............. ......##...... ..#..#####.... ......##......
  .............. .....#........ ...##....##... ......##...... ..###.....#... .....####.....
  .............. .....##....... ....##..##.... ......##...... ..###......#.. .....#..#.....
  ...########... .....###...... .....####..... ......##...... ..####.....#.. ....##..##....
  ....######.... .....####..... ......##...... ..##########.. ...........#.. ....##..##....
  .....####..... .....####..... ......##...... ..##########.. ...........#.. ...###..###...
  ......##...... .....###...... .....####..... ......##...... ..#........#.. ...########...
  .............. .....##....... ....##..##.... ......##...... ...#......#... ..####..####..
  .............. .....#........ ...##....##... ......##...... ....######.... ..####..####..
  .............. .............. .............. ......##...... .............. .############.
  .............. .............. .............. .............. .............. ..............
  .............. .............. .............. .............. .............. ..............
  ]],
}

icons.SIDE = 14

---Each is a list of runs: x, y and length.
---@type table<string, integer[][]>
local shapes = {}

for _, sheet in ipairs(SHEETS) do
  local names, y = {}, -1
  for row in sheet:gmatch("[^\n]+") do
    local column = 0
    for word in row:gmatch("%S+") do
      column = column + 1
      names[column] = names[column] or word
      shapes[names[column]] = shapes[names[column]] or {}
      for first, after in word:gmatch("()#+()") do
        table.insert(shapes[names[column]], { first - 1, y, after - first })
      end
    end
    y = y + 1
  end
end

---@param name string
---@param x number
---@param y number
---@param color integer
function icons.draw(name, x, y, color)
  for _, run in ipairs(shapes[name]) do
    paint.rect(x + run[1], y + run[2], run[3], 1, color)
  end
end

---@param name string
---@param x number
---@param y number
---@param side number
---@param tip string
---@param style? ButtonStyle
---@return boolean clicked
function icons.button(name, x, y, side, tip, style)
  local colors, margin = gui.colors, (side - icons.SIDE) // 2
  local clicked = widgets.button(x, y, side, side, "", style)
  local text_color = style and (style.disabled and colors.dim or style.on and colors.accent)
  icons.draw(name, x + margin, y + margin, text_color or colors.text)
  popup.tip(x, y, side, side, tip)
  return clicked
end

---Draws a definition's thumbnail, or the first letters of its name if it has no picture.
---@param kind string
---@param name string
---@param x number
---@param y number
---@param side number
function icons.thumbnail(kind, name, x, y, side)
  if not backend("thumbnail", { kind = kind, name = name, x = x, y = y, w = side, h = side }) then
    local start = name:match(utf8.charpattern .. "[\0-\127]?") or ""
    local left = x + (side - text.length(start) * text.WIDTH) // 2
    gui.label(left, y + (side - text.HEIGHT) // 2, start, gui.colors.cool)
  end
end

---An icon button with no frame, 20 pixels square.
---@param name string
---@param x number
---@param y number
---@param tip string
---@param color? integer
---@return boolean clicked
function icons.flat_button(name, x, y, tip, color)
  local over = gui.hovered(x, y, 20, 20)
  icons.draw(name, x + 3, y + 3, over and gui.colors.text or color or gui.colors.dim)
  popup.tip(x, y, 20, 20, tip)
  return gui.clicked(x, y, 20, 20)
end

return icons
