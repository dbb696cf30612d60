-- The console's drop-down panel: the scrollback and the input line.

local completion = require "console.completion"
local gui = require "gui.core"
local line_edit = require "gui.line_edit"
local log = require "console.log"
local paint = require "paint"
local text = require "gui.text"

local console_panel = {}

local colors = gui.colors
local MARGIN, INPUT_HEIGHT, PAGE, HISTORY_LIMIT = 10, 28, 8, 200
local TONES = { typed = colors.faint, output = colors.text, error = colors.bad }
local HINT = "A command, or Lua. Try help. Tab completes, Up recalls, Escape closes."

console_panel.state =
  { open = false, input = line_edit.new(""), history = {}, back = 0, draft = "", scrolled = 0 }

---@param step integer
local function recall(step)
  local state = console_panel.state
  state.draft = state.back == 0 and state.input.text or state.draft
  state.back = math.max(0, math.min(state.back + step, #state.history))
  state.input = line_edit.new(state.history[#state.history + 1 - state.back] or state.draft)
end

local function complete()
  local input = console_panel.state.input
  local stem, choices = completion.of(input.text:sub(1, input.caret))
  local common = choices[1] or stem
  while #choices > 1 and choices[#choices]:sub(1, #common) ~= common do
    common = text.first(common, text.length(common) - 1)
  end
  -- Full names that match by their short names may share less than was typed.
  common = #choices > 1 and not common:find(stem, 1, true) and stem or common
  input.anchor = input.caret - #stem
  line_edit.replace(input, common)
  if #choices > 1 and common == stem then
    log.add(table.concat(choices, "  "), "typed")
  end
end

---@return string? typed
local function submit()
  local state = console_panel.state
  local typed, history = state.input.text, state.history
  state.input, state.back, state.scrolled = line_edit.new(""), 0, 0
  if not typed:find("%S") then
    return nil
  elseif typed ~= history[#history] then
    history[#history + 1] = typed
  end
  if #history > HISTORY_LIMIT then
    table.remove(history, 1)
  end
  log.add("> " .. typed, "typed")
  return typed
end

---@param bottom number
local function draw_log(bottom)
  local state, width = console_panel.state, gui.frame.width - 2 * MARGIN
  local y, count = bottom + state.scrolled * text.HEIGHT, 0
  for i = #log.lines, 1, -1 do
    local rows = text.wrap(log.lines[i].text, width)
    for row = #rows, 1, -1 do
      y, count = y - text.HEIGHT, count + 1
      if y + text.HEIGHT <= bottom then
        gui.label(MARGIN, y, rows[row], TONES[log.lines[i].tone])
      end
    end
    if y < 0 then
      return
    end
  end
  state.scrolled = math.max(0, math.min(state.scrolled, count - bottom // text.HEIGHT))
end

---@return string? typed a line to run
---@return number bottom
function console_panel.frame()
  local state, frame, typed = console_panel.state, gui.frame, nil
  line_edit.handle_input(state.input)
  if gui.key("return") or gui.key("keypad enter") then
    typed = submit()
  elseif gui.key("tab") then
    complete()
  elseif gui.key("up") then
    recall(1)
  elseif gui.key("down") then
    recall(-1)
  elseif gui.key("escape") then
    state.open = false
  end
  local paged = (gui.key("pageup") and PAGE or 0) - (gui.key("pagedown") and PAGE or 0)
  state.scrolled = math.max(0, state.scrolled + paged + 3 * gui.wheel)

  local top = frame.height * 2 // 5
  paint.rect(0, 0, frame.width, top, colors.glass)
  paint.rect(0, top, frame.width, INPUT_HEIGHT, colors.panel)
  paint.rect(0, top + INPUT_HEIGHT, frame.width, 1, colors.accent)
  draw_log(top - 4)
  local left = gui.label(MARGIN, top + 6, "> ", colors.accent)
  if state.input.text == "" then
    gui.label(left + 4, top + 6, HINT, colors.dim)
  end
  line_edit.draw(state.input, left, top + 6, frame.width - left - MARGIN)
  return typed, top + INPUT_HEIGHT + 1
end

return console_panel
