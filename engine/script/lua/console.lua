-- Turns a typed line, such as `give "iron pick" 2`, into a command's name and arguments.

local console = {}

local CONSTANTS = { ["true"] = true, ["false"] = false }

---@param line string
---@return any[]
function console.parse(line)
  local words, at = {}, line:find("%S")
  while at do
    local _, quoted, after = line:match("^([\"'])(.-)%1()", at)
    if quoted then
      words[#words + 1] = quoted
    else
      local word
      word, after = line:match("^(%S+)()", at)
      if word:find("^[\"']") then
        error(("the quote before %s is never closed"):format(word:sub(2)), 0)
      elseif #words > 0 and CONSTANTS[word] ~= nil then
        words[#words + 1] = CONSTANTS[word]
      else
        words[#words + 1] = #words > 0 and tonumber(word) or word
      end
    end
    at = line:find("%S", after)
  end
  if #words == 0 then
    error("the command is empty", 0)
  end
  return words
end

return console
