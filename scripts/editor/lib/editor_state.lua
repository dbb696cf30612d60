-- The editor's UI state: tool, brush, layer and selection. None of it is saved or undoable.

local document = require "document"
local gui = require "gui.core"

---@class Brush: Contents
---@field entry? Entry

local editor_state = {
  ---@type "select"|"brush"|"rectangle"|"fill"|"erase"|"pick"
  tool = "select",

  ---What the brush paints: a cell's contents, or an entity.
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
function editor_state.set_status(text)
  editor_state.status = { text = text, time = gui.frame.time }
end

function editor_state.deselect()
  editor_state.selected, editor_state.region, editor_state.picking = {}, nil, nil
end

---@param brush Brush
function editor_state.set_brush(brush)
  local keeps_tool = editor_state.tool == "rectangle"
    or not brush.entry and editor_state.tool == "fill"
  editor_state.brush, editor_state.subject = brush, "brush"
  editor_state.tool = keeps_tool and editor_state.tool or "brush"
  editor_state.deselect()
end

---Respells the names in the brush and in the draft.
---@param respell Respell
function editor_state.respell(respell)
  local brush, draft = editor_state.brush, editor_state.draft
  editor_state.brush = respell("legend_entry", { tile = brush.tile, liquid = brush.liquid })
  editor_state.brush.entry = brush.entry and respell("entity", brush.entry)
  if draft then
    draft.entry = respell("entity", draft.entry)
  end
end

---Call before the brush is used: a liquid by itself goes in the front layer, whichever was chosen.
function editor_state.prepare_layer()
  local brush = editor_state.brush
  editor_state.layer = brush.liquid and not brush.tile and document.FRONT or editor_state.layer
  editor_state.hidden[brush.entry and "entities" or editor_state.layer] = nil
end

---The styles of the extra layers, as `hidden` last knew them.
---@type table[]?
local known_layers

---A layer stays hidden, or shown, as others come and go; and follows a change of its `visible`.
local function follow_layers()
  local before, layers, was_hidden = known_layers or {}, document.settings.layers or {}, {}
  for i, style in ipairs(before) do
    was_hidden[style] = editor_state.hidden[document.BACK + i] == true
    editor_state.hidden[document.BACK + i] = nil
  end
  for i, style in ipairs(layers) do
    local hidden = was_hidden[style]
    if hidden == nil then
      local restyled = #before == #layers and before[i].visible == style.visible
      hidden = restyled and was_hidden[before[i]] or not restyled and style.visible == false
    end
    editor_state.hidden[document.BACK + i] = hidden or nil
  end
  known_layers = document.settings.layers
end

---Call when another world is opened.
function editor_state.reset_layers()
  editor_state.layer, editor_state.hidden, known_layers = document.FRONT, {}, nil
  follow_layers()
end

---Call after the document changes, to drop selected entities and layers that no longer exist.
function editor_state.sync_with_document()
  if known_layers ~= document.settings.layers then
    follow_layers()
  end
  local alive = {}
  for _, number in ipairs(editor_state.selected) do
    alive[#alive + 1] = document.entities[number] and number or nil
  end
  editor_state.selected = alive
  editor_state.layer = math.min(editor_state.layer, document.layer_count())
end

return editor_state
