-- The launcher's window: games on the left, and the chosen one with its mods on the right.

local gui = require "gui.core"
local launcher_packs = require "tools.launcher_packs"
local paint = require "paint"
local text = require "gui.text"
local widgets = require "gui.widgets"

local launcher = {}

local colors = gui.colors
local MARGIN, SIDE_WIDTH, GAME_HEIGHT, ERROR_LINES = 20, 220, 48, 6

---The fields below are set only in frames when the folders have changed.
---@class LauncherFrame: ToolFrame
---@field data string
---@field user? string ends with a slash
---@field version string
---@field extra string where a child process writes the preview screenshot
---@field renderer string

---@type LauncherFrame
local environment

local games_scroll, mods_scroll = {}, {}

---The mod that the keys act on, counting from 1; or 0 while they act on the games.
local focus = 0

---Whether a game is running, and the error output of the last child process if it failed.
local playing, crash = false, nil

---@param subcommand "play"|"edit"
local function start(subcommand)
  playing, crash = subcommand == "play" or playing, nil
  launcher_packs.start(subcommand, function(result)
    playing, crash = playing and subcommand ~= "play", result.status ~= 0 and result.errors or nil
  end)
end

---@param height number
local function draw_side(height)
  paint.rect(0, 0, SIDE_WIDTH, height, colors.panel)
  paint.image(MARGIN, MARGIN, 32, 32, (paint.picture("core:icon.png")))
  paint.text(MARGIN + 44, MARGIN, "Loam", colors.text, 2)
  gui.label(MARGIN, 76, "GAMES", colors.dim)
  widgets.scroll(games_scroll, 8, 98, SIDE_WIDTH - 16, height - 98 - 92, function(y, w)
    for _, game in ipairs(launcher_packs.games()) do
      local chosen = game == launcher_packs.game()
      if chosen or gui.hovered(8, y, w, GAME_HEIGHT) then
        gui.box(8, y, w, GAME_HEIGHT, chosen and colors.chosen or colors.raised)
      end
      gui.label(MARGIN, y + 7, game.title, chosen and colors.accent or colors.text, w - 24)
      gui.label(MARGIN, y + 25, game.name .. " " .. game.version, colors.faint, w - 24)
      if gui.clicked(8, y, w, GAME_HEIGHT) and not chosen then
        launcher_packs.choose(game)
        focus = 0
      end
      y = y + GAME_HEIGHT + 4
    end
    return y
  end)
  local style = { disabled = not launcher_packs.game() }
  local clicked =
    widgets.button(MARGIN, height - 84, SIDE_WIDTH - 2 * MARGIN, 32, "Open the editor", style)
  if clicked or launcher_packs.game() and gui.key("e") then
    start("edit")
  end
  gui.label(MARGIN, height - MARGIN - text.HEIGHT, "Version " .. environment.version, colors.dim)
end

