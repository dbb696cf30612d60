-- Adds a likely fix to Lua's error messages. It never calls a pack's code.

local native = require "native"

local error_hints = {}

local WITHHELD = {
  io = true,
  os = true,
  debug = true,
  package = true,
  lfs = true,
  collectgarbage = true,
  dofile = true,
  loadfile = true,
}

---Functions from older versions of Lua, and their replacements.
local SUPERSEDED = {
  unpack = "table.unpack",
  loadstring = "load",
  getn = "#list",
  pow = "x ^ y",
  atan2 = "math.atan(y, x)",
  log10 = "math.log(x, 10)",
}

local PATCH_FORM = '; write patch.KIND "name" { ... }, as in patch.assemblage "enemy" { ... }'

---Syntax from other languages, keyed by the token at which Lua's parser stops.
local FOREIGN_SYNTAX = {
  { near = "!", line = "!=", fix = "write ~= for !=" },
  { near = "!", line = "!", fix = "write not for !" },
  { near = "&", line = "&&", fix = "write and for &&" },
  { near = "|", line = "||", fix = "write or for ||" },
  { near = "[-+*/=]", line = "[-+*/]=", fix = "Lua has no += and the like; write x = x + 1" },
  { near = "//", line = "//", fix = "a comment starts with --" },
}

---@param name string
---@param known table<string, any>
---@return string
function error_hints.suggest(name, known)
  local names = {}
  for key in pairs(known) do
    names[#names + 1] = key
  end
  table.sort(names)
  return native.suggest(name, names)
end

---Whether `name` is a standard Lua global that the sandbox removes.
---@param name string
---@return boolean
function error_hints.is_withheld(name)
  return WITHHELD[name] == true
end

---@param values table<any, any> any tables among them are searched
---@return table<string, boolean>
local function functions_in(values)
  local names = {}
  for _, value in pairs(values) do
    for name, member in next, type(value) == "table" and (native.thawed(value) or value) or {} do
      if type(name) == "string" and type(member) == "function" then
        names[name] = true
      end
    end
  end
  return names
end

---Lua's message doesn't name the table that lacked the function, so this searches the tables in
---scope first, then the shared globals.
---@param name string
---@param globals table<string, any>
---@param locals any[]
---@return string
local function for_missing_function(name, globals, locals)
  local near, shared = functions_in(locals), functions_in(globals)
  if near[name] or shared[name] then
    return ""
  end
  return error_hints.suggest(name, near):match("; did you mean.*")
    or error_hints.suggest(name, shared)
end

---@param name string
---@param called boolean
---@param globals table<string, any>
---@return string
local function for_missing_global(name, called, globals)
  if WITHHELD[name] then
    return ("; packs have no %s"):format(name)
  elseif name == "scenario" then
    return "; scenarios go in the pack's tests folder"
  end
  local hint, loading = error_hints.suggest(name, globals), not native.definitions("kind")
  return hint == ""
      and called
      and loading
      and "; if it is a kind, declare it in scripts/kinds.lua, or depend on the pack that does"
    or hint
end

---@param kind? string
---@return table<string, any>? definitions nil for what is no kind, and while packs load
local function definitions_of(kind)
  return kind and native.kinds()[kind] ~= nil and native.definitions(kind) or nil
end

---@param message string
---@param globals table<string, any> the names that packs can use
---@param locals any[] the values that the function in error can see
---@return string ending for the message; it may be empty
function error_hints.for_error(message, globals, locals)
  local verb, role, name = message:match("attempt to (.-) a nil value %((%l+) '([%w_]+)'%)$")
  local kind, unknown = message:match('there is no ([%w_]+) "([^"]*)"$')
  local known = definitions_of(kind)
  local member = message:match("index a function value %(field '([%w_]+)'%)$")
  if verb == "call" and SUPERSEDED[name] then
    return ("; in Lua 5.4, write %s"):format(SUPERSEDED[name])
  elseif role == "global" then
    return for_missing_global(name, verb == "call", globals)
  elseif role == "field" and verb == "call" then
    return for_missing_function(name, globals, locals)
  elseif role == "field" and verb == "index" and (definitions_of("component") or {})[name] then
    return ('; does the entity lack the component "%s"?'):format(name)
  elseif message:find("C stack overflow$") then
    return "; does a callback set itself off, as a handler does by emitting its own event?"
  elseif message:find("on bad self %(%l+ expected, got table%)$") then
    return "; call it with a dot, not a colon"
  elseif message:find("call a table value %(global 'patch'%)$") or native.kinds()[member] then
    return PATCH_FORM
  end
  return known and error_hints.suggest(unknown, known) or ""
end

---Lua gives only the first byte of a character that is not ASCII.
---@param cause string
---@param line string
---@return string?
local function name_character(cause, line)
  local before, byte = cause:match("^(.* near )'<\\(%d+)>'$")
  if not before or tonumber(byte) < 128 then
    return nil
  end
  local code = line:gsub('"[^"]*"', ""):gsub("'[^']*'", "")
  local character = code:match(string.char(byte) .. "[\128-\191]*")
  local text =
    "%s'%s' (U+%04X); outside strings and comments, write plain letters, quotes and spaces"
  return character and text:format(before, character, utf8.codepoint(character))
end

---@param cause string Lua's message, without the file and line
---@param line string the source line with the error
---@return string
function error_hints.for_syntax(cause, line)
  cause = cause:gsub("^syntax error near", "unexpected symbol near")
  for _, syntax in ipairs(FOREIGN_SYNTAX) do
    if cause:find("near '" .. syntax.near .. "'$") and line:find(syntax.line) then
      return cause .. "; " .. syntax.fix
    end
  end
  return name_character(cause, line) or cause
end

return error_hints
