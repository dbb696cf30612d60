-- The importer expects a Lua state of its own, so this forgets its modules. Then it notes each step
-- from one line to another, for import_after.lua to hand over.

local state = package.loaded.fuzzing
if not state then
  local search, chunks = package.searchers[1], {}
  package.searchers[1] = function(name)
    chunks[name] = chunks[name] or search(name)
    return chunks[name]
  end
  state = {}
  package.loaded.fuzzing = state
end

for name in pairs(package.loaded) do
  if name:find("^import%.") then
    package.loaded[name] = nil
  end
end
require "import.run"

local steps, last = {}, 0
state.steps = steps
debug.sethook(function(_, line)
  steps[last * 331 + line], last = true, line
end, "l")
