-- Measures and fits text for the tools, in columns: most letters take one, a Chinese one takes two,
-- and a combining accent none. Text that is not UTF-8 does no harm here.

local paint = require "paint"

local text = {}

text.WIDTH, text.HEIGHT = 8, 16

---@param line string
---@return integer columns
function text.length(line)
  return paint.measure((line:gsub("%c", " "))) // text.WIDTH
end

---Returns the longest prefix that fits in `columns`.
---@param line string
---@param columns integer
---@return string
function text.first(line, columns)
  local _, bytes = paint.measure(line:gsub("%c", " "), columns * text.WIDTH)
  return line:sub(1, bytes)
end

---Returns the text on one line, truncated with ".." if it is wider than `width`.
---@param line string
---@param width number
---@return string
function text.fit(line, width)
  local columns = math.floor(width / text.WIDTH)
  line = line:gsub("%c", " ")
  return text.length(line) <= columns and line or text.first(line, columns - 2) .. ".."
end

---Breaks at spaces, unless that would waste half a line.
---@param paragraphs string
---@param width number
---@return string[]
function text.wrap(paragraphs, width)
  local lines, columns = {}, math.max(math.floor(width / text.WIDTH), 2)
  for line in paragraphs:gsub("\t", "  "):gmatch("[^\n]*") do
    while text.length(line) > columns do
      local head = text.first(line, columns)
      local space = text.first(line, columns + 1):match("^.*() ") or 0
      space = space > #head // 2 and space
      lines[#lines + 1] = space and line:sub(1, space - 1) or head
      line = line:sub((space or #head) + 1)
    end
    lines[#lines + 1] = line
  end
  return lines
end

return text
