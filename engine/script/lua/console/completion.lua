-- Tab completion for the console. It never evaluates the line.

local commands = require "console.commands"
local errors = require "sandbox.errors"
local interpreter = require "console.interpreter"
local native = require "native"

local completion = {}

---The kind of definition that each function's first argument names.
local TAKES = {
  ["world.spawn"] = "assemblage",
  ["world.find"] = "assemblage",
  ["world.count"] = "assemblage",
  ["world.query"] = "component",
  ["world.emit"] = "event",
  ["world.load"] = "world",
  ["setting.get"] = "setting",
  ["sound.play"] = "sound",
  ["particles.emit"] = "particles",
  ["ui.open"] = "screen",
}

---Returns a value's members as a plain table, without calling any pack's metamethod.
---@param value any
---@return table
local function members_of(value)
  local members = {}
  if value == errors.globals.defs then
    for kind in pairs(native.kinds()) do
      members[kind] = native.definitions(kind)
    end
  elseif type(value) == "table" then
    return native.thawed(value) or value
  elseif type(value) == "userdata" then
    pcall(function()
      for name, member in pairs(value) do
        members[name] = member
      end
    end)
  end
  return members
end

---@param before string
---@return string stem
---@return table[] sources whose keys are the choices
local function lua_choices(before)
  local call, quoted = before:match("([%w_.]+)%s*%(?%s*[\"']([^\"']*)$")
  if TAKES[call] then
    return quoted, { native.definitions(TAKES[call]) }
  end
  local path, stem = before:reverse():match("^[%w_.]*"):reverse():match("^(.-)([%w_]*)$")
  local sources = { interpreter.globals, errors.globals }
  for name in path:gmatch("[^.]+") do
    sources = { members_of(rawget(sources[1], name) or sources[2] and sources[2][name]) }
  end
  sources[#sources + 1] = stem == before and commands.all() or nil
  return stem, sources
end

---@param before string the line up to the caret
---@return string stem the prefix being completed
---@return string[] choices
function completion.of(before)
  local name, arguments = before:match("^%s*(%S+)%s+(.*)$")
  local command = commands.all()[name or ""]
  local stem, sources
  if command then
    local kind = (command.takes or {})[select(2, arguments:gsub("%S+%s+", "")) + 1]
    stem, sources = arguments:match("%S*$"), { kind and native.definitions(kind) or nil }
  else
    stem, sources = lua_choices(before)
  end
  local choices, seen = {}, {}
  for _, source in ipairs(sources) do
    for key in next, source do
      local short = type(key) == "string" and key:match("^[^:]*:(.*)") or key
      local choice = type(key) == "string"
        and (key:sub(1, #stem) == stem and key or short:sub(1, #stem) == stem and short)
      if choice and not seen[choice] then
        choices[#choices + 1], seen[choice] = choice, true
      end
    end
  end
  table.sort(choices)
  return stem, choices
end

return completion