---@param game LauncherEntry
---@param x number
---@param w number
---@return number bottom
local function draw_game(game, x, w)
  local preview, roomy = launcher_packs.preview, w >= 680 and gui.frame.height >= 540
  local picture_w = roomy and 480 or w >= 480 and 240 or 0
  local h = math.max(picture_w * 9 // 16, 135)
  gui.box(x, MARGIN, picture_w, h, colors.sunken)
  if preview and preview.picture then
    paint.image(x, MARGIN, picture_w, h, preview.picture)
  elseif preview and picture_w > 0 then
    gui.paragraph(
      x + MARGIN,
      2 * MARGIN,
      picture_w - 2 * MARGIN,
      "It cannot start with these mods.",
      colors.dim
    )
  end
  local left = x + picture_w + (picture_w > 0 and MARGIN or 0)
  local room = x + w - left
  paint.text(left, MARGIN, text.fit(game.title, room / 2), colors.text, 2)
  gui.clipped(left, MARGIN + 40, room, h - 84, function()
    gui.paragraph(left, MARGIN + 40, room, game.doc or "", colors.faint)
  end)
  local blocked = playing or preview ~= nil and preview.status ~= 0
  local label, style = playing and "Playing" or "Play", { primary = true, disabled = blocked }
  local clicked = widgets.button(left, MARGIN + h - 36, math.min(room, 200), 36, label, style)
  if clicked or gui.key("return") and not blocked then
    start("play")
  end
  return MARGIN + h + MARGIN
end

---@param x number
---@param y number
---@param w number
---@param message string
---@param color integer
---@return number bottom
local function draw_message(x, y, w, message, color)
  local lines = text.wrap(message, w)
  for i = 1, math.min(#lines, ERROR_LINES) do
    local more = i == ERROR_LINES and #lines > i
    gui.label(x, y, more and ("... and %d more lines"):format(#lines - i + 1) or lines[i], color)
    y = y + text.HEIGHT
  end
  return y
end

---@param mod LauncherEntry
---@param index integer
---@param x number
---@param y number
---@param w number
---@return number bottom
local function draw_mod(mod, index, x, y, w)
  local on, left, inner = launcher_packs.is_on(mod), x + 38, w - 48
  local problem_lines = mod.problems and math.min(#text.wrap(mod.problems, inner), ERROR_LINES) or 0
  local h = 14 + text.HEIGHT * (1 + (mod.doc and 1 or 0) + problem_lines)
  gui.box(x, y, w, h, (gui.hovered(x, y, w, h) or index == focus) and colors.raised or colors.panel)
  widgets.checkbox(x + 10, y + 7, on)
  local after =
    gui.label(left, y + 7, mod.name, mod.problems and colors.bad or colors.text, inner / 2)
  after = gui.label(after + text.WIDTH, y + 7, mod.version:gsub("^0$", ""), colors.faint, 120)
  local others = {}
  for _, name in ipairs(mod.depends or {}) do
    others[#others + 1] = name ~= assert(launcher_packs.game()).name and name or nil
  end
  if others[1] then
    local needs = text.fit("needs " .. table.concat(others, ", "), x + w - after - 28)
    gui.label_right(x + w - 10, y + 7, needs, colors.dim)
  end
  if mod.doc then
    gui.label(left, y + 7 + text.HEIGHT, mod.doc, colors.faint, inner)
  end
  if mod.problems then
    draw_message(left, y + h - 7 - problem_lines * text.HEIGHT, inner, mod.problems, colors.bad)
  end
  if gui.clicked(x, y, w, h) or index == focus and gui.key("space") then
    launcher_packs.toggle(mod)
    crash = nil
  end
  if index == focus and mods_scroll.follow then
    local top = y - mods_scroll.top
    mods_scroll.offset = math.max(math.min(mods_scroll.offset, top), top + h - mods_scroll.follow)
  end
  return y + h + 4
end

---@param mods LauncherEntry[]
---@return string
local function key_hints(mods)
  if focus > 0 then
    return "Up, Down: mod   Space: switch   Left: games   Enter: play"
  end
  return ("Up, Down: game   %sEnter: play   E: editor"):format(mods[1] and "Right: mods   " or "")
end

---@param x number
---@param y number
---@param w number
local function draw_mods(x, y, w)
  local mods, preview = launcher_packs.mods(), launcher_packs.preview
  local message = crash or preview and preview.errors ~= "" and preview.errors
  local bottom = gui.frame.height - MARGIN - text.HEIGHT
  gui.label(x, bottom, key_hints(mods), colors.dim, w)
  bottom = bottom - 12
  if message then
    local is_error = crash or preview and preview.status ~= 0
    bottom = bottom - math.min(#text.wrap(message, w), ERROR_LINES) * text.HEIGHT
    draw_message(x, bottom + 8, w, message, is_error and colors.bad or colors.accent)
  end
  local folder = environment.user and environment.user .. "mods" or "no folder: there is no home"
  gui.label(gui.label(x, y, "MODS  ", colors.dim), y, "in " .. folder, colors.dim, w - 48)
  y = y + 24
  if not mods[1] then
    local advice =
      "This game has none yet. Put a mod's folder there, or start one with: loam new mod DIR"
    gui.paragraph(x, y, w, advice, colors.faint)
  end
  local h = bottom - y
  mods_scroll.follow = mods_scroll.follow and h
  widgets.scroll(mods_scroll, x, y, w, h, function(top, width)
    mods_scroll.top = top
    for i, mod in ipairs(mods) do
      top = draw_mod(mod, i, x, top, width)
    end
    return top
  end)
end

local function choose_by_keys()
  local games, before = launcher_packs.games(), focus
  local step = (gui.key("down") and 1 or 0) - (gui.key("up") and 1 or 0)
  if gui.key("tab") or gui.key(focus == 0 and "right" or "left") then
    focus = focus == 0 and 1 or 0
  elseif focus > 0 then
    focus = math.max(focus + step, 1)
  elseif step ~= 0 then
    for i, game in ipairs(games) do
      if game == launcher_packs.game() then
        launcher_packs.choose(games[(i + step - 1) % #games + 1])
        break
      end
    end
  end
  focus = math.min(focus, #launcher_packs.mods())
  mods_scroll.follow = focus ~= before
end

---@param frame LauncherFrame
---@return table
function launcher.frame(frame)
  gui.begin(frame)
  if frame.data then
    environment = frame
    launcher_packs.scan(frame)
  end
  launcher_packs.poll()
  choose_by_keys()
  paint.rect(0, 0, frame.width, frame.height, colors.back)
  draw_side(frame.height)
  local game, x = launcher_packs.game(), SIDE_WIDTH + MARGIN
  if game then
    draw_mods(x, draw_game(game, x, frame.width - x - MARGIN), frame.width - x - MARGIN)
  end
  return { keys = true, quit = gui.key("escape") or gui.key("ctrl+q") }
end

return launcher
