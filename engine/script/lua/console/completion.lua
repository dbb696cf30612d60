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

---The names of a kind's definitions. A file may be named with or without its pack. Any other
---definition has its full name if it needs that, or if the stem has a colon.
---@param kind string
---@param stem string
---@return table<string, any>
local function names_of(kind, stem)
  local names, are_files, pack = {}, native.kinds()[kind] == false, stem:match("^([^:]*):")
  for name in pairs(native.definitions(kind) or {}) do
    if are_files and not pack and name:sub(1, #stem) ~= stem then
      names[name:match(":(.*)")] = true
    else
      names[name] = true
    end
    local full_name = pack and not are_files and pack .. ":" .. name
    if full_name and select(2, pcall(native.successor, kind, full_name)) == name then
      names[full_name] = true
    end
  end
  return names
end

---@param text string that ends in a path such as "world.root."
---@return string stem what follows the path's last dot
---@return table[] sources the members of what comes before it
local function follow_path(text)
  local path, stem = text:reverse():match("^[%w_.]*"):reverse():match("^(.-)([%w_]*)$")
  local sources = { interpreter.globals, errors.globals }
  for name in path:gmatch("[^.]+") do
    sources = { members_of(rawget(sources[1], name) or sources[2] and sources[2][name]) }
  end
  return stem, sources
end

---@param before string
---@return string stem
---@return table[] sources whose keys are the choices
local function lua_choices(before)
  local call, quoted = before:match("([%w_.]+)%s*%(?%s*[\"']([^\"']*)$")
  if TAKES[call] then
    return quoted, { names_of(TAKES[call], quoted) }
  end
  local indexed, key = before:match("([%w_.]+)%[%s*[\"']([^\"']*)$")
  if indexed then
    return key, select(2, follow_path(indexed .. "."))
  elseif before:find("^[^%s:()]+:[^%s:()]*$") then
    return before, { names_of("command", before) }
  end
  local stem, members = follow_path(before)
  local words = {}
  for _, source in ipairs(members) do
    for name in next, source do
      words[name] = type(name) == "string" and not name:find(":", 1, true) or nil
    end
  end
  return stem, { words, stem == before and commands.all() or nil }
end

---@param typed? string
---@return ConsoleCommand?
local function find_command(typed)
  local is_clear, canonical = pcall(native.resolve, "command", typed)
  return commands.all()[is_clear and canonical or typed or ""]
end

---A full name is also a choice if its short name starts with the stem.
---@param before string the line up to the caret
---@return string stem the word being completed
---@return string[] choices
function completion.of(before)
  local name, arguments = before:match("^%s*(%S+)%s+(.*)$")
  local command = find_command(name)
  local stem, sources
  if command then
    local kind = (command.takes or {})[select(2, arguments:gsub("%S+%s+", "")) + 1]
    stem = arguments:match("%S*$")
    sources = { kind and names_of(kind, stem) or nil }
  else
    stem, sources = lua_choices(before)
  end
  local choices, seen = {}, {}
  for _, source in ipairs(sources) do
    for key in next, source do
      local short = type(key) == "string" and (key:match("^[^:]*:(.*)") or key)
      if short and not seen[key] and (key:sub(1, #stem) == stem or short:sub(1, #stem) == stem) then
        choices[#choices + 1], seen[key] = key, true
      end
    end
  end
  table.sort(choices)
  return stem, choices
end

return completion
