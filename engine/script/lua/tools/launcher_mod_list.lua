-- The launcher's list of mods: a row for each, with its switch, its problems and their fixes.

local gui = require "gui.core"
local launcher_choice = require "tools.launcher_choice"
local launcher_packs = require "tools.launcher_packs"
local launcher_preview = require "tools.launcher_preview"
local text = require "gui.text"
local tr = require "language.tr"
local widgets = require "gui.widgets"

local launcher_mod_list = {}

local colors = gui.colors
local PADDING, INDENT, BUTTON_HEIGHT, MESSAGE_LINES, FIX_COLUMNS = 7, 38, 22, 6, 30
local HOVERED_ROW = 0x282439ff

---The mod that the keys act on, counting from 1; or 0 while they act on the games.
launcher_mod_list.focus = 0

local scroll = {}

---How many more frames must keep the focused row in view. The list's height lags by a frame.
local following = 0

---What the player asked for in this frame.
---@type Fix?
local request

---Gives a mod the keyboard focus, and scrolls to it.
---@param index integer
function launcher_mod_list.set_focus(index)
  launcher_mod_list.focus, following = index, 2
end

---Wraps a message, and cuts it short if it has many lines.
---@param message string
---@param width number
---@return string[]
function launcher_mod_list.message_lines(message, width)
  local lines = text.wrap(message, width)
  if #lines > MESSAGE_LINES then
    lines[MESSAGE_LINES] = tr.plural(
      "... and {count} more line",
      "... and {count} more lines",
      #lines - MESSAGE_LINES + 1
    )
  end
  return table.move(lines, 1, MESSAGE_LINES, 1, {})
end

---@class RowProblem
---@field lines string[]
---@field fix? Fix
---@field button_width number
---@field height number

---An obstacle replaces the errors of the mod's check, which say the same to its author.
---@param mod LauncherEntry
---@param obstacles Obstacle[]
---@param width number
---@return RowProblem[]
---@return number height
local function lay_out_problems(mod, obstacles, width)
  local problems, total = {}, 0

  -- A mod is checked alone, and may lack only what another mod that is on gives it.
  local preview = launcher_preview.current
  local works = launcher_choice.is_on(mod) and preview.dump and not preview.failed
  if mod.problems and not works and not obstacles[1] then
    obstacles = { { text = mod.problems } }
  end
  for i, each in ipairs(obstacles) do
    local fix = each.fix
    local button_width = math.min(fix and text.length(fix.label) + 2 or 0, FIX_COLUMNS) * text.WIDTH
    local lines = launcher_mod_list.message_lines(each.text, width - button_width - text.WIDTH)
    local height = #lines * text.HEIGHT + (fix and 10 or 8)
    problems[i] = { lines = lines, fix = fix, button_width = button_width, height = height }
    total = total + height
  end
  return problems, total
end

---@param problem RowProblem
---@param x number
---@param y number
---@param w number
local function draw_problem(problem, x, y, w)
  for i, line in ipairs(problem.lines) do
    gui.label(x, y + 8 + (i - 1) * text.HEIGHT, line, colors.bad)
  end
  local fix, width, style = problem.fix, problem.button_width, { primary = true }
  if fix and widgets.button(x + w - width, y + 5, width, BUTTON_HEIGHT, fix.label, style) then
    request = fix
  end
end

---@param mod LauncherEntry
---@return string
local function list_needs(mod)
  local names, seen = {}, {}
  for _, name in ipairs(mod.depends) do
    local needed = launcher_packs.named[name]
    if not seen[name] and not (needed and (needed.title or needed.source == "bundled")) then
      names[#names + 1], seen[name] = name, true
    end
  end
  return names[1] and tr("needs {packs}", { packs = table.concat(names, ", ") }) or ""
end

---Draws the first line of a row: the name, the version, what it needs, and Remove or "example".
---@param mod LauncherEntry
---@param color integer of the name
---@param x number
---@param y number
---@param w number
local function draw_heading(mod, color, x, y, w)
  local after = gui.label(x, y, mod.name, color, w / 2)
  after = gui.label(after + text.WIDTH, y, mod.version:gsub("^0$", ""), colors.faint, 120)
  local right = x + w - 64
  gui.label_right(right - 12, y, text.fit(list_needs(mod), right - after - 28), colors.dim)
  if mod.source == "example" then
    gui.label(right + 4, y, tr("example"), colors.cool)
  elseif widgets.button(right, y - 3, 64, BUTTON_HEIGHT - 2, tr("Remove")) then
    request = { label = tr("Remove"), action = "remove", mod = mod }
  end
end

---@param mod LauncherEntry
---@param obstacles Obstacle[]
---@param focused boolean
---@param x number
---@param y number
---@param w number
---@return number bottom
local function draw_row(mod, obstacles, focused, x, y, w)
  local on, left, inner = launcher_choice.is_on(mod), x + INDENT, w - INDENT - 10
  local problems, problems_height = lay_out_problems(mod, obstacles, inner)
  local h = 2 * PADDING + text.HEIGHT * (mod.doc and 2 or 1) + problems_height
  gui.box(x, y, w, h, focused and colors.accent or colors.panel)
  gui.box(x + 1, y + 1, w - 2, h - 2, gui.hovered(x, y, w, h) and HOVERED_ROW or colors.panel)
  widgets.checkbox(x + 10, y + PADDING, on)
  draw_heading(mod, problems[1] and colors.bad or colors.text, left, y + PADDING, inner)
  if mod.doc then
    gui.label(left, y + PADDING + text.HEIGHT + 1, tr(mod.doc), colors.faint, inner)
  end
  local top = y + h - PADDING - problems_height
  for _, problem in ipairs(problems) do
    draw_problem(problem, left, top, inner)
    top = top + problem.height
  end
  local toggled = gui.clicked(x, y, w, h) or focused and gui.key("space")
  if toggled and not request and not mod.hidden_by then
    request = { label = "", action = on and "off" or "on", mod = mod }
  end
  return y + h
end

---@param mods LauncherEntry[]
---@param obstacles Obstacles
---@param x number
---@param y number
---@param w number
---@param h number
---@return Fix? request what the player asked to do to a mod
function launcher_mod_list.draw(mods, obstacles, x, y, w, h)
  request = nil
  widgets.scroll(scroll, x, y, w, h, function(start, width)
    local top = start
    for i, mod in ipairs(mods) do
      local focused = i == launcher_mod_list.focus
      local bottom = draw_row(mod, obstacles.of[mod] or {}, focused, x, top, width)
      if focused and following > 0 then
        scroll.offset = math.min(math.max(scroll.offset, bottom - start - h), top - start)
      end
      top = bottom + 4
    end
    return top - 4
  end)
  following = math.max(following - 1, 0)
  return request
end

return launcher_mod_list
