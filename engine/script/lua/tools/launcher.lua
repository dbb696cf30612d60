-- The launcher's window: games on the left, and the chosen one with its mods on the right.

local files = require "files"
local gui = require "gui.core"
local launcher_choice = require "tools.launcher_choice"
local launcher_export = require "tools.launcher_export"
local launcher_folder = require "tools.launcher_folder"
local launcher_jobs = require "tools.launcher_jobs"
local launcher_mod_list = require "tools.launcher_mod_list"
local launcher_obstacles = require "tools.launcher_obstacles"
local launcher_packs = require "tools.launcher_packs"
local launcher_preview = require "tools.launcher_preview"
local launcher_settings = require "tools.launcher_settings"
local paint = require "paint"
local question = require "tools.question_dialog"
local text = require "gui.text"
local tr = require "language.tr"
local widgets = require "gui.widgets"

local launcher = {}

local colors = gui.colors
local MARGIN, SIDE_WIDTH, GAME_HEIGHT = 20, 220, 48
local REMOVE, KEEP = 1, 2

---The fields below are set only in frames when the folders have changed.
---@class LauncherFrame: ToolFrame
---@field data string
---@field user? string ends with a slash
---@field version string
---@field extra string where a child process writes the preview screenshot
---@field renderer string

---@type LauncherFrame
local environment

local games_scroll, playing = {}, false

---The outcome of the last thing that the player did.
---@type Notice?
local notice

---What the player is being asked.
---@type { question: Question, answered: fun(answer: integer) }?
local dialog

---The names of the packs that were just installed, until their checks show which game each is for.
---@type string[]
local arrivals = {}

---@param subcommand "play"|"edit"
local function start(subcommand)
  playing, notice = subcommand == "play" or playing, nil
  local arguments = launcher_choice.command(subcommand, "--renderer", environment.renderer)
  launcher_jobs.start(arguments, function(result)
    playing = playing and subcommand ~= "play"
    if result.status ~= 0 then
      notice = { text = launcher_packs.shorten(result.errors), failed = true }
    end
  end)
end

---@param game LauncherEntry
local function choose(game)
  launcher_choice.choose(game)
  launcher_mod_list.set_focus(0)
end

---@param mod? LauncherEntry
local function focus_on(mod)
  for i, each in ipairs(launcher_choice.mods()) do
    if each == mod then
      launcher_mod_list.set_focus(i)
    end
  end
end

