-- Reruns the packs' files in the middle of a scenario and swaps in the new functions. State kept in
-- file locals is lost, just as when a game is loaded or reloaded.

local declare = require "packs.declare"
local defs = require "packs.defs"
local libraries = require "packs.libraries"
local loader = require "packs.loader"
local source = require "packs.source"

local rerun_scripts = {}

---Replaces the functions that the engine holds in Lua's registry. Entries with userdata keys cache
---chains of `wrap`, which the engine rebuilds, so those are cleared.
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
  defs.forget()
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
