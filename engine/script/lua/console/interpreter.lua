-- Runs a typed line: a command, such as `give "iron pick" 2`, or else Lua.

local commands = require "console.commands"
local errors = require "sandbox.errors"
local format_value = require "console.format_value"
local loader = require "packs.loader"
local log = require "console.log"
local native = require "native"
local sandbox = require "sandbox.environment"

local interpreter = {}

local CONSTANTS = { ["true"] = true, ["false"] = false }
local ORIGIN = { file = "console", line = 1, pack = "console" }

---@param name string
---@return any
local function require_any(name)
  local pack = tostring(name):match("^([^:]*):") or loader.game
  return sandbox.share((loader.requires[pack] or loader.requires[loader.game])(name))
end

---The console's environment: what a pack sees, except that assigning new globals is allowed.
interpreter.globals = setmetatable(
  {},
  { __index = sandbox.environment({ require = require_any }), __metatable = false }
)

---@param line string
---@return any[]
local function parse(line)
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
  return words
end

---Formats a result, expanding an entity or a component into its fields.
---@param value any
---@return string
local function format_result(value)
  if type(value) ~= "userdata" or tostring(value):find("^destroyed#") then
    return format_value(value)
  end
  local parts = {}
  for name, member in native.deterministic.pairs(value) do
    local nested = type(member) == "userdata" and tostring(member):find("%.")
    parts[#parts + 1] = nested and name or name .. " = " .. format_value(member)
  end
  return ("%s { %s }"):format(value, table.concat(parts, ", "))
end

---@param ... any
local function print_results(...)
  local results = table.pack(...)
  for i = 1, results.n do
    results[i] = format_result(results[i])
  end
  if results.n > 0 then
    log.print(table.concat(results, "\t"))
  end
end

---@param line string
local function run_lua(line)
  local chunk, syntax_error = load("return " .. line, "=console", "t", interpreter.globals)
  if not chunk then
    chunk, syntax_error = load(line, "=console", "t", interpreter.globals)
  end
  local word, rest = line:match("^%s*([%a_][%w_]*)(.*)$")
  local looks_like_command = word
    and (rest:find("^%s*$") or not chunk and rest:find("^%s+[%w\"'-]"))
  if looks_like_command and interpreter.globals[word] == nil and load("local " .. word) then
    error(('unknown command "%s"%s'):format(word, errors.suggest(word, commands.all())), 0)
  end
  print_results((chunk or error(syntax_error, 0))())
end

---@param line string
---@return false? acted false if the line certainly did not change the world
function interpreter.run(line)
  local command
  local ran, problem = native.protect(ORIGIN, function()
    local first = not line:find("^%s*%S+%s+=") and line:match("%S+")
    local defined = first and native.resolve("command", first)
    command = first and commands.all()[defined or first]
    if command then
      local words = parse(line)
      for i, word in ipairs(words) do
        if defined and type(word) == "string" then
          words[i] = native.command_argument(defined, i - 1, word) or word
        end
      end
      command.run(table.unpack(words, 2))
    elseif line:find("%S") then
      run_lua(line)
    else
      error("the command is empty", 0)
    end
  end)
  problem = not ran and problem or native.take_failure()
  if problem then
    problem = problem:gsub("^console:1: ", "")
    log.add(problem, "error")
    native.report(problem)
  end
  if command and command.read_only then
    return false
  end
end

return interpreter
