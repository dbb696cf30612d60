-- The launcher's panel of the settings of a game and its mods. It stores each change at once, in
-- the file that the game reads.
--
-- `dump` below is the JSON of `loam check --dump --game GAME --mod MOD...`, with the mods that are
-- switched on.
--
--   count(dump)        How many settings there are, to tell whether to offer the panel.
--   open(dump, user)   Opens it. `user` is the user's folder, or nil if there is none.
--   is_open()          It closes itself, on Escape or its Done button.
--   draw(x, y, w, h)   Call each frame while it is open, after `gui.begin`. It fills the rectangle,
--                      and takes the keys that it uses. The caller should take no other input.

local choices = require "user.choices"
local errors = require "sandbox.errors"
local gui = require "gui.core"
local paint = require "paint"
local setting_controls = require "tools.setting_controls"
local text = require "gui.text"
local tr = require "language.tr"
local widgets = require "gui.widgets"

local launcher_settings = {}

local colors = gui.colors
local MARGIN, PADDING, MAX_WIDTH, HEADING_HEIGHT = 20, 10, 860, 30
local RESET_WIDTH, REREAD_SECONDS, PAGE_ROWS = 104, 1, 6
local KEY_HINTS = tr.mark("Up, Down: setting   Left, Right: change   Delete: reset   Esc: done")

---A setting's resolved definition, with what the panel adds to it.
---@class DumpedSetting
---@field label string
---@field doc? string
---@field type "boolean"|"integer"|"number"|"enum"
---@field default boolean|number|string
---@field min number
---@field max number
---@field step number
---@field values string[]
---@field keys string[] its key in the file, and then its former keys
---@field pack string
---@field heading string
---@field place string sorts the settings by pack, and then as they are written

---@class SettingsPanel
---@field settings DumpedSetting[]
---@field user? string
---@field game string
---@field chosen SettingChoices
---@field focus integer
---@field scroll Scroll
---@field follow? boolean the focus has moved, and must be scrolled into view
---@field next_read number
---@field problem? string

---@type SettingsPanel?
local panel

