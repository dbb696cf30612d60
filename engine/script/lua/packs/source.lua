-- Compiles the Lua files that people write, and runs those that are plain data.

local error_hints = require "sandbox.error_hints"
local files = require "files"
local native = require "native"

local source = {}

local BYTE_ORDER_MARK = "\239\187\191"

---For each pack, a hash of its compiled sources and its images. Recordings store these hashes.
---@type table<string, integer?>
source.hashes = {}

---Adds a file's name and bytes to its pack's hash. An unreadable file is reported when it is
---loaded.
---@param file File
---@param pack string
function source.hash_asset(file, pack)
  local hash = native.hash(source.hashes[pack] or 0, file.relative)
  source.hashes[pack] = native.hash_file(hash, file.path)
end

---@param text string
---@param number number
---@return string
local function line_of(text, number)
  for line in text:gmatch("([^\n]*)\n?") do
    number = number - 1
    if number == 0 then
      return line
    end
  end
  return ""
end

---@param file File
---@param environment table
---@param pack? string the pack that the file belongs to
---@param is_data? boolean
---@return function? chunk nil once the problem has been reported
function source.compile(file, environment, pack, is_data)
  local text, problem = files.read(file)
  if not text then
    return native.report(problem --[[@as string]])
  elseif text:sub(1, 1) == "\27" then
    return native.report(file.shown .. ": this is compiled Lua, and Loam loads only source text")
  elseif text:sub(1, 4):find("\0") or text:find("^\255\254") or text:find("^\254\255") then
    return native.report(file.shown .. ": this looks like UTF-16; save the file as UTF-8")
  end
  text = text:sub(1, 3) == BYTE_ORDER_MARK and text:sub(4) or text
  local valid, at = utf8.len(text)
  if not valid then
    local line = select(2, text:sub(1, at):gsub("\n", "")) + 1
    return native.report(
      ("%s:%d: this is not UTF-8; save the file as UTF-8"):format(file.shown, line)
    )
  end
  if pack then
    native.claim("@" .. file.shown, pack)
    native.note_quoted(pack, text, not is_data)
    source.hashes[pack] = native.hash(source.hashes[pack] or 0, (text:gsub("\r\n", "\n")))
  end
  local chunk, syntax_error = load(text, "@" .. file.shown, "t", environment)
  if not chunk then
    local line, cause = tostring(syntax_error):match(":(%d+): (.*)$")
    cause =
      error_hints.for_syntax(cause or tostring(syntax_error), line_of(text, tonumber(line) or 1))
    native.report(("%s:%s: syntax error: %s"):format(file.shown, line or 1, cause))
  end
  return chunk
end

---Runs a chunk under the sandbox's limits, and reports any error.
---@param chunk function
---@param file File
---@param pack? string
---@return boolean ran
---@return any result
function source.run(chunk, file, pack)
  local deferred = native.defer_messages(true)
  local ran, result = native.protect({ file = file.shown, line = 1, pack = pack or "?" }, chunk)
  native.defer_messages(deferred)
  if not ran then
    native.report(result)
  end
  return ran, result
end

---@param _ table
---@param name string
local function refuse_name(_, name)
  error(('"%s" means nothing here: this file is plain data; is it missing quotes?'):format(name), 2)
end

local NO_NAMES = setmetatable({}, { __index = refuse_name, __newindex = refuse_name })

---@param _ string
---@param name string
---@return function
local function method_unless_data(_, name)
  if string.sub(debug.getinfo(2, "S").source, 1, 1) == "@" then
    error("strings have no methods here: this file is plain data", 2)
  end
  return string[name]
end

---Reads a file that returns a table. It runs with no library, not even the methods of strings.
---@param file File
---@param pack? string
---@return table? data nil once the problem has been reported
function source.data(file, pack)
  local chunk = source.compile(file, NO_NAMES, pack, true)
  if not chunk then
    return nil
  end
  local strings = debug.getmetatable("")
  strings.__index = method_unless_data
  local ran, data = source.run(chunk, file, pack)
  strings.__index = string
  if ran and type(data) ~= "table" then
    native.report(file.shown .. ":1: the file must give a table; write return { ... }")
  end
  return ran and type(data) == "table" and data or nil
end

return source
