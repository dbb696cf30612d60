-- The editor's entry point. The bundled `editor` pack is the only pack whose libraries run
-- unsandboxed, with file access, and they are read only from the engine's data folder.

local files = require "files"
local gui = require "gui.core"
local native = require "native"

local editor = {}

function editor.start()
  local folder = native.drive("run").data .. "/scripts/editor/lib/"
  table.insert(package.searchers, 1, function(name)
    local text = files.read({ path = folder .. name .. ".lua", shown = name })
    return text and assert(load(text, "=editor/" .. name, "t"))
  end)
  require("main_window").start()
end

---@param frame EditorFrame
---@return table
function editor.frame(frame)
  local answer = require("main_window").frame(frame)
  answer.text = gui.typing
  return answer
end

return editor
