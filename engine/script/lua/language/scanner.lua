-- Finds the calls of `tr` in Lua source, and the literal texts that they are given.

local scanner = {}

---A text to translate, and where it was found.
---@class SourceText
---@field text string
---@field plural? string
---@field context? string
---@field file string
---@field line integer
---@field note? string for the translator

---@alias Token { kind: "name"|"string"|"symbol", value: string, line: integer, note?: string }

---What the leading arguments of each function are.
local SIGNATURES = {
  tr = { "text" },
  mark = { "text" },
  context = { "context", "text" },
  name = { "context", "name" },
  plural = { "text", "plural" },
}

---@param source string
---@param at integer
---@return integer? last the end of the long bracket that opens at `at`, if one does
local function long_bracket_end(source, at)
  local level = source:match("^%[(=*)%[", at)
  return level and (select(2, source:find("]" .. level .. "]", at, true)) or #source)
end

---@param source string
---@param at integer of the opening quote
---@return integer last
local function quoted_end(source, at)
  local stop = "[\\" .. source:sub(at, at) .. "]"
  local last = source:find(stop, at + 1)
  while last and source:sub(last, last) == "\\" do
    last = source:find(stop, last + 2)
  end
  return last or #source
end

---@param source string
---@param at integer
---@return "comment"|"name"|"string"|"symbol" kind
---@return integer last
local function read_token(source, at)
  if source:find("^%-%-", at) then
    return "comment", long_bracket_end(source, at + 2) or select(2, source:find("^[^\n]*", at))
  end
  local last = source:find("^[\"']", at) and quoted_end(source, at) or long_bracket_end(source, at)
  if last then
    return "string", last
  end
  last = select(2, source:find("^[%w_]+", at))
  return last and "name" or "symbol", last or select(2, source:find("^%.+", at)) or at
end

---A comment that starts with "TRANSLATORS:" is the `note` of the tokens on the line after it.
---@param source string
---@return Token[]
local function tokenize(source)
  local tokens, line, from = {}, 1, 1
  local note, note_line
  local at = source:find("%S")
  while at do
    line = line + select(2, source:sub(from, at - 1):gsub("\n", ""))
    local kind, last = read_token(source, at)
    local value = source:sub(at, last)
    note = note and line <= note_line + 1 and note or nil
    if kind ~= "comment" then
      tokens[#tokens + 1] = { kind = kind, value = value, line = line, note = note }
    elseif note or value:find("^%-+%s*TRANSLATORS:") then
      local words = value:match("^%-+%s*(.-)%s*$"):gsub("^TRANSLATORS:%s*", "")
      note, note_line = note and note .. " " .. words or words, line
    end
    from, at = at, source:find("%S", last + 1)
  end
  return tokens
end

local NO_TOKEN = { value = "" }

---Reads an argument that is only string literals, joined by `..`.
---@param tokens Token[]
---@param i integer
---@return string? text
---@return integer after
local function read_literal(tokens, i)
  local parts = {}
  while (tokens[i] or NO_TOKEN).kind == "string" do
    local chunk = load("return " .. tokens[i].value, "=(text)", "t", {})
    parts[#parts + 1] = chunk and chunk() or ""
    if (tokens[i + 1] or NO_TOKEN).value ~= ".." then
      return table.concat(parts), i + 1
    end
    i = i + 2
  end
  return nil, i
end

---@param tokens Token[]
---@param i integer of the name `tr`
---@return table<string, string>? arguments nil unless all that are needed are literals
---@return boolean? is_joined whether a literal is joined to something that is none
local function read_call(tokens, i)
  local is_member = (tokens[i + 1] or NO_TOKEN).value == "."
  local signature = SIGNATURES[is_member and (tokens[i + 2] or NO_TOKEN).value or "tr"]
  i = i + (is_member and 3 or 1)
  if not signature or (tokens[i] or NO_TOKEN).value ~= "(" then
    local bare = signature and #signature == 1 and tokens[i]
    return bare and bare.kind == "string" and { text = read_literal({ bare }, 1) } or nil
  end
  local arguments = {}
  for _, role in ipairs(signature) do
    local first = tokens[i + 1] or NO_TOKEN
    arguments[role], i = read_literal(tokens, i + 1)
    if not arguments[role] then
      return nil, first.kind == "string"
    end
  end
  arguments.text = arguments.text or arguments.name:gsub("_", " ")
  return arguments
end

---@param source string
---@param file string
---@param found SourceText[] is added to
---@param warnings string[] is added to
function scanner.scan(source, file, found, warnings)
  local tokens = source:find("%f[%w_]tr%f[^%w_]") and tokenize(source) or {}
  for i, token in ipairs(tokens) do
    local before = (tokens[i - 1] or NO_TOKEN).value
    if token.value == "tr" and before ~= "." and before ~= ":" then
      local call, is_joined = read_call(tokens, i)
      if call and call.text ~= "" then
        found[#found + 1] = {
          text = call.text,
          plural = call.plural,
          context = call.context,
          file = file,
          line = token.line,
          note = token.note,
        }
      elseif is_joined then
        local text = "%s:%d: warning: this text is joined to a value, so it cannot be translated; "
          .. "use a {placeholder}"
        warnings[#warnings + 1] = text:format(file, token.line)
      end
    end
  end
end

return scanner
