-- How the editor is set just now. None of this is in the file, or in the history.

local document = require "document"
local kit = require "gui.core"

---@class Brush: Contents
---@field entry? Entry

local workspace = {
  ---@type "select"|"brush"|"rectangle"|"fill"|"erase"|"pick"
  tool = "select",

  ---What the brush lays: what a cell is to hold, or else an entity.
  ---@type Brush
  brush = {},

  layer = document.FRONT,

  ---The layers that are switched off, by number; and "entities".
  hidden = {},

  snap = true,
  grid = true,
  shows_problems = false,

  ---The numbers of the selected entities, and the selected cells.
  ---@type integer[], Bounds?
  selected = {},
  region = nil,

  ---What the inspector shows when nothing is selected.
  ---@type "world"|"brush"|"layer"
  subject = "world",

  ---Set while an entity field waits for a click in the view.
  ---@type fun(number?: integer)?
  picking = nil,

  ---A new assemblage being put together.
  ---@type Draft?
  draft = nil,

  status = { text = "", time = 0 },
}

---@param text string
function workspace.say(text)
  workspace.status = { text = text, time = kit.frame.time }
end

function workspace.deselect()
  workspace.selected, workspace.region, workspace.picking = {}, nil, nil
end

---@param brush Brush
function workspace.take_up(brush)
  local keeps_tool = workspace.tool == "rectangle" or not brush.entry and workspace.tool == "fill"
  workspace.brush, workspace.subject = brush, "brush"
  workspace.tool = keeps_tool and workspace.tool or "brush"
  workspace.deselect()
end

---Call before the brush is used: a liquid by itself goes in the front layer, whichever was chosen.
function workspace.ready_layer()
  local brush = workspace.brush
  workspace.layer = brush.liquid and not brush.tile and document.FRONT or workspace.layer
  workspace.hidden[brush.entry and "entities" or workspace.layer] = nil
end

---The styles of the extra layers, as `hidden` last knew them.
---@type table[]?
local known_layers

---A layer stays hidden, or shown, as others come and go; and follows a change of its `visible`.
local function follow_layers()
  local before, layers, was_hidden = known_layers or {}, document.settings.layers or {}, {}
  for i, style in ipairs(before) do
    was_hidden[style] = workspace.hidden[document.BACK + i] == true
    workspace.hidden[document.BACK + i] = nil
  end
  for i, style in ipairs(layers) do
    local hidden = was_hidden[style]
    if hidden == nil then
      local restyled = #before == #layers and before[i].visible == style.visible
      hidden = restyled and was_hidden[before[i]] or not restyled and style.visible == false
    end
    workspace.hidden[document.BACK + i] = hidden or nil
  end
  known_layers = document.settings.layers
end

---For another world.
function workspace.reset_layers()
  workspace.layer, workspace.hidden, known_layers = document.FRONT, {}, nil
  follow_layers()
end

---After the document has changed under it.
function workspace.settle()
  if known_layers ~= document.settings.layers then
    follow_layers()
  end
  local alive = {}
  for _, number in ipairs(workspace.selected) do
    alive[#alive + 1] = document.entities[number] and number or nil
  end
  workspace.selected = alive
  workspace.layer = math.min(workspace.layer, document.layer_count())
end

return workspace