---@param path string
local function install(path)
  if not launcher_folder.is_installing() then
    notice = { text = tr("Installing {file}...", { file = select(2, files.split(path)) }) }
  end
  launcher_folder.install(path, function(outcome)
    launcher_packs.scan(environment.data)
    local entry = launcher_folder.installed_pack(outcome.text)
    arrivals[#arrivals + 1] = entry and entry.name
    if entry and tr.language() ~= "en" then -- `loam install` says more, but only in English
      outcome.text = tr("Installed {name}.", entry)
    end

    -- Of several files dropped together, a later one must not hide the failure of an earlier one.
    if notice and notice.of_install then
      outcome.text = notice.text .. "\n" .. outcome.text
      outcome.failed = outcome.failed or notice.failed
    end
    notice, outcome.of_install = outcome, true
  end)
end

---Shows a pack that was just installed: a game is chosen, and a mod is switched on under its game.
---@param entry LauncherEntry
local function show_arrival(entry)
  if entry.title then
    return choose(entry)
  end
  for _, game in ipairs({ launcher_choice.game(), table.unpack(launcher_packs.games()) }) do
    if launcher_packs.is_for(entry, game) then
      choose(game)
      launcher_choice.switch(entry, true)
      return focus_on(entry)
    end
  end
end

---@param entry LauncherEntry
local function ask_to_remove(entry)
  local asked = {
    title = tr('Remove "{name}"?', { name = entry.title or entry.name }),
    text = tr(
      "It will be moved to {path}, where you can get it back. Your saved games are kept.",
      {
        path = launcher_folder.removal_path(entry),
      }
    ),
    choices = {
      { label = tr("Remove it"), answer = REMOVE },
      { label = tr("Keep it"), answer = KEEP },
    },
  }
  local function answered(answer)
    if answer == REMOVE then
      notice = launcher_folder.remove(entry)
      launcher_packs.scan(environment.data)
    end
  end
  dialog = { question = asked, answered = answered }
end

---@param game LauncherEntry
local function ask_to_export(game)
  local function answered(answer)
    launcher_export.start(answer, environment.user, function(outcome)
      notice = outcome
    end)
  end
  dialog = { question = launcher_export.question(game), answered = answered }
end

---@param request Fix
local function carry_out(request)
  notice = nil
  if request.action == "remove" then
    return ask_to_remove(request.mod)
  end
  launcher_choice.switch(request.mod, request.action == "on")
end

---@param top number
local function draw_side_buttons(top)
  local game, folder = launcher_choice.game(), launcher_packs.folder

  ---@param row integer
  ---@param label string
  ---@param key string
  ---@param enabled any
  ---@return boolean
  local function pressed(row, label, key, enabled)
    local y, w = top + 40 * row, SIDE_WIDTH - 2 * MARGIN
    return widgets.button(MARGIN, y, w, 32, label, { disabled = not enabled })
      or enabled and gui.key(key)
  end

  local busy = launcher_export.running or launcher_preview.current.failed
  if pressed(0, tr("Export"), "x", game and folder and not busy) then
    ask_to_export(assert(game))
  end
  if pressed(1, tr("Open the mods folder"), "o", folder) then
    notice = launcher_folder.open()
  end
  if pressed(2, tr("Open the editor"), "e", game) then
    start("edit")
  end
end

---@param height number
local function draw_side(height)
  paint.rect(0, 0, SIDE_WIDTH, height, colors.panel)
  paint.image(MARGIN, MARGIN, 32, 32, (paint.picture("core:icon.png")))
  paint.text(MARGIN + 44, MARGIN, "Loam", colors.text, 2)
  gui.label(MARGIN, 76, tr("GAMES"), colors.dim)
  widgets.scroll(games_scroll, 8, 98, SIDE_WIDTH - 16, height - 98 - 172, function(y, w)
    for _, game in ipairs(launcher_packs.games()) do
      local chosen = game == launcher_choice.game()
      if chosen or gui.hovered(8, y, w, GAME_HEIGHT) then
        gui.box(8, y, w, GAME_HEIGHT, chosen and colors.chosen or colors.raised)
      end
      gui.label(MARGIN, y + 7, tr(game.title), chosen and colors.accent or colors.text, w - 24)
      gui.label(MARGIN, y + 25, game.name .. " " .. game.version, colors.faint, w - 24)
      if game.source == "example" then
        gui.label_right(w - 4, y + 25, tr("example"), colors.cool)
      end
      if gui.clicked(8, y, w, GAME_HEIGHT) and not chosen then
        notice = nil
        choose(game)
      end
      y = y + GAME_HEIGHT + 4
    end
    return y
  end)
  draw_side_buttons(height - 164)
  gui.label(
    MARGIN,
    height - MARGIN - text.HEIGHT,
    tr("Version {number}", { number = environment.version }),
    colors.dim
  )
end

---@param x number
---@param w number
---@param h number
local function draw_picture(x, w, h)
  local preview = launcher_preview.current
  gui.box(x, MARGIN, w, h, colors.sunken)
  if preview.failed then
    local words = tr("It cannot start with these mods.")
    gui.paragraph(x + MARGIN, 2 * MARGIN, w - 2 * MARGIN, words, colors.dim)
  elseif preview.picture then
    paint.image(x, MARGIN, w, h, preview.picture)
  end
end

---@param game LauncherEntry
---@param x number
---@param y number
---@param w number
local function draw_game_buttons(game, x, y, w)
  local preview, play_width = launcher_preview.current, math.max(math.min(w - 192, 200), 64)
  local blocked, has_settings = playing or preview.failed, launcher_settings.count(preview.dump) > 0
  local label, style =
    playing and tr("Playing") or tr("Play"), { primary = true, disabled = blocked }
  if widgets.button(x, y, play_width, 36, label, style) or gui.key("return") and not blocked then
    start("play")
  end
  local after = x + play_width + 8
  local clicked = widgets.button(after, y, 88, 36, tr("Settings"), { disabled = not has_settings })
  if clicked or has_settings and gui.key("s") then
    launcher_settings.open(preview.dump, environment.user)
  end
  if game.source == "installed" and widgets.button(after + 96, y, 88, 36, tr("Remove")) then
    ask_to_remove(game)
  end
end

---@param game LauncherEntry
---@param x number
---@param w number
---@return number bottom
local function draw_game(game, x, w)
  local roomy = w >= 860 and gui.frame.height >= 680
  local picture_w = roomy and 480 or w >= 600 and 240 or 0
  local h = math.max(picture_w * 9 // 16, 135)
  if picture_w > 0 then
    draw_picture(x, picture_w, h)
  end
  local left = x + picture_w + (picture_w > 0 and MARGIN or 0)
  local room = x + w - left
  paint.text(left, MARGIN, text.fit(tr(game.title), room / 2), colors.text, 2)
  gui.clipped(left, MARGIN + 40, room, h - 84, function()
    gui.paragraph(left, MARGIN + 40, room, tr(game.doc or ""), colors.faint)
  end)
  draw_game_buttons(game, left, MARGIN + h - 36, room)
  return MARGIN + h + MARGIN
end

---What the keys act on: the focused mod, or else the game.
---@param obstacles Obstacles
---@return Fix? fix what F does
---@return LauncherEntry? removable what Delete removes
local function key_targets(obstacles)
  local focused = launcher_choice.mods()[launcher_mod_list.focus]
  local fix
  for _, obstacle in ipairs(obstacles.of[focused] or {}) do
    fix = fix or obstacle.fix
  end
  fix = fix or obstacles.blocking and obstacles.of[obstacles.blocking][1].fix
  local entry = focused or launcher_choice.game()
  return fix, entry and entry.source == "installed" and entry or nil
end

---@param mods LauncherEntry[]
---@param obstacles Obstacles
---@param width number the last hints are left out if they do not fit
---@return string
local function key_hints(mods, obstacles, width)
  local fix, removable = key_targets(obstacles)
  local on_mods = launcher_mod_list.focus > 0
  local hints, preview = {}, launcher_preview.current
  hints[#hints + 1] = not preview.failed and tr("Enter: play") or nil
  hints[#hints + 1] = fix and "F: " .. fix.label:gsub("^%u", string.lower)
  hints[#hints + 1] = launcher_settings.count(preview.dump) > 0 and tr("S: settings") or nil
  hints[#hints + 1] = on_mods and tr("Space: on/off") or tr("Up, Down: game")
  hints[#hints + 1] = removable and tr("Delete: remove")
  hints[#hints + 1] = on_mods and tr("Left: games") or mods[1] and tr("Right: mods")
  table.move({ tr("E: editor"), tr("O: mods folder"), tr("X: export") }, 1, 3, #hints + 1, hints)
  while hints[2] and text.length(table.concat(hints, "   ")) * text.WIDTH > width do
    table.remove(hints)
  end
  return table.concat(hints, "   ")
end

---Draws the last notice and what stops the game, upward from `bottom`.
---@param obstacles Obstacles
---@param x number
---@param bottom number
---@param w number
---@return number top
local function draw_messages(obstacles, x, bottom, w)
  local preview, blocking, messages = launcher_preview.current, obstacles.blocking, {}
  if blocking then
    local words = tr('To play, first solve the problem with "{name}", shown above.', blocking)
    messages[1] = { words, colors.bad }
  elseif preview.message and not (notice and notice.text == preview.message) then
    messages[1] = { preview.message, preview.failed and colors.bad or colors.accent }
  end
  messages[#messages + 1] = notice and { notice.text, notice.failed and colors.bad or colors.good }
  for _, message in ipairs(messages) do
    local lines = launcher_mod_list.message_lines(message[1], w)
    bottom = bottom - #lines * text.HEIGHT - 4
    gui.paragraph(x, bottom + 8, w, table.concat(lines, "\n"), message[2])
  end
  return bottom
end

---@param x number
---@param y number
---@param w number
local function draw_mods(x, y, w)
  local mods, obstacles = launcher_choice.mods(), launcher_obstacles.find()
  local bottom = gui.frame.height - MARGIN - text.HEIGHT
  gui.label(x, bottom, key_hints(mods, obstacles, w), colors.dim, w)
  bottom = draw_messages(obstacles, x, bottom - 12, w)
  local advice = launcher_packs.folder and tr("To install one, drop its zip on this window.")
    or tr("None can be installed, as you have no home folder.")
  gui.label(gui.label(x, y, tr("MODS") .. "  ", colors.dim), y, advice, colors.dim, w - 48)
  y = y + 24
  if not mods[1] then
    local words = tr("This game has none yet. To make your own, start with: loam new mod DIR")
    gui.paragraph(x, y, w, words, colors.faint)
  end
  local request = launcher_mod_list.draw(mods, obstacles, x, y, w, bottom - y)
  local fix, removable = key_targets(obstacles)
  request = request or gui.key("f") and fix or nil
  if request then
    carry_out(request)
  elseif removable and gui.key("delete") then
    ask_to_remove(removable)
  end
end

local function choose_by_keys()
  local games, focus = launcher_packs.games(), launcher_mod_list.focus
  local step = (gui.key("down") and 1 or 0) - (gui.key("up") and 1 or 0)
  if gui.key("tab") or gui.key(focus == 0 and "right" or "left") then
    focus = focus == 0 and 1 or 0
  elseif focus > 0 then
    focus = math.max(focus + step, 1)
  elseif step ~= 0 then
    for i, game in ipairs(games) do
      if game == launcher_choice.game() then
        notice = nil
        choose(games[(i + step - 1) % #games + 1])
        break
      end
    end
  end
  focus = math.min(focus, #launcher_choice.mods())
  if focus ~= launcher_mod_list.focus then
    launcher_mod_list.set_focus(focus)
  end
end

---@param frame LauncherFrame
local function update(frame)
  if frame.data then
    if not environment and frame.user then
      launcher_packs.folder = frame.user .. "mods"
      launcher_choice.read(frame.user .. "launcher.lua")
    end
    environment = frame
    launcher_packs.scan(frame.data)
  end
  for _, event in ipairs(frame.events) do
    if event.type == "drop" then
      dialog = nil
      install(event.path)
    end
  end
  launcher_jobs.poll()
  while arrivals[1] and not launcher_packs.is_checking() do
    local entry = launcher_packs.named[table.remove(arrivals, 1)]
    if entry then
      show_arrival(entry)
    end
  end
  launcher_preview.update(environment.extra, launcher_obstacles.find().blocking ~= nil)
end

---@param asked { question: Question, answered: fun(answer: integer) }
local function draw_dialog(asked)
  local frame = gui.frame --[[@as OverlayFrame]]
  frame.question, gui.input_blocked = asked.question, false
  local answer = question.frame(frame)
  dialog = not answer and asked or nil
  if answer then
    asked.answered(answer)
  end
end

---@param frame LauncherFrame
---@return table
function launcher.frame(frame)
  gui.begin(frame)
  update(frame)
  if launcher_settings.is_open() then
    launcher_settings.draw(0, 0, frame.width, frame.height)
    return { keys = true, quit = gui.key("ctrl+q") }
  end
  local asked = dialog
  gui.input_blocked = asked ~= nil
  choose_by_keys()
  paint.rect(0, 0, frame.width, frame.height, colors.back)
  draw_side(frame.height)
  local game, x = launcher_choice.game(), SIDE_WIDTH + MARGIN
  if game then
    draw_mods(x, draw_game(game, x, frame.width - x - MARGIN), frame.width - x - MARGIN)
  end
  if asked then
    draw_dialog(asked)
  end
  return { keys = true, quit = gui.key("escape") or gui.key("ctrl+q") }
end

return launcher
