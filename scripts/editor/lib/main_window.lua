-- The editor's window: lays out its parts, and runs them each frame.

local actions = require "actions"
local backend = require "backend"
local bars = require "bars"
local camera = require "camera"
local dialogs = require "dialogs"
local document = require "document"
local editor_state = require "editor_state"
local files = require "files"
local gui = require "gui.core"
local inspector = require "inspector"
local modal = require "modal"
local paint = require "paint"
local palette = require "palette"
local popup = require "gui.popup"
local problems = require "problems"
local recovery = require "recovery"
local storage = require "storage"
local text_field = require "gui.text_field"
local viewport = require "viewport"

local main_window = {}

local PALETTE_WIDTH, INSPECTOR_WIDTH = 244, 300

---@class EditorFrame: ToolFrame
---@field closing boolean the user has asked to close the window
---@field interrupted boolean
---@field changed boolean the packs' files have changed
---@field played? boolean a playtest has just ended

local started, quitting, title = false, false, ""

---The last error shown to the user.
local last_error

function main_window.start()
  local path = backend("run").target
  if path and files.mode(path) == "directory" then
    error(path .. ": this is a folder; name a world file", 0)
  elseif path and files.is_zip(path) then
    error(path .. ": this is a zip, which the editor never changes; unzip it first", 0)
  elseif path and files.mode(path) then
    storage.open(path)
  else
    storage.new(
      dialogs.NEW_WIDTH,
      dialogs.NEW_HEIGHT,
      nil,
      path and path:gsub("%.lua$", "") .. ".lua"
    )
  end
end

local function quit()
  recovery.clear()
  quitting = true
end

---@param frame EditorFrame
local function handle_window_events(frame)
  if frame.played then
    gui.down, gui.held = {}, {}
  end
  if frame.played or frame.changed and not viewport.is_busy() then
    storage.reload()
    editor_state.shows_problems = editor_state.shows_problems or storage.pack_problem ~= nil
  end
  if frame.closing or gui.key("ctrl+q") then
    dialogs.confirm_discard(quit)
  end
  if not started then
    started = true
    dialogs.reset_view()
    dialogs.offer_recovery()
  end
end

---@param seconds number
local function handle_keys(seconds)
  if viewport.is_busy() then
    return gui.key("escape") and viewport.cancel()
  end
  actions.handle_keys()
  if
    not (
      gui.input_blocked
      or text_field.focused()
      or gui.down["left shift"]
      or gui.down["right shift"]
    )
  then
    viewport.pan_by_keys(seconds)
  end
end

local function show_title()
  local name = storage.path and select(2, files.split(storage.path)) or "Untitled"
  local wanted = ("%s%s - Loam editor"):format(document.has_changed() and "*" or "", name)
  if wanted ~= title then
    title = wanted
    backend("title", title)
  end
end

---@param frame EditorFrame
---@param seconds number
local function run_panels(frame, seconds)
  local top, h = bars.TOP, frame.height - bars.TOP - bars.BOTTOM
  local right, listed = frame.width - INSPECTOR_WIDTH, problems.height()
  camera.rect = {
    x = PALETTE_WIDTH,
    y = top,
    w = math.max(right - PALETTE_WIDTH, 1),
    h = math.max(h - listed, 1),
  }
  text_field.begin()
  handle_window_events(frame)
  gui.input_blocked = modal.is_open() or popup.is_open()
  handle_keys(seconds)
  gui.input_blocked = modal.is_open() or popup.is_open()
  viewport.frame()
  if not viewport.is_busy() then
    problems.update()
  end
  if listed > 0 then
    problems.frame({ x = PALETTE_WIDTH, y = top + h - listed, w = camera.rect.w, h = listed })
  end
  paint.rect(0, top, PALETTE_WIDTH, h, gui.colors.panel)
  paint.rect(right, top, INSPECTOR_WIDTH, h, gui.colors.panel)
  palette.frame({ x = 0, y = top, w = PALETTE_WIDTH, h = h })
  inspector.frame({ x = right, y = top, w = INSPECTOR_WIDTH, h = h })
  bars.toolbar()
  bars.status()
end

---@param frame EditorFrame
local function run_dialogs(frame)
  if modal.is_open() then
    gui.input_blocked = popup.is_open()
    modal.draw()
  end
  popup.draw()
  show_title()
  if not quitting and not viewport.is_busy() then
    recovery.watch(frame.time)
  end
end

---Shows any error, from a full disk to an editor bug, in a dialog, so that unsaved work survives.
---@param part function
---@param frame EditorFrame
---@param seconds number
local function run_protected(part, frame, seconds)
  local ran, problem = pcall(part, frame, seconds)
  if ran then
    return
  end
  paint.clip(0, 0, frame.width, frame.height)
  if problem ~= last_error or not modal.is_open() then
    io.stderr:write(tostring(problem), "\n")
    modal.alert("That did not work", tostring(problem))
  end
  last_error, frame.interrupted = problem, frame.interrupted or frame.closing
end

---@param frame EditorFrame
---@return table
function main_window.frame(frame)
  local seconds = math.min(frame.time - gui.frame.time, 0.1)
  gui.begin(frame)
  run_protected(run_panels, frame, seconds)
  run_protected(run_dialogs, frame, seconds)
  if frame.interrupted then
    pcall(recovery.write)
    quitting = true
  end
  return { keys = true, pointer = true, quit = quitting }
end

return main_window
