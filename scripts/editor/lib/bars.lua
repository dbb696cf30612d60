-- The toolbar above the view, and the status bar below it.

local actions = require "actions"
local camera = require "camera"
local document = require "document"
local editor_state = require "editor_state"
local gui = require "gui.core"
local icons = require "icons"
local paint = require "paint"
local popup = require "gui.popup"
local problems = require "problems"
local selection = require "selection"
local text = require "gui.text"
local viewport = require "viewport"
local widgets = require "gui.widgets"

local bars = { TOP = 40, BOTTOM = 24 }

local colors = gui.colors
local SIDE, MARGIN, GAP, STATUS_SECONDS = 28, 6, 3, 8

---@param x number
---@param name string
---@param label string
---@param style? ButtonStyle
---@return number right
local function text_button(x, name, label, style)
  local w = text.length(label) * text.WIDTH + 20
  popup.tip(x, MARGIN, w, SIDE, actions.tip(name))
  if widgets.button(x, MARGIN, w, SIDE, label, style) then
    actions.run(name)
  end
  return x + w + GAP
end

---@param x number
---@param name string
---@param style ButtonStyle
---@return number right
local function icon_button(x, name, style)
  if icons.button(name, x, MARGIN, SIDE, actions.tip(name), style) then
    actions.run(name)
  end
  return x + SIDE + GAP
end

function bars.toolbar()
  local width, can_undo, can_redo = gui.frame.width, document.history()
  paint.rect(0, 0, width, bars.TOP, colors.panel)
  paint.rect(0, bars.TOP - 1, width, 1, colors.edge)
  local x = text_button(8, "new", "New")
  x = text_button(x, "open", "Open")
  x = text_button(x, "save", "Save", { on = document.has_changed() })
  x = text_button(x, "save_as", "Save as")
  x = icon_button(x + 14, "undo", { disabled = not can_undo })
  x = icon_button(x, "redo", { disabled = not can_redo }) + 14
  for _, tool in ipairs(actions.TOOLS) do
    x = icon_button(x, tool[1], { on = editor_state.tool == tool[1] })
  end
  x = icon_button(x + 14, "snap", { on = editor_state.snap })
  x = icon_button(x, "grid", { on = editor_state.grid })
  if widgets.button(x + 14, MARGIN, 64, SIDE, "World") then
    editor_state.deselect()
    editor_state.subject = "world"
  end
  popup.tip(x + 14, MARGIN, 64, SIDE, "The world's settings")
  text_button(width - 84, "play", "   Play", { primary = true })
  icons.draw("play", width - 75, MARGIN + 7, colors.back)
end

---@return string
local function status_text()
  local status = editor_state.status
  if editor_state.picking then
    return "Click the entity that this field is to hold, or empty space for none."
  elseif status.text ~= "" and gui.frame.time < status.time + STATUS_SECONDS then
    return status.text
  elseif
    not next(editor_state.brush)
    and not next(document.entities)
    and not document.contents[1]
  then
    return "Choose something on the left, and click to place it. F9 plays."
  end
  local more = selection.can_flip() and "X turns it round." or "Right-drag pans; the wheel zooms."
  return actions.all[editor_state.tool].doc .. ". " .. more
end

function bars.status()
  local width, y, count = gui.frame.width, gui.frame.height - bars.BOTTOM, #problems.list
  paint.rect(0, y, width, bars.BOTTOM, colors.panel)
  paint.rect(0, y, width, 1, colors.edge)
  local label = count == 0 and "No problems" or count == 1 and "1 problem" or count .. " problems"
  local w = text.length(label) * text.WIDTH + 36
  if gui.hovered(width - w, y, w, bars.BOTTOM) or editor_state.shows_problems then
    paint.rect(width - w, y + 1, w, bars.BOTTOM, colors.raised)
  end
  icons.draw("warning", width - w + 8, y + 5, count > 0 and colors.accent or colors.dim)
  gui.label(width - w + 28, y + 4, label, count > 0 and colors.accent or colors.faint)
  editor_state.shows_problems = editor_state.shows_problems
    ~= gui.clicked(width - w, y, w, bars.BOTTOM)
  local right =
    gui.label_right(width - w - 12, y + 4, ("%.0f%%"):format(camera.tile / 16 * 100), colors.faint)
  local at = viewport.pointer
  gui.label(
    10,
    y + 4,
    at and ("%d, %d"):format(math.floor(at.x), math.floor(at.y)) or "",
    colors.text
  )
  gui.label(130, y + 4, status_text(), colors.faint, right - 146)
end

return bars