---@param pack string
---@param name string
---@return string
local function key_for(pack, name)
  return name:sub(1, #pack + 1) == pack .. ":" and name or pack .. ":" .. name
end

---@param dump? table
---@return DumpedSetting[]
local function settings_in(dump)
  if not dump then
    return {}
  end
  local settings, order = {}, {}
  local _, game = next(dump.definitions.game)
  for i, pack in ipairs(dump.packs) do
    order[pack.name] = i
  end
  for name, definition in pairs(dump.definitions.setting) do
    local pack, setting = definition.pack, setmetatable({}, { __index = definition.values })
    local title = game and game.pack == pack and game.values.title or ""
    setting.pack, setting.heading = pack, title ~= "" and title or pack
    local place = ("%d %s %d %s"):format(order[pack], definition.file, definition.line, name)
    setting.place = place:gsub("%d+", function(digits)
      return ("0"):rep(12 - #digits) .. digits
    end)
    setting.keys = { key_for(pack, name) }
    for i, old_name in ipairs(definition.values.renamed_from or {}) do
      setting.keys[i + 1] = key_for(pack, old_name)
    end
    settings[#settings + 1] = setting
  end
  table.sort(settings, function(a, b)
    return a.place < b.place
  end)
  return settings
end

---Reads the file, after writing any changes to it.
---@param self SettingsPanel
---@param changes? SettingChoices
local function synchronise(self, changes)
  self.next_read = gui.frame.time + REREAD_SECONDS
  if not self.user then
    self.problem = tr("Settings cannot be saved, as there is no home folder.")
    return
  end
  local request = { user = self.user, game = self.game, changes = changes }
  local chosen, problems = errors.collect(changes and choices.write or choices.read, request)
  self.chosen = chosen or self.chosen
  self.problem = problems[1] and table.concat(problems, "\n") or not changes and self.problem or nil
end

---@param self SettingsPanel
---@param setting DumpedSetting
---@return boolean|number|string|nil value nil if the player has chosen none
local function chosen_value(self, setting)
  for _, key in ipairs(setting.keys) do
    if self.chosen[key] then
      return self.chosen[key].value
    end
  end
end

---@param self SettingsPanel
---@param index integer
---@param x number
---@param y number
---@param w number
---@return number bottom
local function draw_setting(self, index, x, y, w)
  local setting = self.settings[index]
  local control_w = math.min(setting_controls.WIDTH, w // 3)
  local reset_x = x + w - PADDING - RESET_WIDTH
  local control_x = reset_x - PADDING - control_w
  local text_w = control_x - x - 2 * PADDING
  local doc = setting.doc and text.wrap(tr(setting.doc), text_w) or {}
  local h = 2 * PADDING + (1 + #doc) * text.HEIGHT
  if gui.pressed[1] and gui.hovered(x, y, w, h) then
    self.focus = index
  end
  local focused = self.focus == index
  gui.box(x, y, w, h, colors.panel)
  if focused then
    gui.outline(x, y, w, h, colors.accent)
  end
  gui.label(x + PADDING, y + PADDING, tr(setting.label), focused and colors.accent or nil, text_w)
  for i, line in ipairs(doc) do
    gui.label(x + PADDING, y + PADDING + i * text.HEIGHT, line, colors.faint)
  end

  local top, chosen = y + (h - setting_controls.HEIGHT) // 2, chosen_value(self, setting)
  local value = setting_controls.draw(setting, chosen, focused, control_x, top, control_w)
  local reset = chosen ~= nil
    and widgets.button(reset_x, top, RESET_WIDTH, setting_controls.HEIGHT, tr("Reset"))
  if value ~= nil or reset or focused and (gui.key("delete") or gui.key("backspace")) then
    synchronise(self, { [setting.keys[1]] = { value = value } })
  end
  return y + h
end

---@param self SettingsPanel
---@param x number
---@param y number
---@param w number
---@param h number
local function draw_list(self, x, y, w, h)
  local offset
  widgets.scroll(self.scroll, x, y, w, h, function(top, width)
    local at = top
    for i, setting in ipairs(self.settings) do
      local start = at
      if i == 1 or self.settings[i - 1].pack ~= setting.pack then
        gui.label(x, at + 8, tr(setting.heading), colors.cool, width)
        at = at + HEADING_HEIGHT
      end
      at = draw_setting(self, i, x, at, width) + 4
      if self.follow and i == self.focus then
        offset = math.min(math.max(y - top, at - top - h), start - top)
      end
    end
    return at
  end)
  self.scroll.offset, self.follow = offset or self.scroll.offset, false
  if not self.settings[1] then
    gui.paragraph(x, y + 8, w, tr("This game and its mods have no settings."), colors.faint)
  end
end

---@param self SettingsPanel
local function move_focus(self)
  local count = #self.settings
  local moves = { up = -1, down = 1, tab = 1, ["shift+tab"] = -1, home = -count, ["end"] = count }
  moves.pageup, moves.pagedown = -PAGE_ROWS, PAGE_ROWS
  local event = gui.take_event(function(event)
    return event.type == "key" and moves[event.key]
  end)
  if event then
    self.focus, self.follow = math.max(1, math.min(self.focus + moves[event.key], count)), true
  end
end

---@param dump? table
---@return integer
function launcher_settings.count(dump)
  local count = 0
  for _ in pairs(dump and dump.definitions.setting or {}) do
    count = count + 1
  end
  return count
end

---@param dump table
---@param user? string ends with a slash
function launcher_settings.open(dump, user)
  local _, game = next(dump.definitions.game)
  panel = {
    settings = settings_in(dump),
    user = user,
    game = assert(game, "the dump has no game").pack,
    chosen = {},
    focus = 1,
    scroll = {},
    next_read = 0,
  }
  synchronise(panel)
end

---@return boolean
function launcher_settings.is_open()
  return panel ~= nil
end

---@param x number
---@param y number
---@param w number
---@param h number
function launcher_settings.draw(x, y, w, h)
  local self = assert(panel, "the panel is not open")
  if gui.frame.time >= self.next_read then
    synchronise(self) -- a running game may have changed the file
  end
  move_focus(self)
  paint.rect(x, y, w, h, colors.back)
  local width = math.min(w - 2 * MARGIN, MAX_WIDTH)
  local left, bottom = x + (w - width) // 2, y + h - MARGIN - text.HEIGHT
  paint.text(left, y + MARGIN, tr("Settings"), colors.text, 2)
  local done = widgets.button(left + width - 96, y + MARGIN, 96, 32, tr("Done"), { primary = true })
  local note = tr("A change applies to new worlds, and to each save when you next play it.")
  local top = gui.paragraph(left, y + MARGIN + 40, width, note, colors.faint) + 10
  gui.label(left, bottom, tr(KEY_HINTS), colors.dim, width)
  if self.problem then
    bottom = bottom - 8 - #text.wrap(self.problem, width) * text.HEIGHT
    gui.paragraph(left, bottom, width, self.problem, colors.bad)
  end
  draw_list(self, left, top, width, bottom - 10 - top)
  if done or gui.key("escape") then
    panel = nil
  end
end

return launcher_settings
