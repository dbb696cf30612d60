-- Pictures as text, with a letter to a pixel and spaces between the rows, for tests of drawing.

local maps = require "maps"
local support = require "support"

local swatches = {}

local COLORS = {
  ["."] = "\0\0\0\0",
  k = "\0\0\0\255",
  r = "\255\0\0\255",
  g = "\0\255\0\255",
  b = "\0\0\255\255",
  y = "\255\255\0\255",
  w = "\255\255\255\255",
  h = "\128\0\0\255", -- half red
}

---@param letters string
---@return string rgba
function swatches.pixels(letters)
  return (letters:gsub(" ", ""):gsub(".", COLORS))
end

---@param path string
---@param letters string
function swatches.png(path, letters)
  local width, pixels = #letters:match("%S+"), swatches.pixels(letters)
  maps.image(path, width, #pixels // 4 // width, function(x, y)
    return pixels:byte(4 * (y * width + x) + 1, 4 * (y * width + x) + 4)
  end)
end

---Reads a part of a screenshot. Black is a dot, and a colour that has no letter is a question mark.
---@param path string
---@return fun(left: integer, top: integer, w: integer, h: integer): string
function swatches.reader(path)
  local width, _, bytes = maps.pixels(path)
  local letters = {}
  for letter, color in pairs(COLORS) do
    letters[color] = letter == "k" and "." or letter
  end
  return function(left, top, w, h)
    local rows = {}
    for y = 1, h do
      local at = 4 * ((top + y - 1) * width + left)
      rows[y] = bytes:sub(at + 1, at + 4 * w):gsub("....", function(pixel)
        return letters[pixel] or "?"
      end)
    end
    return table.concat(rows, " ")
  end
end

---Writes the game "toy", which has no gravity and a black background.
---@param script? string more Lua
function swatches.game(script)
  support.files({
    ["toy/pack.lua"] = 'return { name = "toy" }',
    ["toy/scripts/game.lua"] = [[
      backdrop "night" { color = "#000" }
      game "toy" { gravity = 0, root = { scenery = { backdrop = "night" } } }
      assemblage "thing" {}
    ]],
    ["toy/scripts/toy.lua"] = script or "",
  })
end

---Takes a screenshot of the game, 480 by 270.
---@param pack string
---@param ... string more arguments
---@return fun(left: integer, top: integer, w: integer, h: integer): string
function swatches.shoot(pack, ...)
  local words = { "play", pack, "--headless", "--size=480x270", "--screenshot=shot.png", ... }
  support.run(0, words)
  return swatches.reader("shot.png")
end

return swatches
