-- Runs the packs' files again under a scenario, which goes on with the new functions. So whatever
-- they kept in locals is lost, just as it is when a game is loaded or reloaded.

local declare = require "packs.declare"
local libraries = require "packs.libraries"
local loader = require "packs.loader"
local native = require "native"
local sandbox = require "sandbox.environment"
local source = require "packs.source"

local rerun_scripts = {}

---The engine holds each function in Lua's registry by a number, and each chain of wrapped ones,
---which it can make again, by an address.
---@param replacements table<function, function>
local function rebind(replacements)
  local registry = debug.getregistry()
  for key, value in pairs(registry) do
    if type(key) == "userdata" then
      registry[key] = nil
    elseif replacements[value] then
      registry[key] = replacements[value]
    end
  end
  local read = assert(native.thawed(sandbox.globals.defs))
  for kind in pairs(read) do
    read[kind] = nil
  end
end

function rerun_scripts.all()
  local old = assert(declare.functions)
  libraries.forget()
  declare.functions, declare.closed, declare.rerunning = {}, false, true
  for _, script in ipairs(loader.scripts_run) do
    source.run(script.chunk, script.file, script.pack)
  end
  declare.closed, declare.rerunning = true, false
  local new, replacements = assert(declare.functions), {}
  if #new ~= #old then
    declare.functions = old
    error("the packs define other things each time that they are loaded", 0)
  end
  for i, earlier in ipairs(old) do
    replacements[earlier] = new[i]
  end
  rebind(replacements)
end

return rerun_scripts
