-- The overlay on every running game: console, debugger and notices. engine/runtime/debug_overlay.c
-- is its C half.

local commands = require "console.commands"
local console_panel = require "console.panel"
local debugger = require "tools.debugger"
local gui = require "gui.core"
local log = require "console.log"
local native = require "native"
local notices = require "tools.notices"
local paint = require "paint"
local question = require "tools.question_dialog"
local tr = require "language.tr"

local overlay = {}

local colors = gui.colors
local TOAST_SECONDS, CAPTION_BOTTOM, PLAYTEST_BOTTOM = 1.5, 100, 42
local SHORTCUTS = { f5 = "pause", f6 = "step", f7 = "boxes" }

---@class OverlayFrame: ToolFrame
---@field left number the world's x at the window's left
---@field top number its y at the top
---@field tile number the width of a tile on the screen
---@field entities integer
---@field timings { name: string, seconds: number }[] empty if no tick has run since the last frame
---@field failure? string
---@field problems? string[] errors from the latest attempt to reload the packs
---@field news? string
---@field caption? string
---@field question? Question
---@field menu_up? boolean with a question, these four say which actions were just pressed
---@field menu_down? boolean
---@field menu_select? boolean
---@field menu_back? boolean
---@field unattended boolean the game waits, as its window has lost the focus
---@field spectating boolean
---@field trial boolean it is being played from the editor
---@field for_players boolean it is an exported game, without the console and the debugger
---@field has_mod_menu boolean

local toast = { text = "", ends = 0 }

---From a physical key to the panel that it toggles.
---@type table<string, table>
local panels = {}
for name, panel in pairs({ debugger = debugger, console = console_panel }) do
  local action = native.definitions("action")[name]
  for _, key in ipairs(action and action.keys or {}) do
    panels[key:lower()] = panel
  end
end

---@param event ToolEvent
---@return boolean used
local function shortcut(event)
  local panel, command = panels[event.place], SHORTCUTS[event.key]
  if event.type ~= "key" or event.again and command ~= "step" or event.key:find("alt%+") then
    return false
  elseif panel and (panel == console_panel or not console_panel.state.open) then
    panel.state.open = not panel.state.open
    if panel == debugger then
      commands.state.boxes = panel.state.open
    end
    return true
  elseif command and (debugger.state.open or console_panel.state.open or commands.state.paused) then
    commands.builtin[command].run()
    return true
  end
  return false
end

---@param frame OverlayFrame
---@return string
local function failure_footer(frame)
  if frame.has_mod_menu then
    return tr("F8 lists the mods. Escape quits.")
  elseif frame.spectating or frame.for_players then
    return tr("Escape quits.")
  end
  return tr("The game is paused. Save a fix to go on. Escape quits.")
end

---@param frame OverlayFrame
---@return string[]? paths
local function dropped_files(frame)
  local paths = {}
  for _, event in ipairs(frame.events) do
    paths[#paths + 1] = event.type == "drop" and event.path or nil
  end
  return paths[1] and paths
end

---@param frame OverlayFrame
local function draw_notices(frame)
  local bottom, playback = frame.height, commands.state
  if frame.problems and frame.problems[1] then
    local footer = frame.failure and tr("The game is paused until this is mended.")
      or tr("The game goes on with the last files that loaded.")
    bottom = notices.problem(
      tr("That edit has a mistake"),
      table.concat(frame.problems, "\n"),
      footer,
      0.4
    )
  elseif frame.failure then
    bottom = notices.problem(tr("A script failed"), frame.failure, failure_footer(frame), 0.8)
  end
  if frame.trial then
    notices.toast("F9 goes back to the editor", colors.faint, PLAYTEST_BOTTOM)
  end
  if frame.caption then
    notices.toast(frame.caption, colors.text, CAPTION_BOTTOM)
  end
  if playback.paused then
    local words = ("Paused at tick %d. F5 plays, F6 steps."):format(native.modules.world.tick())
    bottom = notices.toast(words, colors.accent, bottom)
  elseif frame.unattended then
    bottom = notices.toast(tr("Paused while another window is in use"), colors.accent, bottom)
  elseif playback.speed ~= 1 then
    bottom = notices.toast(("%g times the speed"):format(playback.speed), colors.accent, bottom)
  end
  if frame.news then
    toast = { text = frame.news, ends = frame.time + TOAST_SECONDS + #frame.news / 20 }
  end
  if frame.time < toast.ends and not frame.failure then
    notices.toast(tr(toast.text), colors.good, bottom)
  end
end

---@param frame OverlayFrame
---@return table
function overlay.frame(frame)
  local seconds, top = math.min(frame.time - gui.frame.time, 1), 0
  local playback, answer = commands.state, { dropped = dropped_files(frame) }
  gui.begin(frame)
  if frame.question then
    answer.answer, answer.keys, answer.pointer = question.frame(frame), true, true
    answer.speed, answer.steps = 0.0, 0
    return answer
  end
  repeat
  until frame.for_players or not gui.take_event(shortcut)
  answer.mod_menu = frame.has_mod_menu and gui.key("f8")
  if frame.failure then
    paint.rect(0, 0, frame.width, frame.height, 0x16141f80)
  end
  if playback.boxes then
    debugger.draw_boxes(frame)
  end
  if console_panel.state.open then
    local typed
    typed, top = console_panel.frame()
    answer.lines, answer.pointer = { typed }, frame.y < top
  end
  if debugger.state.open then
    debugger.frame(frame, top, seconds)
  end
  draw_notices(frame)
  local escaped = (frame.failure or frame.spectating) and gui.key("escape")
  answer.quit = escaped and not frame.trial
  answer.leave = frame.trial
    and (
      escaped
      or gui.take_event(function(event)
          return event.type == "key" and event.key == "f9" and not event.again
        end)
        ~= nil
    )
  answer.keys, answer.text, answer.timings =
    console_panel.state.open, gui.typing, debugger.state.open
  answer.speed, answer.steps, playback.steps =
    playback.paused and 0.0 or playback.speed + 0.0, playback.steps, 0
  return answer
end

---@return table
function overlay.hand_over()
  return { commands.state, debugger.state, console_panel.state, log.lines }
end

---@param states table what the Lua state before this one handed over
function overlay.take_over(states)
  commands.state, debugger.state, console_panel.state = table.unpack(states)
  log.lines = table.move(log.lines, 1, #log.lines, #states[4] + 1, states[4])
end

return overlay
